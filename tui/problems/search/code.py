"""The pseudo-code of the searches. `narration.code_tag` says which tag a step has."""

from tui.paint.listing import Listing, Statement, statement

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


WITH_A_STACK = BREADTH_FIRST.replacing(
    {
        NEW_QUEUE: statement("stack = [start]", "start"),
        WHILE_QUEUE: statement("while stack:", "end"),
        POP_FRONT: statement("  cell = stack.pop()", "take"),
        PUSH_BACK: statement("    stack.push(next)", "add"),
    }
)
ITERATIVE_DEEPENING = Listing.of(
    statement("for limit in 0, 1, 2...:", "deepen", "end"),
    statement("  forget; visit(start, 0)", "start"),
    statement("def visit(cell, d):", "take"),
    GOAL_TEST,
    statement("  if d < limit, each next:", "back"),
    IF_BLOCKED,
    statement("    if seen by d+1: skip", "seen"),
    statement("    visit(next, d + 1)", "add"),
)
BIDIRECTIONAL = Listing.of(
    statement("a, b = [start], [goal]", "start"),
    statement("while a and b:", "end"),
    statement("  for cell in a's wave:", "take"),
    statement("    for next beside cell:"),
    statement("      if blocked: skip", "outside", "wall"),
    statement("      if a saw it: skip", "seen"),
    statement("      if b saw it: stop", "goal"),
    statement("      a.push_back(next)", "add"),
    statement("  swap a, b"),
)


def pop_least(priority: str) -> Statement:
    return statement(f"  cell = pop_least({priority})", "take")


def with_a_weight(listing: Listing) -> Listing:
    return listing.replacing({pop_least("g + h"): pop_least("g+w·h")})


def best_first(priority: str) -> Listing:
    return Listing.of(
        statement("heap = [start]", "start"),
        statement("while heap:", "end"),
        pop_least(priority),
        GOAL_TEST,
        EACH_NEIGHBOUR,
        IF_BLOCKED,
        statement("    new = g + cost(next)"),
        statement("    if no cheaper: skip", "seen"),
        statement("    g[next] = new; push it", "add"),
    )
