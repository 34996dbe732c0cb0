"""What every search says. The words that depend on its frontier are in `frontiers`."""

from tui.words import Phrase

WAYS = {
    "up": Phrase("Up from", "上方"),
    "down": Phrase("Down from", "下方"),
    "left": Phrase("Left of", "左边"),
    "right": Phrase("Right of", "右边"),
    "up-left": Phrase("Up and left of", "左上方"),
    "up-right": Phrase("Up and right of", "右上方"),
    "down-left": Phrase("Down and left of", "左下方"),
    "down-right": Phrase("Down and right of", "右下方"),
}
DONE = Phrase("done", "已完成")
DEAR = Phrase("costly", "代价高")
EXPANDED = Phrase("expanded", "已扩展")
LARGEST = Phrase("peak", "最大边界")
COST = Phrase("cost", "代价")
LOOK = Phrase("{way} {cell} is {neighbour}", "{cell} 的{way}是 {neighbour}")
OPEN = Phrase("{look}: open and new. {joins}", "{look}：能走，而且没见过。{joins}")
OFF_MAP = Phrase(
    "{look}: off the map, but the faulty check lets it through! {joins}",
    "{look}：已在地图之外，错误的检查却放过了它！{joins}",
)
IMPROVED = Phrase(
    "{look}: it waits at cost {old}, but this way costs only {cost}. The cheaper route takes over.",
    "{look}：它原先的代价是 {old}，走这边只要 {cost}。改走便宜的路线。",
)
IS_GOAL = Phrase("{turn} It is the goal!", "{turn}它就是目标！")
OUTSIDE = Phrase(
    "{way} {cell} is the edge: nothing may leave the map.", "{cell} 的{way}是边界：不能走出地图。"
)
WALL = Phrase("{look}: a wall, so it is skipped.", "{look}：是墙，跳过。")
CORNER = Phrase(
    "{look}: the move would cut the corner of a wall, so it is skipped.",
    "{look}：这一步会擦过墙角，跳过。",
)
SEEN = Phrase("{look}: already seen, so it is skipped.", "{look}：已经见过，跳过。")
CLOSED = Phrase(
    "{look}: already seen and expanded, so it is skipped.", "{look}：已经见过并扩展过，跳过。"
)
NO_CHEAPER = Phrase(
    "{look}: already seen at cost {old}. This way costs {cost}, which is no cheaper.",
    "{look}：已经见过，代价是 {old}。走这边要 {cost}，并不更便宜。",
)
BACK = Phrase(
    "{cell} has no neighbour left to try. It comes off the stack, and the search backs up to {to}.",
    "{cell} 没有邻格可试了。它出栈，搜索退回 {to}。",
)
BACKS_UP = Phrase(
    "The search can go no further from {end}. It takes {count:cell|cells} off the stack, and backs up to {to}.",
    "搜索在 {end} 无法再前进。{count:,} 个格子出栈，搜索退回 {to}。",
)
STACK_EMPTY = Phrase(
    "Even the start, {cell}, has no neighbour left to try. The stack is empty.",
    "连起点 {cell} 也没有邻格可试了。栈空了。",
)
WAVE = Phrase(
    "Wave {wave} is done: {count:cell|cells}, {wave:move|moves} from the start. It found wave {next}, which now fills the queue: {waiting:cell|cells}.",
    "第 {wave} 层扩展完了：共 {count} 格，离起点都是 {wave} 步。它发现的第 {next} 层现在都在队列里：共 {waiting} 格。",
)
LAST_WAVE = Phrase(
    "Wave {wave} is done: {count:cell|cells}, {wave:move|moves} from the start. It found nothing new, so the queue is empty.",
    "第 {wave} 层扩展完了：共 {count} 格，离起点都是 {wave} 步。没有发现新的格子，队列空了。",
)
STATE_EXPANDED = Phrase("It has been expanded.", "它已被扩展。")
WHY_START = Phrase(
    "{cell} is the start, so its value is 0. {state}", "{cell} 是起点，所以它的值是 0。{state}"
)
WHY_VALUE = Phrase(
    "{cell} is {far}: it was reached from {parent}, and {before} + {move} = {g}. {state}",
    "{cell} {far}：它是从 {parent} 走到的，{before} + {move} = {g}。{state}",
)
WHY_ESTIMATE = Phrase(
    "{text} Its estimate is h = {h}, so g + {times}h = {f}.",
    "{text}它的估计 h = {h}，所以 g + {times}h = {f}。",
)
WHY_WALL = Phrase("{cell} is a wall: no route enters it.", "{cell} 是墙：任何路线都进不去。")
WHY_OUTSIDE = Phrase(
    "{cell} is off the map, and the search has not been there.",
    "{cell} 在地图之外，搜索没有到过那里。",
)
WHY_NOT_YET = Phrase(
    "{cell} is not reached yet: no cell has looked at it and taken it in.",
    "{cell} 还没有到达：还没有哪个格子把它加进来。",
)
WHY_STOPPED = Phrase(
    "{cell} was never reached: the search stopped before it got there.",
    "{cell} 从未到达：搜索在到那里之前就停下了。",
)
WHY_CUT_OFF = Phrase(
    "{cell} was never reached: no move leads there from any cell that was.",
    "{cell} 从未到达：从到过的格子都走不到它。",
)
ROUTE_BACK = Phrase("Its route, backwards", "它的路线，从后往前")
LOOK_AFAR = Phrase("From {cell} the search goes to {neighbour}", "搜索从 {cell} 来到 {neighbour}")
AGAIN = Phrase("{look}: it has been here before. {joins}", "{look}：以前到过这里。{joins}")
REPLACED = Phrase(
    "{look}: it waits at cost {old}, and a route that costs {cost} replaces that.",
    "{look}：它原先的代价是 {old}，现在换成代价为 {cost} 的路线。",
)
BACKS_OUT = Phrase("The search backs out of {cell}.", "搜索退出 {cell}。")
WHY_NO_PARENT = Phrase(
    "{cell} is {far}; the search has not said by what way. {state}",
    "{cell} {far}；搜索没有说明来路。{state}",
)
SECOND_OFFER = Phrase(
    "{cell} is put in again, at cost {cost}. The cheaper {g} that it already has stays on show.",
    "{cell} 以代价 {cost} 再次加入。图中仍显示它已有的更低代价 {g}。",
)
NUMBER_COST = Phrase("cost", "代价")
NUMBER_SUM = Phrase("f = g + {times}h", "f，即 g + {times}h")
NUMBER_ESTIMATE = Phrase("estimate h", "估计 h")
NUMBER_ORDER = Phrase("order expanded", "扩展顺序")
NUMBER_PRICE = Phrase("cost to enter", "进入的代价")
ROUNDED = Phrase("{name}, rounded", "{name}（约）")
WORK = Phrase("{count:cell|cells} expanded", "扩展了 {count:,} 格")
WHY_UNMARKED = Phrase(
    "{cell} is unmarked: the search has been there, and keeps no record of it.",
    "{cell} 没有标记：搜索到过那里，但不留记录。",
)
OTHER_START = Phrase(
    "{look}: another start, which has a turn of its own.",
    "{look}：是另一个起点，它自有轮到的时候。",
)
NEXT_START = Phrase(
    "It is {cell}, the next start: all that the one before it can reach has been tried.",
    "是下一个起点 {cell}：前一个起点能到的地方都试过了。",
)
FROM_THE_GOAL = Phrase("goal's side", "目标一侧")
FROM_THE_START = Phrase("start's side", "起点一侧")
UNFINISHED = Phrase(
    "Stopped at the budget of {budget:,} steps, after {expanded:,} expansions of only {cells:cell|cells}, and with {waiting:,} still waiting.",
    "到了 {budget:,} 步的上限，只好停下：只到过 {cells:,} 格，却扩展了 {expanded:,} 次，还有 {waiting:,} 项在等待。",
)
TOO_HIGH = Phrase(
    "But {times}h = {estimate} overestimates: the true remaining cost is {truth}.",
    "可是 {times}h = {estimate} 高估了：真正的剩余代价是 {truth}。",
)
NOT_TOO_HIGH = Phrase(
    "Here {times}h = {estimate} is safe: the true remaining cost is {truth}.",
    "这里 {times}h = {estimate} 没有高估：真正的剩余代价是 {truth}。",
)
COST_THE_ROUTE = Phrase(
    "Overestimating made the route dearer by {extra}: it costs {cost}, and the cheapest {best}.",
    "高估让路线贵了 {extra}：它的代价是 {cost}，而最小是 {best}。",
)
COST_NOTHING = Phrase(
    "Overestimating did no harm this time: the route costs {cost}, and none is cheaper.",
    "这次高估没有坏事：路线的代价是 {cost}，没有更便宜的。",
)
SAVED_WORK = Phrase(
    "It saved {saved:expansion|expansions}: {expanded:,}, where a safe estimate needs {usual:,}.",
    "它省下 {saved:,} 次扩展：用了 {expanded:,} 次，不高估则要 {usual:,} 次。",
)
SAVED_NOTHING = Phrase(
    "It saved no work: {expanded:expansion|expansions}, where a safe estimate needs {usual:,}.",
    "它没有省事：扩展了 {expanded:,} 次，不高估是 {usual:,} 次。",
)
WHY_NOT_BEGUN = Phrase(
    "{cell} is a start, and the search has not begun there yet.",
    "{cell} 是起点，搜索还没有从那里开始。",
)
