"""The frontiers of the searches that vary breadth-first and depth-first search."""

from dataclasses import replace

from tui.paint.scene import Shape
from tui.problems.search.frontiers import QUEUE, STACK, UNKNOWN
from tui.words import Phrase

PLAIN_STACK = replace(
    QUEUE,
    in_waves=False,
    newest_first=True,
    shape=Shape.PILE,
    title=STACK.title,
    legend=STACK.legend,
    state=STACK.state,
    starts=STACK.starts,
    joins=Phrase("It is marked as seen, and goes on the stack.", "它标记为已见，并压入栈中。"),
    turn=Phrase("{cell} comes off the top of the stack, {far}.", "{cell} 从栈顶弹出，它{far}。"),
    brings=Phrase("{turn} It pushes {cells}.", "{turn}它把 {cells} 压入栈中。"),
    ask=Phrase("Which cell comes off the stack next?", "下一个出栈的是哪一格？"),
    because=Phrase(
        "It is {cell}: it was pushed last, and a stack is last in, first out.",
        "是 {cell}：它最后入栈，而栈后进先出。",
    ),
)
STACK_WITH_A_LIMIT = replace(
    STACK,
    deepens=True,
    because=Phrase(
        "It is {cell}: of the neighbours of {parent} ({order}), the first that is new or is now reached by fewer moves.",
        "是 {cell}：在 {parent} 的邻格（{order}）中，它是第一个新的或这次步数更少的。",
    ),
)
TWO_QUEUES = replace(
    QUEUE,
    two_sided=True,
    title=Phrase("Queues", "两个队列"),
    looks_next=UNKNOWN.looks_next,
    turn=Phrase(
        "{cell} leaves the front of its queue, {far}.", "{cell} 从自己的队首出队，它{far}。"
    ),
    joins=Phrase("It is {far}, and joins the back of that queue.", "它{far}，加入这一侧的队尾。"),
    brings=Phrase("{turn} It adds {cells} to that queue.", "{turn}它把 {cells} 加入这个队列。"),
    ask=Phrase("Which cell leaves a queue next?", "下一个出队的是哪一格？"),
    because=Phrase(
        "It is {cell}: the sides take turns by whole waves, so the cell that has waited longest is next.",
        "是 {cell}：两侧按整层轮流，所以下一个总是等得最久的。",
    ),
)
QUEUE_WITH_REPEATS = replace(
    QUEUE,
    repeats=True,
    starts=Phrase("The start, {cell}, joins the queue.", "起点 {cell} 加入队列。"),
)
