"""The table of stamps."""

from tui.words import Phrase

OPENING = Phrase(
    "One table: a wall holds -2, road -1 and the start 0. Direction p writes p wherever the car can go from a cell that holds p − 1.",
    "只用一张表：障碍是 -2，道路是 -1，起点是 0。第 p 个方向：从写着 p − 1 的格子出发，汽车能开到的格子都写上 p。",
)
STAMP = Phrase("stamp", "标记")
HOLDS = Phrase("holds {stamp}", "写着 {stamp}")
TURNED = Phrase(
    "Direction {p} is {way}. Scan the table in reading order for the cells that hold {last}.",
    "第 {p} 个方向是{way}。逐行从左往右扫描整张表，找写着 {last} 的格子。",
)
FOUND = Phrase(
    "The scan finds {last} at {cell}, so the car can set off {way} from there.",
    "扫描到 {cell} 写着 {last}，所以汽车可以从那里向{way}出发。",
)
STAMPED = Phrase(
    "Going {way} from {origin}, the car can reach {cell}: write {p} over its {held}.",
    "从 {origin} 向{way}开，汽车能到 {cell}：把那里的 {held} 改写成 {p}。",
)
STAMPED_AGAIN = Phrase(
    "Going {way} from {origin}, the car can reach {cell}. It holds {p} already, and is written again.",
    "从 {origin} 向{way}开，汽车能到 {cell}。那里已经是 {p}，又写了一遍。",
)
STAMPED_AHEAD = Phrase(
    "Write {p} over the {held} at {cell}, which the scan will now miss. No harm: this slide covers its road too.",
    "扫描还没到 {cell}，那里的 {held} 就改写成了 {p}。不要紧：它能到的格子，这次滑动都会经过。",
)
SLIDE = Phrase(
    "From the {last} at {origin}, the slide {way} writes {p} into {count:cell|cells} before it is blocked.",
    "从 {origin} 的 {last} 出发向{way}滑动，被挡住之前在 {count} 个格子里写上了 {p}。",
)
SWEPT = Phrase(
    "The scan is over, and {count:cell holds|cells hold} {p}: that is where the car can be after {way}. Older stamps stay, but no longer count.",
    "扫描结束，{count:,} 个格子写着 {p}：向{way}之后汽车就可能在这些格子里。旧标记还留着，但不再算数。",
)
SWEPT_EMPTY = Phrase(
    "The scan is over, and no cell holds {p}: after {way} the car can be nowhere.",
    "扫描结束，没有格子写着 {p}：向{way}之后，汽车哪里都不可能在。",
)
ENDING = Phrase(
    "The answer is every cell that holds {p}, the number of directions: {count:cell|cells}. One journey that fits is drawn: it ends at {cell}.",
    "答案是所有写着 {p}（方向的个数）的格子，共 {count:,} 个。图中画出了一条符合报告的行程，它停在 {cell}。",
)
WHY_HELD = Phrase("It holds {stamp}.", "这一格写着 {stamp}。")
WHY_STALE = Phrase(
    "{cell} holds {stamp}, an old stamp: the car could be here after direction {stamp}, but no slide has come onto it since.",
    "{cell} 写着旧标记 {stamp}：第 {stamp} 个方向之后汽车可能在这里，但此后再没有滑动经过它。",
)
WHY_STALE_START = Phrase(
    "{cell} is the start, and still holds 0: no slide has come back onto it.",
    "{cell} 是起点，仍然写着 0：还没有滑动回到这里。",
)
ASK = Phrase(
    "Direction {p} is {way}, and slides from each {last}. Which cells will hold {p}?",
    "第 {p} 个方向是{way}，从每个 {last} 出发滑动。哪些格子会写上 {p}？",
)
