"""The rules on a worksheet, which must be enough to do it by."""

from solvers.settings import Heuristic
from tui.words import Phrase

CAT = Phrase(
    "Dudu, at D, must reach the goal: the cat, at M. A move costs 1 second, and may not be diagonal, enter a dark cell or leave the map. A cell is (row, column).",
    "嘟嘟从 D 出发，目标是 M 处的猫。每步的代价是 1 秒，不能斜走，不能走进深色格子，也不能走出地图。格子写作 (行,列)。",
)
CAT_OUTPUT = Phrase(
    "The cat has {hp} HP, and loses 1 a second. The output is the seconds of the route found, if they are at most {hp}; otherwise, or with no route, it is “{failure}”.",
    "猫有 {hp} 点 HP，每秒减 1。找到的路线不超过 {hp} 秒就输出秒数；超过或没有路线则输出“{failure}”。",
)
MAZE = Phrase(
    "Find a route from a start, S, to a goal, G, without entering a dark cell or leaving the map. The output is the cost of the route found, or “no path”. A cell is (row, column).",
    "找一条从起点 S 到目标 G 的路线，不能走进深色格子，也不能走出地图。输出所找到路线的代价，没有路线则输出“no path”。格子写作 (行,列)。",
)
UNIT_COSTS = Phrase("A straight move costs 1.", "直走一步的代价是 1。")
COSTS = Phrase(
    "A straight move costs the number in the cell that it enters.",
    "直走一步的代价是所进入格子里的数。",
)
NO_DIAGONALS = Phrase("There are no diagonal moves.", "不能斜走。")
DIAGONALS = Phrase("A diagonal move costs √2 times as much.", "斜走的代价是直走的 √2 倍。")
KEEP_CORNERS = Phrase(
    "It may not cut a corner: both cells beside it must be open.",
    "斜走不能擦过墙角：两侧的格子都必须能走。",
)
CUT_CORNERS = Phrase(
    "It may cut corners: only the cell that it enters must be open.",
    "斜走可以擦过墙角：只要进入的格子能走即可。",
)
ORDER = Phrase("Look at the neighbours in this order: {ways}.", "按这个顺序看邻格：{ways}。")
SLANTED_WAYS = (
    Phrase("up-left", "左上"),
    Phrase("up-right", "右上"),
    Phrase("down-left", "左下"),
    Phrase("down-right", "右下"),
)
STARTS_TOGETHER = Phrase(
    "All the starts join at the beginning, with g = 0, in this order: {cells}.",
    "所有起点一开始就按这个顺序加入，g = 0：{cells}。",
)
STARTS_IN_TURN = Phrase(
    "No move enters a start. When the stack is empty, go on from the next of them: {cells}.",
    "任何一步都不走进起点。栈空时从下一个起点继续：{cells}。",
)
GOALS_TOGETHER = Phrase(
    "The goals join their queue in this order: {cells}.", "各目标按这个顺序入队：{cells}。"
)
ROUNDING = Phrase(
    "Write numbers to two decimals, but work with exact ones: √2 ≈ 1.4142.",
    "数值写到两位小数，但要按精确值计算：√2 ≈ 1.4142。",
)

QUEUE = Phrase(
    "A queue begins with the start. Each turn, take the cell at its front.",
    "队列一开始只有起点。每一轮取出队首的格子。",
)
STACK = Phrase(
    "A stack begins with the start. Each turn, take the cell at its top.",
    "栈里一开始只有起点。每一轮取出栈顶的格子。",
)
LEAST_G = Phrase(
    "The start waits first. Each turn, take the waiting cell with the least cost so far, g.",
    "起点最先等待。每一轮取出已花代价 g 最小的等待格。",
)
LEAST_F = Phrase(
    "The start waits first. Each turn, take the waiting cell with the least f = g + {times}h, where g is its cost so far.",
    "起点最先等待。每一轮取出 f = g + {times}h 最小的等待格，其中 g 是已花代价。",
)
LEAST_H = Phrase(
    "The start waits first. Each turn, take the waiting cell with the least h.",
    "起点最先等待。每一轮取出 h 最小的等待格。",
)
STOP_AT_GOAL = Phrase(
    "Stop when the cell taken is a goal, without looking at its neighbours, or when none is left to take.",
    "取出的是目标就停止，不再看它的邻格；无格可取时也停止。",
)
MARK_AND_QUEUE = Phrase(
    "Each open neighbour that has never been in the queue joins its back.",
    "能走且从未入队的邻格依次加入队尾。",
)
MARK_AND_PUSH = Phrase(
    "Push each open neighbour that has never been on the stack, so that the last is on top.",
    "能走且从未入栈的邻格依次压栈，最后压入的在栈顶。",
)
RELAX = Phrase(
    "Each open neighbour that is new begins to wait. One that already waits gets a new entry in place of its old one only if this way is strictly cheaper. A cell that has been taken never waits again.",
    "能走的新邻格加入等待。已在等待的邻格，只有这条路严格更便宜时才用新记录替换旧记录。取出过的格子不再加入。",
)
AGE = Phrase("A cell's age counts from its latest entry.", "早晚按格子最近一次加入或替换的时刻算。")
GO_DEEP = Phrase(
    "The stack is the route so far. Enter the start. From the top cell, enter (mark and push) its next open neighbour that is not marked; if it has none left to try, back out (pop).",
    "栈就是目前的路线。先走进起点。从栈顶的格子走进（标记并压栈）它下一个能走且未标记的邻格；没有可试的邻格就回退（出栈）。",
)
STAY_MARKED = Phrase(
    "A mark stays for good. Stop on entering a goal, or when the stack is empty.",
    "标记不会撤销。走进目标或栈空时停止。",
)
UNMARK = Phrase(
    "Backing out of a cell takes its mark away. On entering the goal, keep the route if it is shorter than any before, and back out at once. Stop only when the stack is empty.",
    "回退时撤销该格的标记。走进目标时，若路线比以前的都短就记下，然后立即回退。栈空时才停止。",
)
DEEPEN = Phrase(
    "Search in rounds, with a limit of 0 moves, then 1, 2 and so on. Each round forgets all, and enters the start. From the top of the stack, enter (push) the next open neighbour that is new in this round, or is now reached by fewer moves. At the limit, or with no neighbour left to try, back out (pop). Stop on entering a goal, or after a round that reaches no more cells than the one before.",
    "分轮搜索，步数上限依次为 0、1、2……每一轮都清空记录，先走进起点。从栈顶走进（压栈）下一个能走的邻格，它须是本轮没到过的，或这次步数更少的。到了上限或没有可试的邻格就回退（出栈）。走进目标时停止；某一轮到达的格子不比上一轮多时也停止。",
)
BOTH_ENDS = Phrase(
    "One queue begins with the start, and another with the goal. They take turns, the start's first, each for a whole wave: the cells that it holds as its turn begins. Take the front cell; each open neighbour that neither side has seen joins the back of that queue. Stop at once at a neighbour that the other side has seen (they meet), or when a wave leaves its queue empty. On the goal's side, g is the cost of going from the cell to the goal.",
    "一个队列从起点开始，另一个从目标开始。两侧轮流，起点一侧先来，每次扩展一整层，即轮到它时队列中已有的格子。取出队首，能走且两侧都没见过的邻格加入这一侧的队尾。遇到另一侧见过的邻格（相遇）立即停止；扩展完一层后队列为空也停止。在目标一侧，g 是从该格走到目标的代价。",
)
OFF_THE_MAP = Phrase(
    "The mistake: the dotted ring of cells outside the map counts as open.",
    "错误在于：地图外那一圈虚线格子也算能走。",
)
MARK_LATE = Phrase(
    "The mistake: each open neighbour that has not yet been taken joins the back, even if it already waits, and every entry has its turn. The route goes by the cell that first queued each one.",
    "错误在于：能走且还没取出过的邻格都加入队尾，即使它已在队列中；每条记录都要取出并扩展。路线按最先让每格入队的格子回溯。",
)
NO_MARKS = Phrase(
    "The mistake: every open neighbour joins the back, even if it has been there before. Each entry keeps its own route.",
    "错误在于：所有能走的邻格都加入队尾，即使以前入过队。每条记录带着自己的路线。",
)
STOP_AT_PUSH = Phrase(
    "The mistake: stop the moment that a goal begins to wait. Stop too if no cell waits.",
    "错误在于：目标一加入等待就立即停止。没有格子等待时也停止。",
)
FOLLOW_THE_CODE = Phrase("Follow the code below.", "按下面的代码执行。")

ESTIMATE = Phrase(
    "For a cell r rows and c columns from the goal, the estimate h is {distance}, whatever walls lie between.",
    "与目标相差 r 行、c 列的格子，估计值 h 是{distance}，不考虑墙。",
)
DISTANCES = {
    Heuristic.MANHATTAN: Phrase("the Manhattan distance, r + c", "曼哈顿距离 r + c"),
    Heuristic.OCTILE: Phrase(
        "the octile distance, max(r, c) + (√2 − 1)·min(r, c)",
        "八方向距离 max(r, c) + (√2 − 1)·min(r, c)",
    ),
    Heuristic.EUCLIDEAN: Phrase("the Euclidean distance, √(r² + c²)", "欧氏距离 √(r² + c²)"),
    Heuristic.CHEBYSHEV: Phrase("the Chebyshev distance, max(r, c)", "切比雪夫距离 max(r, c)"),
}
NEAREST_GOAL = Phrase("Use the goal that gives the least.", "取各目标中最小的值。")
TIMES_LEAST = Phrase(
    "Multiply it by {least}, the least cost of a cell.", "再乘以格子的最小代价 {least}。"
)
NO_ESTIMATE = Phrase("The estimate h is 0 in every cell.", "每一格的估计值 h 都是 0。")

DOCTOR = Phrase(
    "A car sets off from S. For each reported direction, in order, it goes at least one cell that way, and as many more as it likes, but never into a dark cell or off the map. Where can it be at the end? A cell is (row, column).",
    "汽车从 S 出发，依次沿报告的每个方向至少走一格，也可以走任意多格，但不能走进深色格子，也不能走出地图。它最后可能在哪里？格子写作 (行,列)。",
)
REPORT = Phrase(
    "The report: {ways}. NORTH is up, and EAST is to the right.",
    "报告的方向：{ways}。NORTH 向上，SOUTH 向下，WEST 向左，EAST 向右。",
)
SWEEP = Phrase(
    "At first the only position is S. For each direction, slide every position that way until it is blocked. The cells slid onto are the new positions: an old one stays only if another slides onto it.",
    "一开始唯一的位置是 S。对每个方向，把每个位置沿该方向一直滑到受阻。滑到过的格子就是新的位置；旧位置只有被别的位置滑到才保留。",
)
MAY_STAY = Phrase(
    "At first the only position is S. For each direction, slide every position that way until it is blocked, and add the cells slid onto. The mistake: every old position stays too.",
    "一开始唯一的位置是 S。对每个方向，把每个位置沿该方向一直滑到受阻，加入滑到过的格子。错误在于：旧位置也全部保留。",
)
STAMPS = Phrase(
    "A wall holds −2, road −1 and S 0. For direction number p, scan row by row, from left to right. From each cell that holds p − 1, stamp p over every cell that way, up to a wall or the edge. The positions are then the cells that hold p.",
    "墙记 −2，路记 −1，S 记 0。对第 p 个方向，从上到下、从左到右扫描。从每个记着 p − 1 的格子出发，把该方向上的每一格都改记为 p，直到墙或边界。此时记着 p 的格子就是可能的位置。",
)
ANY_ORDER = Phrase(
    "The mistake: search breadth-first, as if the order did not matter. A queue begins with S. Take its front cell, and look one cell each way: {ways}. Each open cell that has never been in the queue joins its back, at a cost of 1 more. When the queue is empty, every cell taken counts as a position.",
    "错误在于：不顾顺序，直接做广度优先搜索。队列一开始只有 S。取出队首，依次朝这些方向各看一格：{ways}。能走且从未入队的格子加入队尾，代价加 1。队列为空时，取出过的格子都算可能的位置。",
)

MOUSE = Phrase(
    "Cici starts at (0,0), with that cheese as her energy, and must reach the river, which is the last row. A cell is (row, column).",
    "Cici 从 (0,0) 出发，初始能量就是那一格的奶酪，她要走到最后一行的河边。格子写作 (行,列)。",
)
LEAPS = Phrase(
    "She has four moves: 1 down; 1 right; 1 down and 2 right; 2 down and 1 right. A move must land on a cell, and costs k = {k} energy. She may move along the river.",
    "她有四种走法：下 1；右 1；下 1 右 2；下 2 右 1。每步必须落在格子上，消耗 k = {k} 点能量。她可以沿着河走。",
)
ARRIVE_ALIVE = Phrase(
    "She must arrive with more than 0. Then she gains the cell's cheese, and must still have more than 0.",
    "到达时能量必须大于 0，然后加上这一格的奶酪，加完仍须大于 0。",
)
ARRIVE_WITH_ZERO = Phrase(
    "The mistake: she may arrive with exactly 0, though not with less. Then she gains the cell's cheese, and must have more than 0.",
    "错误在于：到达时能量恰好为 0 也可以（但不能小于 0）。然后加上这一格的奶酪，加完须大于 0。",
)
PULL = Phrase(
    "Go row by row, from left to right. Of the cells from which one move lands here, take the greatest energy, and subtract {k}. If she may arrive with that, add this cell's cheese.",
    "从上到下、从左到右逐格计算。在一步能到这一格的各格中取最大的能量，减去 {k}；如果这样可以到达，再加上这一格的奶酪。",
)
PUSH = Phrase(
    "Every cell but (0,0) begins at 0. Go row by row, from left to right. A cell with more than {k} makes an offer along each move: its energy − {k} + the target's cheese. The target keeps the greater of that and what it holds.",
    "除 (0,0) 外每格先记 0。从上到下、从左到右逐格处理。能量大于 {k} 的格子沿每种走法推出一个值：自己的能量 − {k} + 目标格的奶酪。目标格保留它与原值中较大的。",
)
LEAST_REACHED = Phrase(
    "The output is the least energy in the river cells that she can reach, or “{failure}” if she can reach none.",
    "输出她能到达的河边格子中最小的能量；一格也到不了则输出“{failure}”。",
)
LEAST_OF_ALL = Phrase(
    "The mistake: the output is the least number in the whole river, 0 included, or “{failure}” if all are 0.",
    "错误在于：输出整条河中最小的数，0 也算在内；全是 0 则输出“{failure}”。",
)
