"""A search's settings."""

from solvers.settings import Heuristic, Ties
from tui.words import Phrase

WAYS = {
    "U": Phrase("up", "上"),
    "D": Phrase("down", "下"),
    "L": Phrase("left", "左"),
    "R": Phrase("right", "右"),
}
TIES = {
    Ties.OLDEST: Phrase("Ties go to the oldest.", "相同时取最早的。"),
    Ties.NEWEST: Phrase("Ties go to the newest.", "相同时取最新的。"),
    Ties.LEAST_H: Phrase(
        "Ties go to the least h, then the oldest.", "相同时取 h 较小的，再取最早的。"
    ),
}
TIE_NAMES = {
    Ties.OLDEST: Phrase("oldest", "最早"),
    Ties.NEWEST: Phrase("newest", "最新"),
    Ties.LEAST_H: Phrase("least h", "h 最小"),
}
HEURISTIC_NAMES = {
    Heuristic.MANHATTAN: Phrase("Manhattan", "曼哈顿"),
    Heuristic.OCTILE: Phrase("octile", "八方向"),
    Heuristic.EUCLIDEAN: Phrase("Euclidean", "欧氏"),
    Heuristic.CHEBYSHEV: Phrase("Chebyshev", "切比雪夫"),
    Heuristic.ZERO: Phrase("zero", "零"),
}
NAMES = {
    "order": Phrase("order", "顺序"),
    "ties": Phrase("ties", "平局"),
    "heuristic": Phrase("heuristic", "启发"),
    "weight": Phrase("weight", "权重"),
    "cut_corners": Phrase("corners", "墙角"),
}
AS_IT_IS = Phrase("{value}", "{value}")
IN_A_TITLE = {
    "order": AS_IT_IS,
    "ties": Phrase("ties {value}", "平局取{value}"),
    "heuristic": Phrase("h {value}", "h 用{value}"),
    "weight": Phrase("weight {value}", "权重 {value}"),
    "cut_corners": Phrase("corners cut", "擦墙角"),
}
IN_BRIEF = {  # the one that matters most comes first
    "weight": Phrase("w {value}", "权重 {value}"),
    "heuristic": AS_IT_IS,
    "ties": AS_IT_IS,
    "order": AS_IT_IS,
    "cut_corners": Phrase("corners", "擦角"),
}
EXPECTED = {
    "order": Phrase("each of U, D, L and R once, as in RDLU", " U、D、L、R 各一次，如 RDLU"),
    "ties": Phrase("oldest, newest or least-h", " oldest、newest 或 least-h"),
    "heuristic": Phrase(
        "manhattan, octile, euclidean, chebyshev or zero",
        " manhattan、octile、euclidean、chebyshev 或 zero",
    ),
    "weight": Phrase("a number from 0 to 1,000,000,000", " 0 到 1,000,000,000 的数"),
    "cut_corners": Phrase("true or false", " true 或 false"),
}
CUT, NOT_CUT = Phrase("cut", "可擦过"), Phrase("not cut", "不可擦过")
WITH = Phrase("{name} ({settings})", "{name}（{settings}）")
BAD_VALUE = Phrase("{name} is '{value}'; expected {expected}", "{name} 是“{value}”；应为{expected}")
UNKNOWN = Phrase(
    "'{name}' is not a setting; expected one of {names}", "“{name}”不是设置；应为 {names} 之一"
)
CANNOT_USE = Phrase(
    "{algorithm} cannot use {name}; it is for {users}",
    "{algorithm} 不能使用 {name}；它适用于 {users}",
)
NOT_FOR_PROBLEM = Phrase(
    "{name} is a setting of the searches, for cat and maze",
    "{name} 是搜索的设置，只用于 cat 和 maze",
)
NEEDS_DIAGONALS = Phrase("{name} needs diagonal moves", "{name} 需要允许斜走")
NO_SUCH_SETTING = Phrase(
    "{name}: not a setting of {algorithm}.", "{name}：{algorithm}没有这项设置。"
)
CORNERS_NEED_DIAGONALS = Phrase(
    "Only diagonal moves can cut corners: e and then / allows them in a maze.",
    "只有斜走才会擦过墙角：在迷宫中按 e 再按 / 允许斜走。",
)
ASK_ORDER = Phrase(
    "The order of the neighbours: U up, D down, L left, R right",
    "邻格的顺序：U 上，D 下，L 左，R 右",
)
ASK_WEIGHT = Phrase("The weight w, in f = g + w·h", "f = g + w·h 中的权重 w")
THE_SAME = Phrase("the same search, with other settings", "同一种搜索，换一组设置")
CHANGE_ONE = Phrase("Change a setting first, by its letter.", "请先按字母更改一项设置。")
