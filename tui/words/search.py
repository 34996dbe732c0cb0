"""What the five searches say."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "name_bfs": ("breadth-first", "广度优先"),
    "name_dfs": ("depth-first", "深度优先"),
    "name_dijkstra": ("Dijkstra", "Dijkstra"),
    "name_astar": ("A*", "A*"),
    "name_greedy": ("greedy best-first", "贪心最佳优先"),
    "about_bfs": ("a queue: finds the fewest moves", "队列：步数最少"),
    "about_dfs": ("a stack: finds a route, seldom the shortest", "栈：能找到路，但很少是最短的"),
    "about_dijkstra": ("a heap by cost so far: finds the cheapest", "按已花代价排序的堆：代价最小"),
    "about_astar": (
        "cost plus an estimate: the cheapest, sooner",
        "代价加估计：代价最小，而且更快",
    ),
    "about_greedy": ("the estimate alone: quick, with no promise", "只看估计：快，但没有保证"),
    "how_bfs": (
        "Breadth-first search takes cells in the order they were found, looking up, down, left, right.",
        "广度优先搜索按发现的先后取格子，依次看上、下、左、右。",
    ),
    "how_dfs": (
        "Depth-first search follows the first open neighbour (up, down, left, right) as far as it can.",
        "深度优先搜索沿第一个能走的邻格（上、下、左、右）一直走到底。",
    ),
    "how_dijkstra": (
        "Dijkstra takes the cell with the least cost so far, g. Ties go to the one that has waited longest.",
        "Dijkstra 每次取已花代价 g 最小的格子；相同时取等得最久的。",
    ),
    "how_astar": (
        "A* takes the least f = g + h: the cost so far plus an estimate of the rest. Ties go to the least h, then the longest wait.",
        "A* 每次取 f = g + h（已花代价加剩余估计）最小的格子；相同时取 h 较小的，再取等得最久的。",
    ),
    "how_greedy": (
        "Greedy search takes the least h, the estimate of the way left. Ties go to the one that has waited longest.",
        "贪心搜索每次取剩余估计 h 最小的格子；相同时取等得最久的。",
    ),
    "store_bfs": ("Queue, front first ({count})", "队列，队首在前（{count}）"),
    "store_dfs": ("Stack, top first ({count})", "栈，栈顶在前（{count}）"),
    "store_dijkstra": ("Heap: least g, then oldest ({count})", "堆：g 小者先，再看先后（{count}）"),
    "store_astar": ("Heap: least f, h, oldest ({count})", "堆：依次比 f、h、先后（{count}）"),
    "store_greedy": ("Heap: least h, then oldest ({count})", "堆：h 小者先，再看先后（{count}）"),
    "empty": ("empty", "空"),
    "in_queue": ("queued", "在队列中"),
    "in_stack": ("on the stack", "在栈中"),
    "in_heap": ("in the heap", "在堆中"),
    "done": ("done", "已完成"),
    "dear": ("costly", "代价高"),
    "expanded": ("expanded", "已扩展"),
    "largest": ("peak", "最大边界"),
    "cost": ("cost", "代价"),
    "up": ("Up from", "上方"),
    "down": ("Down from", "下方"),
    "left": ("Left of", "左边"),
    "right": ("Right of", "右边"),
    "up-left": ("Up and left of", "左上方"),
    "up-right": ("Up and right of", "右上方"),
    "down-left": ("Down and left of", "左下方"),
    "down-right": ("Down and right of", "右下方"),
    "look": ("{way} {cell} is {neighbour}", "{cell} 的{way}是 {neighbour}"),
    "start_queue": (
        "The start, {cell}, is marked as seen and joins the queue.",
        "起点 {cell} 标记为已见，并加入队列。",
    ),
    "start_stack": (
        "The start, {cell}, is marked as seen and goes on the stack.",
        "起点 {cell} 标记为已见，并压入栈中。",
    ),
    "start_heap": (
        "The start, {cell}, goes into the heap with g = 0.",
        "起点 {cell} 放入堆中，g = 0。",
    ),
    "open": ("{look}: open and new. {joins}", "{look}：能走，而且没见过。{joins}"),
    "off_map": (
        "{look}: off the map, but the faulty check lets it through! {joins}",
        "{look}：已在地图之外，错误的检查却放过了它！{joins}",
    ),
    "joins_bfs": ("It is {far}, and joins the back of the queue.", "它{far}，加入队尾。"),
    "joins_dfs": (
        "It goes on the stack, and the other neighbours must wait.",
        "它被压入栈中，其余邻格只能先等着。",
    ),
    "joins_dijkstra": ("It goes into the heap with g = {g}.", "它放入堆中，g = {g}。"),
    "joins_astar": (
        "It goes into the heap with f = {g} + {h} = {f}.",
        "它放入堆中，f = {g} + {h} = {f}。",
    ),
    "joins_greedy": ("It goes into the heap with h = {h}.", "它放入堆中，h = {h}。"),
    "improved": (
        "{look}: it waits at cost {old}, but this way costs only {cost}. The cheaper route replaces the dearer one.",
        "{look}：它原先的代价是 {old}，走这边只要 {cost}。便宜的路线取代了贵的。",
    ),
    "turn_bfs": ("{cell} leaves the front of the queue, {far}.", "{cell} 从队首出队，它{far}。"),
    "turn_dfs": ("The search goes on to {cell}, the top of the stack.", "搜索走到栈顶的 {cell}。"),
    "turn_dijkstra": (
        "{cell} leaves the heap with the least cost, g = {g}.",
        "{cell} 出堆，它的代价最小，g = {g}。",
    ),
    "turn_astar": (
        "{cell} leaves the heap with the least f = {g} + {h} = {f}.",
        "{cell} 出堆，它的 f 最小，f = {g} + {h} = {f}。",
    ),
    "turn_greedy": (
        "{cell} leaves the heap with the least estimate, h = {h}.",
        "{cell} 出堆，它的估计最小，h = {h}。",
    ),
    "is_goal": ("{turn} It is the goal!", "{turn}它就是目标！"),
    "not_goal": (
        "{turn} It is not the goal, so its neighbours are next.",
        "{turn}它不是目标，接下来看它的邻格。",
    ),
    "outside": (
        "{way} {cell} is the edge: nothing may leave the map.",
        "{cell} 的{way}是边界：不能走出地图。",
    ),
    "wall": ("{look}: a wall, so it is skipped.", "{look}：是墙，跳过。"),
    "corner": (
        "{look}: the move would cut the corner of a wall, so it is skipped.",
        "{look}：这一步会擦过墙角，跳过。",
    ),
    "seen": ("{look}: already seen, so it is skipped.", "{look}：已经见过，跳过。"),
    "closed": (
        "{look}: already seen and expanded, so it is skipped.",
        "{look}：已经见过并扩展过，跳过。",
    ),
    "no_cheaper": (
        "{look}: already seen at cost {old}. This way costs {cost}, which is no cheaper.",
        "{look}：已经见过，代价是 {old}。走这边要 {cost}，并不更便宜。",
    ),
    "back": (
        "{cell} has no neighbour left to try. It comes off the stack, and the search backs up to {to}.",
        "{cell} 没有邻格可试了。它出栈，搜索退回 {to}。",
    ),
    "stack_empty": (
        "Even the start, {cell}, has no neighbour left to try. The stack is empty.",
        "连起点 {cell} 也没有邻格可试了。栈空了。",
    ),
    "brings_queue": ("{turn} It adds {cells} to the queue.", "{turn}它把 {cells} 加入队列。"),
    "brings_heap": (
        "{turn} It finds a new or cheaper way to {cells}.",
        "{turn}它为 {cells} 找到了新的或更便宜的路。",
    ),
    "brings_none": (
        "{turn} Its neighbours are all blocked or already seen.",
        "{turn}它的邻格不是走不通，就是已经见过。",
    ),
    "wave": (
        "Wave {wave} is done. The queue now holds wave {next}: {waiting:cell|cells}, {next:move|moves} from the start.",
        "第 {wave} 层扩展完了。队列里现在是第 {next} 层：共 {waiting} 格，离起点都是 {next} 步。",
    ),
    "last_wave": (
        "Wave {wave} is done and found nothing new. The queue is empty.",
        "第 {wave} 层扩展完了，没有新的格子。队列空了。",
    ),
    "round_stack": (
        "After round {round}, the search has entered {expanded:cell|cells}, and its stack is {waiting} deep.",
        "第 {round} 轮之后，搜索走进过 {expanded:,} 格，栈深 {waiting}。",
    ),
    "round_heap": (
        "After round {round}, the search has expanded {expanded:cell|cells}, with {waiting:,} waiting in the heap.",
        "第 {round} 轮之后，搜索已扩展 {expanded:,} 格，堆中还有 {waiting:,} 格。",
    ),
    "state_expanded": ("It has been expanded.", "它已被扩展。"),
    "state_queue": ("It waits in the queue.", "它正在队列中等待。"),
    "state_stack": ("It is on the stack.", "它在栈中。"),
    "state_heap": ("It waits in the heap.", "它正在堆中等待。"),
    "why_start": (
        "{cell} is the start, so its value is 0. {state}",
        "{cell} 是起点，所以它的值是 0。{state}",
    ),
    "why_value": (
        "{cell} is {far}: it was reached from {parent}, and {before} + {move} = {g}. {state}",
        "{cell} {far}：它是从 {parent} 走到的，{before} + {move} = {g}。{state}",
    ),
    "why_estimate": (
        "{text} Its estimate is h = {h}, so g + h = {f}.",
        "{text}它的估计 h = {h}，所以 g + h = {f}。",
    ),
    "why_wall": ("{cell} is a wall: no route enters it.", "{cell} 是墙：任何路线都进不去。"),
    "why_outside": (
        "{cell} is off the map, and the search has not been there.",
        "{cell} 在地图之外，搜索没有到过那里。",
    ),
    "why_not_yet": (
        "{cell} is not reached yet: no cell has looked at it and taken it in.",
        "{cell} 还没有到达：还没有哪个格子把它加进来。",
    ),
    "why_stopped": (
        "{cell} was never reached: the search stopped before it got there.",
        "{cell} 从未到达：搜索在到那里之前就停下了。",
    ),
    "why_cut_off": (
        "{cell} was never reached: no move leads there from any cell that was.",
        "{cell} 从未到达：从到过的格子都走不到它。",
    ),
    "route_back": ("Its route, backwards ({moves:move|moves})", "它的路线，从后往前（{moves} 步）"),
    "hidden": ("The order is hidden", "顺序已隐藏"),
    "some_waiting": ("The likeliest, in map order", "最有可能的几格，按位置排列"),
    "ask_queue": ("Which cell leaves the queue next?", "下一个出队的是哪一格？"),
    "ask_stack": ("Which new cell does the search enter next?", "搜索接下来会走进哪一个新格子？"),
    "ask_heap": ("Which cell leaves the heap next?", "下一个出堆的是哪一格？"),
    "because_bfs": (
        "It is {cell}: it has waited longest, and a queue is first in, first out. It is {far}.",
        "是 {cell}：它等得最久，而队列先进先出。它{far}。",
    ),
    "because_dfs": (
        "It is {cell}: the first new neighbour (up, down, left, right) of {parent}, the deepest cell that still has one.",
        "是 {cell}：{parent} 是还有新邻格的最深的格子，按上、下、左、右它排第一。",
    ),
    "because_dijkstra": (
        "It is {cell}: no waiting cell costs less than its g = {g}, and ties go to the oldest.",
        "是 {cell}：它的 g = {g} 最小；相同时取最早的。",
    ),
    "because_astar": (
        "It is {cell}: none has a smaller f than its {g} + {h} = {f}. Ties go to the least h, then the oldest.",
        "是 {cell}：它的 f = {g} + {h} = {f} 最小；相同时取 h 较小的，再取最早的。",
    ),
    "because_greedy": (
        "It is {cell}: none looks nearer than its h = {h}, and ties go to the oldest.",
        "是 {cell}：它的 h = {h} 最小；相同时取最早的。",
    ),
    "code_bfs": (
        """start|queue = [start]
end|while queue:
take|  cell = queue.pop_front()
goal|  if cell is the goal: stop
|  for next in neighbours(cell):
outside wall|    if blocked: skip
seen|    if seen: skip
add|    dist[next] = dist[cell] + 1
add|    queue.push_back(next)""",
        """start|队列 = [起点]
end|当 队列非空:
take|  当前 = 队首出队
goal|  若 当前是目标: 停止
|  对 当前的每个邻格:
outside wall|    若 走不通: 跳过
seen|    若 见过: 跳过
add|    距离[邻格] = 距离[当前] + 1
add|    邻格加入队尾""",
    ),
    "code_dfs": (
        """start|stack = [start]
end|while stack:
take|  cell = stack.top()
goal|  if cell is the goal: stop
|  next = untried neighbour
back|  if none left: stack.pop()
outside wall|  elif blocked: skip
seen|  elif seen: skip
add|  else: mark, stack.push(next)""",
        """start|栈 = [起点]
end|当 栈非空:
take|  当前 = 栈顶
goal|  若 当前是目标: 停止
|  邻格 = 下一个没试过的
back|  若 没有了: 出栈
outside wall|  否则若 走不通: 跳过
seen|  否则若 见过: 跳过
add|  否则: 标记邻格, 入栈""",
    ),
}

BEST_FIRST = (
    """start|heap = [start]
end|while heap:
take|  cell = heap.pop_least(PRIORITY)
goal|  if cell is the goal: stop
|  for next in neighbours(cell):
outside wall|    if blocked: skip
|    new = g[cell] + cost(next)
seen|    if done or no cheaper: skip
add|    g[next] = new; push(next)""",
    """start|堆 = [起点]
end|当 堆非空:
take|  当前 = 取出 PRIORITY 最小的
goal|  若 当前是目标: 停止
|  对 当前的每个邻格:
outside wall|    若 走不通: 跳过
|    新 = g[当前] + 代价(邻格)
seen|    若 已完成或不更便宜: 跳过
add|    g[邻格] = 新; 入堆""",
)
WORDS |= {
    f"code_{name}": (BEST_FIRST[0].replace("PRIORITY", key), BEST_FIRST[1].replace("PRIORITY", key))
    for name, key in {"dijkstra": "g", "astar": "g + h", "greedy": "h"}.items()
}
