"""Find the cat."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "title": ("Find the cat", "找猫猫"),
    "story": (
        "Dudu must reach the cat before its HP runs out.",
        "嘟嘟要在猫的 HP 耗尽之前赶到它身边。",
    ),
    "opening": (
        "A cat is trapped at M with {hp} HP, and loses one a second. Dudu starts at D and walks one cell a second, never through a wall. Can Dudu get there in time?",
        "猫被困在 M，有 {hp} 点 HP，每秒少一点。嘟嘟从 D 出发，每秒走一格，不能穿墙。嘟嘟来得及吗？",
    ),
    "opening_backtracking": (
        "Backtracking tries every route from D to M and keeps the shortest. The answer is right, but watch the steps: it is stopped after {budget:,}.",
        "回溯法试遍从 D 到 M 的每条路线，留下最短的。答案是对的，但请看步数：到 {budget:,} 步就会被叫停。",
    ),
    "start": ("Dudu", "嘟嘟"),
    "off_map": ("off the map", "地图之外"),
    "goal": ("cat", "猫"),
    "far": ("{cost:second|seconds} from Dudu", "离嘟嘟 {cost} 秒"),
    "in_time": (
        "In time! Dudu reaches the cat in {seconds:second|seconds}. It had {hp} HP and has {left} left, and a cat lives while its HP is not negative.",
        "来得及！嘟嘟用 {seconds} 秒赶到。猫原有 {hp} 点 HP，还剩 {left} 点；只要 HP 不是负数，猫就活着。",
    ),
    "too_late": (
        "Too late by {late:second|seconds}. The route takes {seconds}, and the cat has only {hp} HP.",
        "晚了 {late} 秒。这条路要走 {seconds} 秒，而猫只有 {hp} 点 HP。",
    ),
    "no_way": (
        "No way through. Every cell that Dudu can reach has been tried, and the cat is in none of them.",
        "无路可走。嘟嘟能到的格子都试过了，猫不在其中。",
    ),
    "not_shortest": (
        "{text} But the shortest route takes only {shortest}.",
        "{text}可是最短的路只要 {shortest} 秒。",
    ),
    "gist_in_time": ("in time, {seconds:second|seconds}", "来得及，{seconds} 秒"),
    "gist_too_late": ("too late by {late}", "晚了 {late} 秒"),
    "gist_no_way": ("no way through", "无路可走"),
    "gist_gave_up": ("stopped unfinished", "未完即被叫停"),
    "name_off-by-one": ("off by one", "边界差一"),
    "name_first-route": ("first route found", "取第一条路"),
    "name_backtracking": ("backtracking", "回溯"),
    "about_off-by-one": ("the bounds check lets Dudu step off the map", "边界检查让嘟嘟走出了地图"),
    "about_first-route": (
        "takes depth-first's first route for the shortest",
        "把深度优先找到的第一条路当成最短的",
    ),
    "about_backtracking": (
        "tries every route: right, but far too slow",
        "试遍所有路线：对，但太慢",
    ),
    "another_route": (
        "Route number {number} reaches the cat, in {seconds:second|seconds}. The best so far is {best}, but there may be a better, so the search goes on.",
        "第 {number} 条路线到了猫身边，用时 {seconds} 秒。目前最好是 {best} 秒，但也许还有更好的，所以继续。",
    ),
    "unmarked": (
        "The search backs out of {cell} and unmarks it, so every other route will go through it all over again.",
        "搜索退出 {cell} 并撤销标记，于是别的路线还会把它重新走一遍。",
    ),
    "on_route": (
        "{cell} is already on this route, so it is skipped.",
        "{cell} 已经在这条路线上，跳过。",
    ),
    "gave_up": (
        "Stopped at the budget of {budget:,} steps, with routes still untried. The best so far is {best}, but it cannot know that nothing beats that.",
        "到了 {budget:,} 步的上限，只好停下，还有路线没试完。目前最好是 {best} 秒，但它无法确定没有更好的。",
    ),
    "gave_up_empty": (
        "Stopped at the budget of {budget:,} steps, before it had found any route.",
        "到了 {budget:,} 步的上限，只好停下，此时连一条路线都还没找到。",
    ),
    "over_budget": (
        "This map exposes the mistake: over {budget:,} steps, where breadth-first takes {bfs:,}.",
        "这张地图暴露了错误：超过 {budget:,} 步，而广度优先只要 {bfs:,} 步。",
    ),
    "within_budget": (
        "This map does not expose it: {steps:,} steps against breadth-first's {bfs:,} would still pass.",
        "这张地图没有暴露错误：{steps:,} 步（广度优先 {bfs:,} 步）仍能通过。",
    ),
    "stopped": (
        "Backtracking was stopped at its budget of {budget:,} steps.",
        "回溯到了 {budget:,} 步的上限，被叫停了。",
    ),
    "too_small": (
        "This map is too small to expose backtracking: a weak test.",
        "这张地图太小，暴露不了回溯的问题：测试太弱。",
    ),
    "ask_number": ("The cat's HP", "猫的 HP"),
    "editing": (
        "What if? Move with the arrows. Space builds or removes a wall, s moves Dudu, g moves the cat, + and - change the HP.",
        "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动嘟嘟，g 移动猫，+ 和 - 改变 HP。",
    ),
    "code_off-by-one": (
        """start|queue = [start]
end|while queue:
take|  cell = queue.pop_front()
goal|  if cell is the goal: stop
|  for next in neighbours(cell):
outside|    if not -1 <= next <= n: skip
wall seen|    if wall or seen: skip
add|    dist[next] = dist[cell] + 1
add|    queue.push_back(next)""",
        """start|队列 = [起点]
end|当 队列非空:
take|  当前 = 队首出队
goal|  若 当前是目标: 停止
|  对 当前的每个邻格:
outside|    若非 -1 <= 邻格 <= n: 跳过
wall seen|    若 是墙或见过: 跳过
add|    距离[邻格] = 距离[当前] + 1
add|    邻格加入队尾""",
    ),
    "code_backtracking": (
        """start|stack = [start]
end|while stack:
take|  cell = stack.top()
goal|  if the goal: keep the best
|  next = untried neighbour
back|  if none left: pop, unmark
outside wall|  elif blocked: skip
seen|  elif marked: skip
add|  else: mark, stack.push(next)""",
        """start|栈 = [起点]
end|当 栈非空:
take|  当前 = 栈顶
goal|  若 是目标: 记下最短的
|  邻格 = 下一个没试过的
back|  若 没有了: 出栈, 撤销标记
outside wall|  否则若 走不通: 跳过
seen|  否则若 有标记: 跳过
add|  否则: 标记邻格, 入栈""",
    ),
}
