"""What is wrong with a file, and what was expected."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "missing": ("no such file; expected the path of a map", "文件不存在；应为地图文件的路径"),
    "folder": ("this is a folder; expected a file", "这是文件夹；应为文件"),
    "not_a_file": (
        "this is a device or a pipe; expected a saved file",
        "这是设备或管道；应为已保存的文件",
    ),
    "unreadable": ("cannot be read: {reason}", "无法读取：{reason}"),
    "unwritable": ("not saved: {reason}", "未能保存：{reason}"),
    "binary": (
        "this is a binary file; expected a map as text",
        "这是二进制文件；应为文本形式的地图",
    ),
    "encoding": (
        "these bytes are not {encoding} text; save the file again as UTF-8",
        "这些字节不是 {encoding} 文本；请另存为 UTF-8",
    ),
    "too_large": ("more than {limit} MB, the limit for a file", "超过了单个文件 {limit} MB 的上限"),
    "too_many_lines": (
        "more than {limit:,} lines, the limit for a file",
        "超过了单个文件 {limit:,} 行的上限",
    ),
    "too_many_cells": (
        "a map of at least {cells:,} cells; the limit is {limit:,} (2048×2048)",
        "地图至少有 {cells:,} 格；上限是 {limit:,} 格（2048×2048）",
    ),
    "too_many_directions": (
        "{count:,} directions; the limit is {limit:,}",
        "有 {count:,} 个方向；上限是 {limit:,} 个",
    ),
    "too_much_work": (
        "cells times directions is {work:,}; the limit is {limit:,}",
        "格数乘方向数为 {work:,}；上限是 {limit:,}",
    ),
    "empty": ("the file is empty; expected a map", "文件是空的；应有一张地图"),
    "no_map": (
        "only words here; expected a map (for a maze drawn in letters, give --legend)",
        "这里只有文字；应有一张地图（用字母画的迷宫请加 --legend）",
    ),
    "ends_early": ("the file ends here; expected {expected}", "文件到此结束；应有{expected}"),
    "line_ends_early": (
        "the line ends here; expected {expected}",
        "这一行到此结束；应有{expected}",
    ),
    "line_goes_on": (
        "found '{found}'; expected the end of the line",
        "出现了“{found}”；这一行应到此结束",
    ),
    "goes_on": (
        "found '{found}' after {after}; expected the end of the file",
        "{after}之后还有“{found}”；文件应到此结束",
    ),
    "unexpected": ("found '{found}'; expected {expected}", "出现了“{found}”；应为{expected}"),
    "not_a_number": (
        "'{found}' is not a whole number; expected {expected}",
        "“{found}”不是整数；应为{expected}",
    ),
    "long_number": (
        "this number is too long; expected at most {limit} digits",
        "这个数太长；最多 {limit} 位",
    ),
    "too_small": (
        "{value} is too small for {expected}; expected at least {least}",
        "{expected}不能是 {value}；至少为 {least}",
    ),
    "short_row": (
        "this row is short: it has {found:cell|cells}; expected {expected}",
        "这一行太短：只有 {found} 格；应为 {expected} 格",
    ),
    "long_row": (
        "this row is long: it has {found:cell|cells}; expected {expected}",
        "这一行太长：有 {found} 格；应为 {expected} 格",
    ),
    "too_few_rows": (
        "the map ends after {found:row|rows}; expected {expected}",
        "地图只有 {found} 行；应为 {expected} 行",
    ),
    "too_many_rows": (
        "one row too many; expected {expected:row|rows}",
        "多出了一行；应为 {expected} 行",
    ),
    "stray": (
        "stray character '{found}'; expected one of {symbols}",
        "多余的字符“{found}”；应为 {symbols} 之一",
    ),
    "stray_in_maze": (
        "stray character '{found}'; expected one of {symbols} (--legend reads other symbols)",
        "多余的字符“{found}”；应为 {symbols} 之一（其他符号请用 --legend）",
    ),
    "unknown_symbols": (
        "no known kind of map uses {found}; name them with --legend 'wall=#,open=.,start=S,goal=E'",
        "没有哪种已知地图使用 {found}；请用 --legend 'wall=#,open=.,start=S,goal=E' 说明",
    ),
    "empty_cell": (
        "this cell is empty; expected a value (a table's row and column numbers must be left out)",
        "这一格是空的；应有一个值（表格的行号和列号需要去掉）",
    ),
    "not_a_cost": (
        "'{found}' is not a cost; expected a number from 0 to {limit:,} (--legend can make it a wall)",
        "“{found}”不是代价；应为 0 到 {limit:,} 的数（可用 --legend 把它设为墙）",
    ),
    "second": ("a second '{symbol}'; expected only one", "出现了第二个“{symbol}”；只能有一个"),
    "no_car": ("this map has no start; expected one '*'", "地图没有起点；应有一个“*”"),
    "not_a_direction": (
        "'{found}' is not a direction; expected NORTH, SOUTH, WEST or EAST",
        "“{found}”不是方向；应为 NORTH、SOUTH、WEST 或 EAST",
    ),
    "map_not_found": (
        "cannot find the map '{name}'; expected it beside this file",
        "找不到地图“{name}”；它应与本文件放在一起",
    ),
    "other_size": (
        "'{name}' has another size; expected width {width} and height {height}",
        "“{name}”的尺寸不同；应为宽 {width}、高 {height}",
    ),
    "task_blocked": (
        "x {x}, y {y} is blocked or off the map; expected an open cell",
        "x {x}、y {y} 是障碍或在地图外；应为空地",
    ),
    "no_such_case": (
        "there is no case {case}; expected 1 to {count}",
        "没有第 {case} 组；应为 1 到 {count}",
    ),
    "no_such_algorithm": (
        "{problem} has no algorithm '{name}'; expected {names}",
        "{problem} 没有算法“{name}”；应为 {names}",
    ),
    "maze_only": (
        "this is {problem} input, and {flag} is for mazes (--problem maze reads it as one)",
        "这是 {problem} 的输入，而 {flag} 只用于迷宫（--problem maze 可按迷宫读取）",
    ),
    "end_blocked": (
        "{flag} {cell} is a wall or off the map; expected an open cell within {rows}×{columns}",
        "{flag} {cell} 是墙或在地图外；应为 {rows}×{columns} 之内的空地",
    ),
    "no_ends": (
        "this map has no start or no goal; give them with --from ROW,COL and --to ROW,COL",
        "地图缺少起点或终点；请用 --from 行,列 和 --to 行,列 指定",
    ),
    "exists": ("this file exists; --force overwrites it", "文件已存在；加 --force 可覆盖"),
    "bundled": (
        "this file comes with gridviz; choose another place",
        "这是 gridviz 自带的文件；请另选位置",
    ),
    "is_lesson": ("this is a lesson; expected a map", "这是课程文件；应为地图"),
    "no_position": (
        "'{text}' is not a position; expected one like 'the start', '{phase} 2', '{example}' or 'the end'",
        "“{text}”不是位置；应形如“the start”“{phase} 2”“{example}”或“the end”",
    ),
    "never_happens": ("'{text}' does not happen in this run", "这次运行中没有“{text}”"),
}
