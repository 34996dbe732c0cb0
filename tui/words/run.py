"""What runs of every problem say."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "look": ("look", "看一眼"),
    "cell": ("cell", "一格"),
    "line": ("row or column", "一行或一列"),
    "source": ("source", "一个来源"),
    "step": ("step", "一步"),
    "wave": ("wave", "一层"),
    "round": ("round", "一轮"),
    "direction": ("direction", "一个方向"),
    "row": ("row", "一行"),
    "phase": ("phase", "一个阶段"),
    "wave_n": ("wave {number}", "第 {number} 层"),
    "round_n": ("round {number}", "第 {number} 轮"),
    "direction_n": ("direction {number}", "第 {number} 个方向"),
    "row_n": ("row {number}", "第 {number} 行"),
    "phase_n": ("phase {number}", "第 {number} 阶段"),
    "current": ("current", "当前"),
    "route": ("route", "路线"),
    "mixed": ("part wall", "部分是墙"),
    "wall": ("wall", "墙"),
    "output": ("Judge's output", "评测输出"),
    "wrong_output": ("What it prints", "它的输出"),
    "nothing_known": ("There is no more to say about {cell}.", "关于 {cell} 没有更多可说的。"),
    "exposed": (
        "This map exposes the mistake. The right output is: {right}",
        "这张地图暴露了错误。正确的输出是：{right}",
    ),
    "exposed_map": (
        "This map exposes the mistake: the right output differs.",
        "这张地图暴露了错误：正确的输出与此不同。",
    ),
    "not_exposed": (
        "This map does not expose the mistake: a weak test would let it pass.",
        "这张地图没有暴露错误：太弱的测试会放过它。",
    ),
    "same_answer": (
        "The same answer ({gist}): {left} took {left_steps:step|steps}, and {right} took {right_steps:,}.",
        "答案相同（{gist}）：{left}用了 {left_steps:,} 步，{right}用了 {right_steps:,} 步。",
    ),
    "other_answer": (
        "They differ. On the left, {left}: {left_gist}, after {left_steps:step|steps}. On the right, {right}: {right_gist}, after {right_steps:step|steps}.",
        "结果不同。左边的{left}：{left_gist}，用了 {left_steps:,} 步。右边的{right}：{right_gist}，用了 {right_steps:,} 步。",
    ),
}
