"""Any maze."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "title": ("Maze", "迷宫"),
    "story": (
        "Find a way through any map, by five different searches.",
        "用五种不同的搜索，走出任何一张地图。",
    ),
    "opening": (
        "Find a way from S at {start} to {goal}. {how}",
        "找一条从 {start} 的 S 到{goal}的路。{how}",
    ),
    "one_goal": ("G at {cell}", " {cell} 的 G "),
    "goals": ("any of {count:,} goals", " {count:,} 个目标中任何一个"),
    "all_walls": (
        "This map is all walls: there is nowhere to start.",
        "这张地图全是墙：无处出发。",
    ),
    "start": ("start", "起点"),
    "goal": ("goal", "目标"),
    "diagonal": ("diagonals", "可斜走"),
    "far": ("at cost {cost}", "的代价是 {cost}"),
    "found": (
        "Found: a route of {moves:move|moves} that costs {cost}, after expanding {expanded:cell|cells}.",
        "找到了：路线共 {moves:,} 步，代价 {cost}，扩展了 {expanded:,} 格。",
    ),
    "cheapest": ("{text} No route is cheaper.", "{text}没有更便宜的路线。"),
    "no_promise": (
        "{text} This search does not promise the cheapest.",
        "{text}这种搜索不保证代价最小。",
    ),
    "dearer": (
        "{text} But the cheapest route costs only {best}.",
        "{text}可是最便宜的路线只要 {best}。",
    ),
    "lucky": (
        "{text} That is the cheapest, though this search does not promise it.",
        "{text}这恰好是最便宜的，但这种搜索并不保证。",
    ),
    "no_path": (
        "No path. The search expanded all it could reach, {expanded:cell|cells}, and met no goal.",
        "无路可走。能到的 {expanded:,} 格都扩展过了，没有遇到目标。",
    ),
    "gist_found": ("cost {cost}", "代价 {cost}"),
    "gist_no_path": ("no path", "无路可走"),
    "ask_value": ("The cost of entering {cell}", "进入 {cell} 的代价"),
    "editing": (
        "What if? Move with the arrows. Space builds or removes a wall, s moves the start, g the goal, a number sets the cost, / allows diagonals.",
        "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动起点，g 移动目标，数字设定代价，/ 允许斜走。",
    ),
}
