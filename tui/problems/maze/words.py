"""Any maze."""

from tui.words import Phrase
from tui.words.keys import KeyWords

OPENING = Phrase("Find a way from {start} to {goal}. {how}", "找一条从{start}到{goal}的路。{how}")
ONE_START = Phrase("S at {cell}", " {cell} 的 S ")
STARTS = Phrase("any of {count:,} starts", " {count:,} 个起点中任何一个")
ONE_GOAL = Phrase("G at {cell}", " {cell} 的 G ")
GOALS = Phrase("any of {count:,} goals", " {count:,} 个目标中任何一个")
ALL_WALLS = Phrase(
    "This map is all walls: there is nowhere to start.", "这张地图全是墙：无处出发。"
)
START = Phrase("start", "起点")
GOAL = Phrase("goal", "目标")
DIAGONAL = Phrase("diagonals", "可斜走")
FAR = Phrase("at cost {cost}", "的代价是 {cost}")
FOUND = Phrase(
    "Found: a route of {moves:move|moves} that costs {cost}, after expanding {expanded:cell|cells}.",
    "找到了：路线共 {moves:,} 步，代价 {cost}，扩展了 {expanded:,} 格。",
)
CHEAPEST = Phrase("{text} No route is cheaper.", "{text}没有更便宜的路线。")
NO_PROMISE = Phrase(
    "{text} This search does not promise the cheapest.", "{text}这种搜索不保证代价最小。"
)
LUCKY = Phrase(
    "{text} That is the cheapest, though this search does not promise it.",
    "{text}这恰好是最便宜的，但这种搜索并不保证。",
)
NO_PATH = Phrase(
    "No path. The search expanded all it could reach, {expanded:cell|cells}, and met no goal.",
    "无路可走。能到的 {expanded:,} 格都扩展过了，没有遇到目标。",
)
GIST_FOUND = Phrase("cost {cost}", "代价 {cost}")
GIST_NO_PATH = Phrase("no path", "无路可走")
ASK_VALUE = Phrase("The cost of entering {cell}", "进入 {cell} 的代价")
EDITING = Phrase(
    "What if? Move with the arrows. Space builds or removes a wall, s moves the start, g the goal, a number sets the cost, / allows diagonals.",
    "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动起点，g 移动目标，数字设定代价，/ 允许斜走。",
)
REPORTS_NO_PATH = Phrase(
    "The search reports no path, after expanding {expanded:cell|cells}.",
    "搜索扩展了 {expanded:,} 格，报告无路可走。",
)
MISSED = Phrase(
    "{text} But there is one, and it costs {best}.", "{text}可是有一条路，代价是 {best}。"
)
TYPE_COST = KeyWords(Phrase("Set the cell's cost", "设定格子的代价"), Phrase("cost", "代价"))
TOGGLE_DIAGONALS = KeyWords(Phrase("Allow or forbid diagonal moves", "允许或禁止斜走"))
IN_MOVES = Phrase("moves", "步")
IN_COST = Phrase("total cost", "总代价")
COSTLIER = Phrase(
    "Found: a route of {moves:move|moves} that costs {cost}, after expanding {expanded:cell|cells}. But the cheapest route costs only {best}.",
    "找到了：路线共 {moves:,} 步，代价 {cost}，扩展了 {expanded:,} 格。可是最便宜的路线只要 {best}。",
)
CHEAPEST_COST = Phrase("cheapest", "最小代价")
HOW_MARK_LATE = Phrase(
    "This breadth-first search marks a cell only when it leaves the queue. Watch the queue: it is stopped after {budget:,} steps.",
    "这个广度优先搜索等格子出队才做标记。请看队列：到 {budget:,} 步就会被叫停。",
)
HOW_NO_MARKS = Phrase(
    "This breadth-first search marks nothing, so it goes back and forth. It is stopped after {budget:,} steps.",
    "这个广度优先搜索什么也不标记，于是来回打转。到 {budget:,} 步就会被叫停。",
)
HOW_GOAL_ON_PUSH = Phrase(
    "This Dijkstra stops as soon as a goal joins the heap, and does not wait for it to leave.",
    "这个 Dijkstra 在目标入堆时就停止，而不等它出堆。",
)
EXPOSES_SLOWNESS = Phrase(
    "This map exposes it: {expanded:,} expansions, where breadth-first needs {needed:,}.",
    "这张地图暴露了问题：扩展了 {expanded:,} 次，而广度优先只要 {needed:,} 次。",
)
HIDES_SLOWNESS = Phrase(
    "This map does not expose it: breadth-first needs {needed:,} expansions too.",
    "这张地图没有暴露问题：广度优先也要扩展 {needed:,} 次。",
)
