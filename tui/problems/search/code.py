"""The pseudo-code of the searches. `narration.code_tag` says which tag a step has."""

from tui.paint.listing import Listing, statement

GOAL_TEST = statement("  if cell is the goal: stop", "  若 当前是目标: 停止", "goal")
EACH_NEIGHBOUR = statement("  for next in neighbours(cell):", "  对 当前的每个邻格:")
IF_BLOCKED = statement("    if blocked: skip", "    若 走不通: 跳过", "outside", "wall")

NEW_QUEUE = statement("queue = [start]", "队列 = [起点]", "start")
WHILE_QUEUE = statement("while queue:", "当 队列非空:", "end")
POP_FRONT = statement("  cell = queue.pop_front()", "  当前 = 队首出队", "take")
IF_SEEN = statement("    if seen: skip", "    若 见过: 跳过", "seen")
PUSH_BACK = statement("    queue.push_back(next)", "    邻格加入队尾", "add")
BREADTH_FIRST = Listing.of(
    NEW_QUEUE,
    WHILE_QUEUE,
    POP_FRONT,
    GOAL_TEST,
    EACH_NEIGHBOUR,
    IF_BLOCKED,
    IF_SEEN,
    statement("    dist[next] = dist[cell] + 1", "    距离[邻格] = 距离[当前] + 1", "add"),
    PUSH_BACK,
)

POP_STACK = statement("  if none left: stack.pop()", "  若 没有了: 出栈", "back")
DEPTH_FIRST = Listing.of(
    statement("stack = [start]", "栈 = [起点]", "start"),
    statement("while stack:", "当 栈非空:", "end"),
    statement("  cell = stack.top()", "  当前 = 栈顶", "take"),
    GOAL_TEST,
    statement("  next = untried neighbour", "  邻格 = 下一个没试过的"),
    POP_STACK,
    statement("  elif blocked: skip", "  否则若 走不通: 跳过", "outside", "wall"),
    statement("  elif seen: skip", "  否则若 见过: 跳过", "seen"),
    statement("  else: mark, stack.push(next)", "  否则: 标记邻格, 入栈", "add"),
)


def best_first(priority: str) -> Listing:
    return Listing.of(
        statement("heap = [start]", "堆 = [起点]", "start"),
        statement("while heap:", "当 堆非空:", "end"),
        statement(
            f"  cell = heap.pop_least({priority})", f"  当前 = 取出 {priority} 最小的", "take"
        ),
        GOAL_TEST,
        EACH_NEIGHBOUR,
        IF_BLOCKED,
        statement("    new = g[cell] + cost(next)", "    新 = g[当前] + 代价(邻格)"),
        statement("    if done or no cheaper: skip", "    若 已完成或不更便宜: 跳过", "seen"),
        statement("    g[next] = new; push(next)", "    g[邻格] = 新; 入堆", "add"),
    )
