"""Find the cat."""

from tui.words import Phrase
from tui.words.keys import KeyWords

OPENING = Phrase(
    "A cat is trapped at M with {hp} HP, and loses one a second. Dudu starts at D and walks one cell a second, never through a wall. Can Dudu get there in time?",
    "猫被困在 M，有 {hp} 点 HP，每秒少一点。嘟嘟从 D 出发，每秒走一格，不能穿墙。嘟嘟来得及吗？",
)
OPENING_BACKTRACKING = Phrase(
    "Backtracking tries every route from D to M and keeps the shortest. The answer is right, but watch the steps: it is stopped after {budget:,}.",
    "回溯法试遍从 D 到 M 的每条路线，留下最短的。答案是对的，但请看步数：到 {budget:,} 步就会被叫停。",
)
START = Phrase("Dudu", "嘟嘟")
OFF_MAP = Phrase("off the map", "地图之外")
GOAL = Phrase("cat", "猫")
FAR = Phrase("{cost:second|seconds} from Dudu", "离嘟嘟 {cost} 秒")
IN_TIME = Phrase(
    "In time! Dudu reaches the cat in {seconds:second|seconds}. It had {hp} HP and has {left} left, and a cat lives while its HP is not negative.",
    "来得及！嘟嘟用 {seconds} 秒赶到。猫原有 {hp} 点 HP，还剩 {left} 点；只要 HP 不是负数，猫就活着。",
)
TOO_LATE = Phrase(
    "Too late by {late:second|seconds}. The route takes {seconds}, and the cat has only {hp} HP.",
    "晚了 {late} 秒。这条路要走 {seconds} 秒，而猫只有 {hp} 点 HP。",
)
NO_WAY = Phrase(
    "No way through. Every cell that Dudu can reach has been tried, and the cat is in none of them.",
    "无路可走。嘟嘟能到的格子都试过了，猫不在其中。",
)
NOT_SHORTEST = Phrase(
    "{text} But the shortest route takes only {shortest}.", "{text}可是最短的路只要 {shortest} 秒。"
)
GIST_IN_TIME = Phrase("in time, {seconds:second|seconds}", "来得及，{seconds} 秒")
GIST_TOO_LATE = Phrase("too late by {late}", "晚了 {late} 秒")
GIST_NO_WAY = Phrase("no way through", "无路可走")
ANOTHER_ROUTE = Phrase(
    "Route number {number} reaches the cat, in {seconds:second|seconds}. The best so far is {best}, but there may be a better, so the search goes on.",
    "第 {number} 条路线到了猫身边，用时 {seconds} 秒。目前最好是 {best} 秒，但也许还有更好的，所以继续。",
)
UNMARKED = Phrase(
    "The search backs out of {cell} and unmarks it, so every other route will go through it all over again.",
    "搜索退出 {cell} 并撤销标记，于是别的路线还会把它重新走一遍。",
)
ON_ROUTE = Phrase(
    "{cell} is already on this route, so it is skipped.", "{cell} 已经在这条路线上，跳过。"
)
GAVE_UP = Phrase(
    "Stopped at the budget of {budget:,} steps, with routes still untried. The best so far is {best}, but it cannot know that nothing beats that.",
    "到了 {budget:,} 步的上限，只好停下，还有路线没试完。目前最好是 {best} 秒，但它无法确定没有更好的。",
)
GAVE_UP_EMPTY = Phrase(
    "Stopped at the budget of {budget:,} steps, before it had found any route.",
    "到了 {budget:,} 步的上限，只好停下，此时连一条路线都还没找到。",
)
OVER_BUDGET = Phrase(
    "This map shows how slow it is: over {budget:,} steps, where breadth-first takes {bfs:,}.",
    "这张地图显出了它有多慢：超过 {budget:,} 步，而广度优先只要 {bfs:,} 步。",
)
WITHIN_BUDGET = Phrase(
    "This map does not expose it: {steps:,} steps against breadth-first's {bfs:,} would still pass.",
    "这张地图没有暴露错误：{steps:,} 步（广度优先 {bfs:,} 步）仍能通过。",
)
STOPPED = Phrase(
    "Backtracking was stopped at its budget of {budget:,} steps.",
    "回溯到了 {budget:,} 步的上限，被叫停了。",
)
TOO_SMALL = Phrase(
    "On a map this small backtracking still finishes, so a weak test would pass it.",
    "地图这么小，回溯还算得完，所以太弱的测试会放过它。",
)
ASK_NUMBER = Phrase("The cat's HP", "猫的 HP")
EDITING = Phrase(
    "What if? Move with the arrows. Space builds or removes a wall, s moves Dudu, g moves the cat, + and - change the HP.",
    "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动嘟嘟，g 移动猫，+ 和 - 改变 HP。",
)
RIGHTLY_NO_WAY = Phrase(
    "The search reports no way through, and there is none.", "搜索报告无路可走，事实也是如此。"
)
MISSED = Phrase(
    "The search reports no way through. But there is one, of {seconds:second|seconds}.",
    "搜索报告无路可走。可是有一条路，要走 {seconds} 秒。",
)
MORE_HP = KeyWords(Phrase("Raise the cat's HP", "增大猫的 HP"), Phrase("HP", "HP"))
LESS_HP = KeyWords(Phrase("Lower the cat's HP", "减小猫的 HP"))
TYPE_HP = KeyWords(Phrase("Type the cat's HP", "输入猫的 HP"))
SECONDS = Phrase("seconds", "秒数")
SECONDS_IN_TIME = Phrase("seconds: in time", "秒：来得及")
SECONDS_TOO_LATE = Phrase("seconds: too late", "秒：晚了")
SECONDS_SO_FAR = Phrase("seconds, the best so far", "秒：目前最好")
