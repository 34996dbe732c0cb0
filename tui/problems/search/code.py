"""The pseudo-code of the searches. `narration.code_tag` says which tag a step has."""

from tui.paint.listing import Listing, statement

GOAL_TEST = statement("  if cell is goal: stop", "goal")
EACH_NEIGHBOUR = statement("  for next beside cell:")
IF_BLOCKED = statement("    if blocked: skip", "outside", "wall")

NEW_QUEUE = statement("queue = [start]", "start")
WHILE_QUEUE = statement("while queue:", "end")
POP_FRONT = statement("  cell = queue.pop_front()", "take")
IF_SEEN = statement("    if seen: skip", "seen")
PUSH_BACK = statement("    queue.push_back(next)", "add")
BREADTH_FIRST = Listing.of(
    NEW_QUEUE,
    WHILE_QUEUE,
    POP_FRONT,
    GOAL_TEST,
    EACH_NEIGHBOUR,
    IF_BLOCKED,
    IF_SEEN,
    statement("    dist[next] = dist + 1", "add"),
    PUSH_BACK,
)

POP_STACK = statement("  if none: stack.pop()", "back")
DEPTH_FIRST = Listing.of(
    statement("stack = [start]", "start"),
    statement("while stack:", "end"),
    statement("  cell = stack.top()", "take"),
    GOAL_TEST,
    statement("  next = a new neighbour"),
    POP_STACK,
    statement("  elif blocked: skip", "outside", "wall"),
    statement("  elif seen: skip", "seen"),
    statement("  else: mark, push(next)", "add"),
)


def best_first(priority: str) -> Listing:
    return Listing.of(
        statement("heap = [start]", "start"),
        statement("while heap:", "end"),
        statement(f"  cell = pop_least({priority})", "take"),
        GOAL_TEST,
        EACH_NEIGHBOUR,
        IF_BLOCKED,
        statement("    new = g + cost(next)"),
        statement("    if no cheaper: skip", "seen"),
        statement("    g[next] = new; push it", "add"),
    )
