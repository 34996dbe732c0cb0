"""What is wrong with a user's own search."""

from tui.words import Phrase

ABOUT = Phrase("your own search; r loads it again", "你自己的搜索；按 r 重新载入")
NOT_A_GENERATOR = Phrase(
    "the function returned {found}; expected it to yield events",
    "函数返回了 {found}；它应当用 yield 给出事件",
)
STUCK = Phrase(
    "it has gone on too long without an event, so this loop may never end",
    "太久没有新事件，这里可能是死循环",
)
NOT_AN_EVENT = Phrase(
    "it yielded {found}; expected an event of solvers.search",
    "它给出了 {found}；应为 solvers.search 中的事件",
)
NOT_A_CELL = Phrase(
    "{found} is not a cell; expected (row, column)", "{found} 不是格子；应为 (行, 列)"
)
NOT_A_COST = Phrase(
    "{found} is not a cost; expected a finite number", "{found} 不是代价；应为有限的数"
)
NOT_A_REASON = Phrase(
    "{found} is not a reason; expected one of {reasons}", "{found} 不是原因；应为 {reasons} 之一"
)
NOT_A_ROUTE = Phrase(
    "{found} is not a route; expected its cells, or () for none",
    "{found} 不是路线；应为一串格子，没有路则用 ()",
)
NOT_A_NEIGHBOUR = Phrase(
    "{neighbour} is not a neighbour of {cell}", "{neighbour} 不是 {cell} 的邻格"
)
IN_WALL = Phrase("{cell} is a wall, so the search cannot be there", "{cell} 是墙，搜索不可能在那里")
OFF_MAP = Phrase(
    "{cell} is off the map, so the search cannot be there", "{cell} 在地图之外，搜索不可能在那里"
)
OWN_PARENT = Phrase(
    "{cell} cannot be its own parent; the start's parent is None",
    "{cell} 不能以自己为来源；起点的来源是 None",
)
FALSE_REASON = Phrase(
    "{neighbour} is refused as '{reason}', which the map does not bear out",
    "{neighbour} 以“{reason}”为由被拒绝，但地图上并非如此",
)
WRONG_ENDS = Phrase(
    "the route runs from {first} to {last}; expected from the start to a goal",
    "路线从 {first} 到 {last}；应从起点到目标",
)
NO_SUCH_MOVE = Phrase(
    "the route goes from {cell} to {following}, which is not a move",
    "路线从 {cell} 走到 {following}，而这不是合法的一步",
)
NOT_FOR_OWN = Phrase(
    "it yielded {name}, which only the built-in searches may",
    "它给出了 {name}，而这只有内置的搜索可以用",
)
