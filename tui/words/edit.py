"""Editing a map."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "not_in_range": (
        "Expected a whole number from {least:,} to {greatest:,}.",
        "应为 {least:,} 到 {greatest:,} 之间的整数。",
    ),
    "not_a_size": ("Expected two numbers, such as 6x8.", "应为两个数，例如 6x8。"),
    "too_small": ("A map needs at least two cells.", "地图至少要有两格。"),
    "would_cut": (
        "That size would cut off the start or the goal. Move it first.",
        "这个尺寸会切掉起点或目标。请先移动它。",
    ),
    "occupied": ("The start or the goal is here. Move it first.", "起点或目标在这里。请先移动它。"),
    "not_editable": ("This problem has no editor.", "这个问题不能编辑。"),
    "ask_size": ("The size as rows by columns, such as 6x8", "尺寸，行数乘列数，例如 6x8"),
    "ask_directions": (
        "The directions: insert, change or delete N, S, W and E",
        "方向：可插入、修改或删除 N、S、W、E",
    ),
    "nothing_to_undo": ("There is nothing to undo.", "没有可撤销的修改。"),
    "nothing_to_redo": ("There is nothing to redo.", "没有可重做的修改。"),
    "shelved": (
        "Back at the original, where you left it. The edit is kept: u brings it back.",
        "已回到原图离开时的位置。修改仍保留着：按 u 取回。",
    ),
    "changed": ("changed", "有变化"),
    "before": ("Original: ", "原图："),
    "now": ("Edited:   ", "现在："),
    "compare_hint": ("c sets the original beside it.", "按 c 与原图并排比较。"),
}
