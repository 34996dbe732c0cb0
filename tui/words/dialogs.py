"""The dialogs."""

from tui.words import Phrase

SURE = Phrase("Are you sure?", "确定吗？")
CANCEL = Phrase("No, go back", "不，返回")
HINT_CLOSE = Phrase("Esc closes", "Esc 关闭")
HINT_PAGER = Phrase(
    "↓ PgDn more   ↑ PgUp back   Esc closes", "↓ PgDn 往下   ↑ PgUp 往上   Esc 关闭"
)
HINT_CHOOSE = Phrase("↑ ↓ move   Enter chooses   Esc cancels", "↑ ↓ 移动   Enter 选择   Esc 取消")
HINT_CONFIRM = Phrase("y yes   n no   or ↑ ↓ and Enter", "y 是   n 否   或用 ↑ ↓ 和 Enter")
HINT_PROMPT = Phrase("Enter accepts   Esc cancels", "Enter 确定   Esc 取消")
HINT_PICKER = Phrase(
    "Type to filter, or a path   Tab completes   Enter opens   Esc cancels",
    "输入以筛选，或输入路径   Tab 补全   Enter 打开   Esc 取消",
)
OPEN = Phrase("Open a map or a lesson", "打开地图或课程")
IN_FOLDER = Phrase("Folder: ", "文件夹：")
RECENT = Phrase("Recent", "最近使用")
BUNDLED = Phrase("Bundled maps", "自带的地图")
MAPS_AND_LESSONS = Phrase("Maps and lessons", "地图和课程")
FOLDERS = Phrase("Folders", "文件夹")
OTHER_FILES = Phrase("Other files", "其他文件")
TYPE_A_COMMAND = Phrase("Type to search, or a number to go there", "输入文字搜索，或输入数字跳转")
NO_COMMAND = Phrase("No command matches", "没有匹配的命令")
HINT_PROGRESS = Phrase("Please wait   Esc cancels", "请稍候   Esc 取消")
HINT_TEXT = Phrase(
    "Enter starts a line   Ctrl+Z undoes   Esc keeps it and closes",
    "Enter 换行   Ctrl+Z 撤销   Esc 保留并关闭",
)
