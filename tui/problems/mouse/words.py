"""Mouse."""

from tui.words import Phrase
from tui.words.keys import KeyWords

OPENING = Phrase(
    "Cici starts at (0,0) and must reach the river, the last row. A move costs {k}; she must arrive with more than 0, then eats the cheese. Of each river cell's best energy, which is the least?",
    "Cici 从 (0,0) 出发，要到最后一行的河边。每走一步消耗 {k}；到达时能量必须大于 0，才能吃那里的奶酪。河边各格的最佳能量中，最小的是多少？",
)
MOVES = Phrase("Her four moves", "她的四种走法")
MOVE = Phrase("{down} down, {right} right", "下 {down} 格，右 {right} 格")
SOURCES = Phrase("Into {cell}, cheese {cheese}", "进入 {cell}，奶酪 {cheese}")
NOT_REACHED = Phrase("not reached", "未到达")
THE_RIVER = Phrase("The river", "河边")
CHEESE = Phrase("cheese", "奶酪")
ENERGY = Phrase("energy", "能量")
RIVER = Phrase("river", "河边")
WINNER = Phrase("best way", "最佳来源")
STARVED = Phrase("starved", "饿倒")
NO_WAY_IN = Phrase("no way in", "无路可进")
REACHED = Phrase("reached", "已到达")
STARTS = Phrase(
    "Cici starts at {cell}, and its cheese is her energy: {energy}.",
    "Cici 从 {cell} 出发，那里的奶酪就是她的能量：{energy}。",
)
DEAD_SOURCE = Phrase(
    "She never reaches {source}, so it offers {cell} nothing.",
    "她到不了 {source}，所以没法从那里走到 {cell}。",
)
STARVES = Phrase(
    "From {source} she would arrive with {arrival} ({energy} − {k}). She needs more than 0 to eat, so this way into {cell} is fatal.",
    "从 {source} 过来，她到达时能量是 {arrival}（{energy} − {k}）。能量大于 0 才能吃，所以这样进入 {cell} 会饿倒。",
)
EATS_ANYWAY = Phrase(
    "From {source} she arrives with 0, and should be lost. The faulty test lets her eat: {sum}.",
    "从 {source} 过来，她到达时能量是 0，本该饿倒。错误的判断却让她吃了：{sum}。",
)
LEADS = Phrase(
    "From {source} she arrives with {arrival} and eats: {sum}. That is the best way into {cell} so far.",
    "从 {source} 过来，到达时剩 {arrival}，再吃奶酪：{sum}。这是目前进入 {cell} 的最佳走法。",
)
TRAILS = Phrase(
    "From {source} she would have {sum}, which is no better than the best way into {cell} so far.",
    "从 {source} 过来是 {sum}，不比目前进入 {cell} 的最佳走法更好。",
)
SETTLED = Phrase(
    "The best energy at {cell} is {energy}, by way of {source}: {sum}.",
    "{cell} 的最佳能量是 {energy}，来自 {source}：{sum}。",
)
POISONED = Phrase(
    "The cheese at {cell} is {cheese}, and leaves her with nothing: it counts as not reached.",
    "{cell} 的奶酪是 {cheese}，吃完能量就没了：算作未到达。",
)
ALL_STARVE = Phrase(
    "{cell} is not reached: by every way in, she would arrive with 0 or less, and starve.",
    "{cell} 到不了：无论从哪里来，到达时能量都不大于 0，她会饿倒。",
)
NOTHING_LEADS = Phrase(
    "{cell} is not reached: nothing leads to it, for she reaches none of its sources.",
    "{cell} 到不了：它的来源她一个也到不了，无路可进。",
)
ROW_DONE = Phrase(
    "Row {row} is settled: she reaches {reached:cell|cells} out of {cells}, with energy up to {most}.",
    "第 {row} 行算完了：{cells} 格中她能到 {reached} 格，能量最多 {most}。",
)
ROW_LOST = Phrase(
    "Row {row} is settled: she can reach none of its cells.", "第 {row} 行算完了：她一格也到不了。"
)
LEAST_OF_ALL = Phrase(
    "She can reach the whole river. The least of its best energies is {energy}, at {cell}, by the route drawn.",
    "河边每一格她都能到。各格最佳能量中最小的是 {cell} 的 {energy}，路线如图。",
)
LEAST_OF_SOME = Phrase(
    "Of her best energies at the river, the least is {energy}, at {cell}. She cannot reach {missed} of its {cells} cells, and those do not count.",
    "河边最小的最佳能量是 {cell} 的 {energy}，路线如图。{cells} 格中有 {missed} 格她到不了，不算在内。",
)
SPOILED = Phrase(
    "This solution takes the least of the whole river, and finds the 0 that the table still holds at {cell}, a cell that she never reached.",
    "这个解法在整条河里取最小值，结果取到了表中 {cell} 留着的 0，而她从未到过那一格。",
)
LOST = Phrase(
    "What a pity: she cannot reach any cell of the river alive.",
    "真可惜：河边的格子她一个也不能活着到达。",
)
GIST_REACHED = Phrase("least energy {energy}", "最小能量 {energy}")
GIST_LOST = Phrase("she is lost", "她到不了河边")
WHY_OFF_FIELD = Phrase(
    "{cell} is not part of the field: its row is shorter.", "{cell} 不在场地上：这一行没那么长。"
)
WHY_NOT_YET = Phrase(
    "{cell} has cheese {cheese} and no energy yet: the table is filled row by row, from the left.",
    "{cell} 的奶酪是 {cheese}，还没有能量值：表是逐行从左往右填的。",
)
ASK = Phrase(
    "What is the best energy at {cell}? Its sources hold {energies}; a move costs {k}, and the cheese is {cheese}. Say 0 if she is lost.",
    "{cell} 的最佳能量是多少？来源的能量是 {energies}；每步消耗 {k}，奶酪是 {cheese}。到不了就答 0。",
)
ASK_NO_SOURCE = Phrase(
    "What is the best energy at {cell}? She reaches none of its sources, and the cheese is {cheese}. Say 0 if she is lost.",
    "{cell} 的最佳能量是多少？它的来源她都到不了，奶酪是 {cheese}。到不了就答 0。",
)
ASK_VALUE = Phrase("The cheese at {cell}", "{cell} 的奶酪")
ASK_NUMBER = Phrase("The cost of a move, k", "每步的消耗 k")
ASK_SIZE = Phrase("The size as n by m, such as 4x2", "尺寸 n 乘 m，例如 4x2")
EDITING = Phrase(
    "What if? Move with the arrows. A number or Enter sets the cheese, + and - change k, x changes the size.",
    "如果……会怎样？方向键移动。数字或回车设定奶酪，+ 和 - 改变 k，x 改变尺寸。",
)
SETTLED_PLAINLY = Phrase("The best energy at {cell} is {energy}.", "{cell} 的最佳能量是 {energy}。")
TYPE_CHEESE = KeyWords(Phrase("Set the cell's cheese", "设定格子的奶酪"), Phrase("cheese", "奶酪"))
MORE_K = KeyWords(Phrase("Raise the cost of a move, k", "增大每步的消耗 k"), Phrase("k", "k"))
LESS_K = KeyWords(Phrase("Lower k", "减小 k"))
TYPE_K = KeyWords(Phrase("Type k", "输入 k"))
LEAST_ENERGY = Phrase("least energy", "最小能量")
