"""What is wrong with a file or a flag, and what was expected."""

from tui.words import Phrase

MISSING = Phrase("no such file", "文件不存在")
FOLDER = Phrase("this is a folder; expected a file", "这是文件夹；应为文件")
NOT_A_FILE = Phrase(
    "this is a device or a pipe; expected a saved file", "这是设备或管道；应为已保存的文件"
)
NO_FOLDER = Phrase("not saved: there is no such folder", "未能保存：没有这个文件夹")
UNREADABLE = Phrase("cannot be read: {reason}", "无法读取：{reason}")
UNWRITABLE = Phrase("not saved: {reason}", "未能保存：{reason}")
BINARY = Phrase(
    "this is a binary file; expected a map as text", "这是二进制文件；应为文本形式的地图"
)
ENCODING = Phrase(
    "these bytes are not {encoding} text; save the file again as UTF-8",
    "这些字节不是 {encoding} 文本；请另存为 UTF-8",
)
TOO_LARGE = Phrase("more than {limit} MB, the limit for a file", "超过了单个文件 {limit} MB 的上限")
NO_SUCH_CASE = Phrase(
    "there is no case {case}; expected 1 to {count}", "没有第 {case} 组；应为 1 到 {count}"
)
NO_SUCH_ALGORITHM = Phrase(
    "{problem} has no algorithm '{name}'; expected {names}",
    "{problem} 没有算法“{name}”；应为 {names}",
)
MAZE_ONLY = Phrase(
    "this is {problem} input, and {flag} is for mazes (--problem maze reads it as one)",
    "这是 {problem} 的输入，而 {flag} 只用于迷宫（--problem maze 可按迷宫读取）",
)
END_IS_WALL = Phrase(
    "{flag} {cell} is a wall; expected an open cell (the row comes first, and both count from 0)",
    "{flag} {cell} 是墙；应为空地（先行后列，都从 0 数起）",
)
END_OFF_MAP = Phrase(
    "{flag} {cell} is off the map; expected (0,0) to {last} (the row comes first, and both count from 0)",
    "{flag} {cell} 在地图之外；应在 (0,0) 到 {last} 之间（先行后列，都从 0 数起）",
)
WORKBOOK = Phrase(
    "this is a workbook; save the sheet as CSV and open that",
    "这是工作簿；请把工作表另存为 CSV 再打开",
)
BROKEN_PICTURE = Phrase(
    "this binary file begins as a picture, but is damaged; save it again as PNG",
    "这个二进制文件开头像图片，但已损坏；请重新保存为 PNG",
)
PICTURE_PIXELS = Phrase(
    "a picture of more than {limit:,} pixels, the limit (4096×4096)",
    "图片超过了 {limit:,} 像素的上限（4096×4096）",
)
PICTURE_CELLS = Phrase(
    "this picture has {cells:,} cells; the limit is {limit:,} (2048×2048)",
    "这张图片有 {cells:,} 格；上限是 {limit:,} 格（2048×2048）",
)
NOT_FOR_TEXT = Phrase(
    "gridviz saves a map as plain text, which this file is not; choose a name such as {name}",
    "gridviz 把地图存为纯文本，而这个文件不是；请换一个名字，如 {name}",
)
NO_ENDS = Phrase(
    "this map has no start or no goal; give them with --from ROW,COL and --to ROW,COL",
    "地图缺少起点或终点；请用 --from 行,列 和 --to 行,列 指定",
)
EXISTS = Phrase("this file exists; --force overwrites it", "文件已存在；加 --force 可覆盖")
BUNDLED = Phrase(
    "this file comes with gridviz; choose another place", "这是 gridviz 自带的文件；请另选位置"
)
IS_LESSON = Phrase("this is a lesson; expected a map", "这是课程文件；应为地图")
NO_POSITION = Phrase(
    "'{text}' is not a position; expected one like 'the start', '{phase} 2', '{example}' or 'the end'",
    "“{text}”不是位置；应形如“the start”“{phase} 2”“{example}”或“the end”",
)
NEVER_HAPPENS = Phrase("'{text}' does not happen in this run", "这次运行中没有“{text}”")
NO_SUCH_FUNCTION = Phrase(
    "there is no function '{name}' here; expected one of {names}",
    "这里没有函数“{name}”；应为 {names} 之一",
)
NO_FUNCTIONS = Phrase(
    "there is no function here; expected def {name}(maze)",
    "这里没有任何函数；应有 def {name}(maze)",
)
NOT_PYTHON = Phrase("this is not valid Python: {cause}", "这不是合法的 Python：{cause}")
NOT_LOADED = Phrase("loading it failed: {cause}", "载入失败：{cause}")
