"""The searches that start again, have two sides, or queue a cell twice."""

from tui.words import Phrase

FIRST_LIMIT = Phrase(
    "The first limit is {limit:move|moves}: only the start is tried.",
    "第一轮以 {limit} 步为限：只试起点。",
)
DEEPER = Phrase(
    "The search forgets every cell, and starts again with a limit of {limit:move|moves}.",
    "搜索忘掉所有格子，以 {limit} 步为限从头再来。",
)
WITHIN_THE_LIMIT = Phrase(
    "The search enters {cell} after {moves:move|moves}. It is not the goal, and the limit is {limit}, so its neighbours are next.",
    "搜索用 {moves} 步走进 {cell}。它不是目标，而限制是 {limit} 步，接下来看它的邻格。",
)
AT_THE_LIMIT = Phrase(
    "The search enters {cell} after {moves:move|moves}. It is not the goal, and that is the limit.",
    "搜索用 {moves} 步走进 {cell}。它不是目标，而步数已到限制。",
)
TURNS_BACK = Phrase(
    "{cell} is at the limit of {limit:move|moves}, so the search backs out without a look at its neighbours.",
    "{cell} 已到 {limit} 步的限制，搜索不看它的邻格就退回。",
)
NO_FEWER = Phrase(
    "{look}: this round has reached it by as few moves, so it is skipped.",
    "{look}：这一轮已经用不更多的步数到过，跳过。",
)
FEWER = Phrase(
    "{look}: seen in this round, but this way has fewer moves. It goes on the stack again.",
    "{look}：这一轮见过，但走这边步数更少。它再次入栈。",
)
NEW_THIS_ROUND = Phrase(
    "{look}: open, and new in this round. It goes on the stack.",
    "{look}：能走，而且这一轮没见过。它被压入栈中。",
)
LIMIT_DONE = Phrase(
    "With a limit of {limit:move|moves}, the search reached {cells:cell|cells} and no goal. It will start again with a limit of {next}.",
    "以 {limit} 步为限，搜索到了 {cells:,} 格，没有目标。它将以 {next} 步为限从头再来。",
)
ASK_WITH_A_LIMIT = Phrase(
    "The search has made {moves:move|moves}, and its limit is {limit}. Which cell does it enter next? It tries {order}.",
    "搜索已走 {moves} 步，限制是 {limit} 步。接下来它走进哪一格？它依次试{order}。",
)
STARTS_AGAIN = Phrase(
    "It is {cell}: all within the limit has been tried, so the search starts again with a limit of {limit}.",
    "是 {cell}：限制之内的都试过了，搜索以 {limit} 步为限从头再来。",
)
ENTERED_AGAIN = Phrase(
    "It has been entered {times:,} times in all.", "它总共被走进过 {times:,} 次。"
)
NO_NEW_CELL = Phrase(
    "No path. The round with a limit of {limit} reached no new cell, so no higher limit would.",
    "无路可走。以 {limit} 步为限的一轮没有到达新格子，再放宽也没有用。",
)

MEETING = Phrase(
    "{look}: the other side has reached it. The two searches meet here, and their routes join.",
    "{look}：另一侧已经到过。两个搜索在这里相遇，两段路线接在一起。",
)
GOAL_STARTS = Phrase(
    "The goal, {cell}, starts a queue of its own. That side searches backwards.",
    "目标 {cell} 另起一个队列。这一侧倒着搜索。",
)
FAR_FROM_THE_GOAL = Phrase("{cost} from the goal", "离目标 {cost}")
WHY_GOAL = Phrase(
    "{cell} is a goal, where the second search begins at 0. {state}",
    "{cell} 是目标，第二个搜索从这里的 0 开始。{state}",
)
BOTH_WAVES = Phrase(
    "Each side has done its wave {wave}, and they have not met. Waiting: {forward:cell|cells} on the start's side, and {backward:,} on the goal's.",
    "两侧都扩展完了第 {wave} 层，还没有相遇。起点一侧有 {forward:,} 格在等待，目标一侧有 {backward:,} 格。",
)
START_RAN_OUT = Phrase(
    "No path. The start's side has run out of cells, and the two never met.",
    "无路可走。起点一侧已经没有格子可扩展，两侧没有相遇。",
)
GOAL_RAN_OUT = Phrase(
    "No path. The goal's side has run out of cells, and the two never met.",
    "无路可走。目标一侧已经没有格子可扩展，两侧没有相遇。",
)

ALREADY_WAITING = Phrase(
    "{look}: it waits already, but no mark says so. It joins the queue again.",
    "{look}：它已经在队列里，却没有标记。于是它再次入队。",
)
QUEUED_AGAIN = Phrase("It has joined the queue {times:,} times.", "它已经入队 {times:,} 次。")
CROWDED_WAVE = Phrase(
    "Wave {wave} is done. The queue now holds {waiting:entry|entries}, for {cells:cell|cells}.",
    "第 {wave} 层扩展完了。队列里现在有 {waiting:,} 项，对应 {cells:,} 格。",
)
QUEUE_RAN_OUT = Phrase(
    "No path. The queue ran empty after {expanded:expansion|expansions}, with no goal met.",
    "无路可走。扩展 {expanded:,} 次之后队列空了，没有遇到目标。",
)
