"""The parts of a file, as errors name them."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "comma": (", ", "、"),
    "space": (" ", ""),
    "cases": ("the number of cases", "数据组数"),
    "rows": ("the number of rows", "行数"),
    "columns": ("the number of columns", "列数"),
    "hp": ("the cat's HP", "猫的 HP"),
    "directions": ("the number of directions", "方向的个数"),
    "n": ("the number of rows, n", "行数 n"),
    "m": ("the growth of a row, m", "每行增加的格数 m"),
    "k": ("the cost of a move, k", "每步的消耗 k"),
    "row": ("row {number} of {rows}", "地图的第 {number} 行（共 {rows} 行）"),
    "direction": ("direction {number} of {count}", "第 {number} 个方向（共 {count} 个）"),
    "cheese": (
        "{count:cheese|cheeses} for row {row} of {rows} in case {case}",
        "第 {case} 组第 {row} 行（共 {rows} 行）的 {count} 块奶酪",
    ),
    "last_case": ("the {count:case|cases} announced", "声明的 {count} 组数据"),
    "uncounted_case": ("the first case, with no count of cases above it", "未声明组数的第一组数据"),
    "last_direction": ("the {count:direction|directions} announced", "声明的 {count} 个方向"),
    "movingai_header": ("the lines height H, width W and map", "height H、width W 和 map 三行"),
    "task": (
        "a task: bucket, map, width, height, start x and y, goal x and y, length",
        "一项任务：分组、地图、宽、高、起点 x 和 y、终点 x 和 y、长度",
    ),
}
