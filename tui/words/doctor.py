"""Rescue the doctor."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "title": ("Rescue the doctor", "拯救博士"),
    "story": (
        "We know only which ways the car went. Where can it be?",
        "只知道汽车走过哪些方向。它可能在哪里？",
    ),
    "opening": (
        "Doctor Mike is driven off from *. His transmitter reports only the directions: each time the car goes at least one cell, and as far as it likes. Where can it be at the end?",
        "迈克博士被人从 * 处开车带走。发报器只报告方向：每个方向汽车至少走一格，走多远都行。最后它可能在哪里？",
    ),
    "opening_any-order": (
        "This solution notes which directions were reported, and runs a plain breadth-first search with those moves. It has lost their order.",
        "这个解法只记下报告过哪些方向，再用这些走法做普通的广度优先搜索。方向的顺序丢了。",
    ),
    "name_sweep": ("sweep", "扫描"),
    "name_any-order": ("any order", "不顾顺序"),
    "name_may-stay": ("car may stay", "原地不动"),
    "about_sweep": ("slides the set of positions, a direction at a time", "按方向逐次滑动位置集合"),
    "about_any-order": (
        "a plain breadth-first search with those moves",
        "用报告的方向做普通的广度优先搜索",
    ),
    "about_may-stay": ("lets the car go no cells in a direction", "允许汽车在某个方向一格也不走"),
    "NORTH": ("NORTH", "北"),
    "SOUTH": ("SOUTH", "南"),
    "WEST": ("WEST", "西"),
    "EAST": ("EAST", "东"),
    "short_NORTH": ("N", "北"),
    "short_SOUTH": ("S", "南"),
    "short_WEST": ("W", "西"),
    "short_EAST": ("E", "东"),
    "setting": ("{count:direction|directions}", "{count} 个方向"),
    "report": ("The report", "报告的方向"),
    "positions": ("positions", "位置数"),
    "before": ("old", "旧位置"),
    "start": ("start", "起点"),
    "journey": ("one journey", "一条行程"),
    "can_be": ("can be here", "可能在此"),
    "old": ("old position", "旧位置"),
    "blocked_cell": ("blocked", "障碍"),
    "far": ("{cost:move|moves} from the start", "离起点 {cost} 步"),
    "turned": (
        "Direction {number} is {way}. The car must move, so the new set starts empty, and {count:old position slides|old positions slide} that way.",
        "第 {number} 个方向是{way}。汽车必须移动，所以新集合从空开始，{count:,} 个旧位置都朝这个方向滑。",
    ),
    "turned_staying": (
        "Direction {number} is {way}. This solution keeps every old position too, as if the car could stay where it is.",
        "第 {number} 个方向是{way}。这个解法把旧位置也都留下，好像汽车可以原地不动。",
    ),
    "turned_in_vain": (
        "Direction {number} is {way}, but there is no position left to slide.",
        "第 {number} 个方向是{way}，但已经没有位置可滑了。",
    ),
    "slid": (
        "From the old position {cell} the car can go {way} to {ahead}: a new position.",
        "汽车可以从旧位置 {cell} 向{way}开到 {ahead}：这是一个新位置。",
    ),
    "slid_on": (
        "The car need not stop at {cell}: it can go on {way} to {ahead}, a new position too.",
        "汽车不必停在 {cell}：它可以继续向{way}开到 {ahead}，这也是新位置。",
    ),
    "wall": (
        "{way} of {cell} is {ahead}: a wall, so the slide ends.",
        "{cell} 的{way}边是 {ahead}：是障碍，滑动到此为止。",
    ),
    "outside": (
        "{way} of {cell} is the edge of the map, so the slide ends.",
        "{cell} 的{way}边是地图的边界，滑动到此为止。",
    ),
    "row_swept": (
        "Row {line} is swept {way}, and gives {count:new position|new positions}.",
        "第 {line} 行向{way}扫描完毕，得到 {count} 个新位置。",
    ),
    "column_swept": (
        "Column {line} is swept {way}, and gives {count:new position|new positions}.",
        "第 {line} 列向{way}扫描完毕，得到 {count} 个新位置。",
    ),
    "swept": (
        "After {way} the car can be in {count:cell|cells}: all that the slides from {before:old position|old positions} passed over.",
        "向{way}之后，汽车可能在 {count:,} 个格子里：就是 {before:,} 个旧位置滑过的所有格子。",
    ),
    "swept_staying": (
        "After {way} this solution has {count:position|positions}: it has kept every old one, though the car must move.",
        "向{way}之后，这个解法有 {count:,} 个位置：旧位置全都留下了，可汽车是必须移动的。",
    ),
    "found_staying": (
        "This solution claims {count:position|positions}. It counts journeys with legs of no cells, which the report rules out.",
        "这个解法声称有 {count:,} 个位置。它把某段一格不走的行程也算上了，而那不符合报告。",
    ),
    "swept_empty": (
        "After {way} the car can be nowhere: no position could move even one cell.",
        "向{way}之后，汽车哪里都不可能在：没有一个位置走得动一格。",
    ),
    "found": (
        "The report is over, and the car can be in {count:cell|cells}. One journey that fits is drawn: it ends at {cell}.",
        "报告结束，汽车可能在 {count:,} 个格子里。图中画出了一条符合报告的行程，它停在 {cell}。",
    ),
    "impossible": (
        "The report is impossible. At direction {number}, {way}, no position could move even one cell, so the output has no * at all.",
        "这份报告不可能成立。第 {number} 个方向（{way}）没有一个位置走得动，所以输出里一个 * 也没有。",
    ),
    "flooded": (
        "The search has flooded {count:cell|cells}, and this solution claims that the car can be in every one of them.",
        "搜索淹没了 {count:,} 个格子，这个解法声称汽车可能在其中任何一格。",
    ),
    "gist_found": ("{count:position|positions}", "{count:,} 个位置"),
    "gist_impossible": ("the report is impossible", "报告不可能成立"),
    "leg": ("{leg} by {length} to {cell}", "{leg} 走 {length} 格到 {cell}"),
    "legs": ("One journey, last leg first", "一条行程，从最后一段起"),
    "why_blocked": (
        "{cell} is blocked: the car is never there.",
        "{cell} 是障碍：汽车不会在那里。",
    ),
    "why_start": (
        "{cell} is the start: the car is here before the first direction.",
        "{cell} 是起点：第一个方向之前，汽车在这里。",
    ),
    "why_new": (
        "The car can be at {cell} after direction {number}. One journey that ends here is drawn: {length:cell|cells} in all, with each leg's length beside it.",
        "第 {number} 个方向之后，汽车可能在 {cell}。图中是一条停在这里的行程：共 {length:,} 格，各段长度见旁边。",
    ),
    "why_old": (
        "{cell} is an old position: the car could be here after direction {number}, by the journey drawn. No slide of this direction has come onto it.",
        "{cell} 是旧位置：第 {number} 个方向之后，汽车可沿图中的行程到这里。当前方向还没有滑动经过它。",
    ),
    "why_not_start": (
        "The car is not at {cell}: it has not left the start yet.",
        "汽车不在 {cell}：它还没离开起点。",
    ),
    "why_never": (
        "The car cannot be at {cell} after direction {number}: no old position has a clear road {way} to it.",
        "第 {number} 个方向之后，汽车不可能在 {cell}：没有哪个旧位置能一路向{way}开到它。",
    ),
    "why_not_yet": (
        "{cell} is not a position so far: the sweep {way} of direction {number} has not come to it.",
        "{cell} 目前不是可能的位置：第 {number} 个方向（{way}）的扫描还没到它。",
    ),
    "ask": ("Where can the car be after {way}?", "向{way}之后，汽车可能在哪里？"),
    "because": (
        "After {way} it can be in {count:cell|cells}: every cell passed when an old position slides that way, at least one cell, until it is blocked.",
        "向{way}之后它可能在 {count:,} 个格子里：每个旧位置朝这个方向至少滑一格、直到被挡住，经过的格子都算。",
    ),
    "because_none": (
        "Nowhere! No old position can go {way} even one cell, and the car must move.",
        "哪里都不可能！没有一个旧位置能向{way}走一格，而汽车必须移动。",
    ),
    "editing": (
        "What if? Move with the arrows. Space blocks or clears a cell, s moves the start, d changes the directions.",
        "如果……会怎样？方向键移动。空格设置或清除障碍，s 移动起点，d 修改方向。",
    ),
    "code_sweep": (
        """|old = {{start}}
|for way in report:
turned|  new = {{}}
|  for car in old:
blocked|    while ahead is open:
slid|      drive; new.add(car)
swept|  old = new
end|print old""",
        """|旧 = {{起点}}
|对 每个方向:
turned|  新 = {{}}
|  对 旧中的每个位置:
blocked|    当 前方能走:
slid|      前进一格, 加入新
swept|  旧 = 新
end|输出 旧""",
    ),
    "code_may-stay": (
        """|old = {{start}}
|for way in report:
turned|  new = copy of old
|  for car in old:
blocked|    while ahead is open:
slid|      drive; new.add(car)
swept|  old = new
end|print old""",
        """|旧 = {{起点}}
|对 每个方向:
turned|  新 = 旧的副本
|  对 旧中的每个位置:
blocked|    当 前方能走:
slid|      前进一格, 加入新
swept|  旧 = 新
end|输出 旧""",
    ),
    "code_any-order": (
        """start|queue = [start]
|while queue:
take|  cell = queue.pop_front()
moves|  for way in set(report):
outside wall seen|    if blocked or seen: skip
add|    queue.push_back(ahead)
end|print every cell seen""",
        """start|队列 = [起点]
|当 队列非空:
take|  当前 = 队首出队
moves|  对 报告过的每种方向:
outside wall seen|    若 走不通或见过: 跳过
add|    前方一格加入队尾
end|输出 见过的所有格子""",
    ),
}
