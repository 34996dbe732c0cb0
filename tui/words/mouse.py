"""Mouse."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "title": ("Mouse", "老鼠"),
    "story": (
        "Cici must reach the river on the cheese that she finds.",
        "Cici 要靠沿路的奶酪走到河边。",
    ),
    "opening": (
        "Cici starts at (0,0) and must reach the river, the last row. A move costs {k}; she must arrive with more than 0, then eats the cheese. Of each river cell's best energy, which is the least?",
        "Cici 从 (0,0) 出发，要到最后一行的河边。每走一步消耗 {k}；到达时能量必须大于 0，才能吃那里的奶酪。河边各格的最佳能量中，最小的是多少？",
    ),
    "name_table": ("dynamic programming", "动态规划"),
    "name_whole-river": ("whole river", "整条河都算"),
    "name_eat-at-zero": ("eats at 0", "能量为 0 也吃"),
    "about_table": ("each cell asks its four sources", "每一格询问它的四个来源"),
    "about_whole-river": (
        "counts river cells that she never reached",
        "把她到不了的河边格子也算上",
    ),
    "about_eat-at-zero": ("lets her eat when she arrives with 0", "到达时能量为 0 也让她吃"),
    "moves": ("Her four moves", "她的四种走法"),
    "move": ("{down} down, {right} right", "下 {down} 格，右 {right} 格"),
    "sources": ("Ways into {cell}, cheese {cheese}", "进入 {cell} 的走法，奶酪 {cheese}"),
    "off_field": ("off the field", "在场地之外"),
    "not_reached": ("not reached", "未到达"),
    "the_river": ("The river (– is not reached)", "河边（– 表示到不了）"),
    "cheese": ("cheese", "奶酪"),
    "energy": ("energy", "能量"),
    "river": ("river", "河边"),
    "winner": ("best way", "最佳来源"),
    "starved": ("starved", "饿倒"),
    "no_way_in": ("no way in", "无路可进"),
    "reached": ("reached", "已到达"),
    "starts": (
        "Cici starts at {cell}, and its cheese is her energy: {energy}.",
        "Cici 从 {cell} 出发，那里的奶酪就是她的能量：{energy}。",
    ),
    "dead_source": (
        "She never reaches {source}, so it offers {cell} nothing.",
        "她到不了 {source}，所以没法从那里走到 {cell}。",
    ),
    "starves": (
        "From {source} she would arrive with {arrival} ({energy} − {k}). She needs more than 0 to eat, so this way into {cell} is fatal.",
        "从 {source} 过来，她到达时能量是 {arrival}（{energy} − {k}）。能量大于 0 才能吃，所以这样进入 {cell} 会饿倒。",
    ),
    "eats_anyway": (
        "From {source} she arrives with 0, and should be lost. The faulty test lets her eat: {sum}.",
        "从 {source} 过来，她到达时能量是 0，本该饿倒。错误的判断却让她吃了：{sum}。",
    ),
    "leads": (
        "From {source} she arrives with {arrival} and eats: {sum}. That is the best way into {cell} so far.",
        "从 {source} 过来，到达时剩 {arrival}，再吃奶酪：{sum}。这是目前进入 {cell} 的最佳走法。",
    ),
    "trails": (
        "From {source} she would have {sum}, which is no better than the best way into {cell} so far.",
        "从 {source} 过来是 {sum}，不比目前进入 {cell} 的最佳走法更好。",
    ),
    "settled": (
        "The best energy at {cell} is {energy}, by way of {source}: {sum}.",
        "{cell} 的最佳能量是 {energy}，来自 {source}：{sum}。",
    ),
    "poisoned": (
        "The cheese at {cell} is {cheese}, and leaves her with nothing: it counts as not reached.",
        "{cell} 的奶酪是 {cheese}，吃完能量就没了：算作未到达。",
    ),
    "all_starve": (
        "{cell} is not reached: by every way in, she would arrive with 0 or less, and starve.",
        "{cell} 到不了：无论从哪里来，到达时能量都不大于 0，她会饿倒。",
    ),
    "nothing_leads": (
        "{cell} is not reached: nothing leads to it, for she reaches none of its sources.",
        "{cell} 到不了：它的来源她一个也到不了，无路可进。",
    ),
    "row_done": (
        "Row {row} is settled: she reaches {reached:cell|cells} out of {cells}, with energy up to {most}.",
        "第 {row} 行算完了：{cells} 格中她能到 {reached} 格，能量最多 {most}。",
    ),
    "row_lost": (
        "Row {row} is settled: she can reach none of its cells.",
        "第 {row} 行算完了：她一格也到不了。",
    ),
    "least_of_all": (
        "She can reach the whole river. The least of its best energies is {energy}, at {cell}, by the route drawn.",
        "河边每一格她都能到。各格最佳能量中最小的是 {cell} 的 {energy}，路线如图。",
    ),
    "least_of_some": (
        "The least best energy on the river is {energy}, at {cell}, by the route drawn. She cannot reach {missed} of its {cells} cells, and those do not count.",
        "河边最小的最佳能量是 {cell} 的 {energy}，路线如图。{cells} 格中有 {missed} 格她到不了，不算在内。",
    ),
    "spoiled": (
        "This solution takes the least of the whole river, and finds the 0 that the table still holds at {cell}, a cell that she never reached.",
        "这个解法在整条河里取最小值，结果取到了表中 {cell} 留着的 0，而她从未到过那一格。",
    ),
    "lost": (
        "What a pity: she cannot reach any cell of the river alive.",
        "真可惜：河边的格子她一个也不能活着到达。",
    ),
    "gist_reached": ("least energy {energy}", "最小能量 {energy}"),
    "gist_lost": ("she is lost", "她到不了河边"),
    "why_off_field": (
        "{cell} is not part of the field: its row is shorter.",
        "{cell} 不在场地上：这一行没那么长。",
    ),
    "why_not_yet": (
        "{cell} has cheese {cheese} and no energy yet: the table is filled row by row, from the left.",
        "{cell} 的奶酪是 {cheese}，还没有能量值：表是逐行从左往右填的。",
    ),
    "ask": (
        "What is the best energy at {cell}? A move costs {k}, and the cheese there is {cheese}. Say 0 if she cannot get there.",
        "{cell} 的最佳能量是多少？每步消耗 {k}，那里的奶酪是 {cheese}。到不了就答 0。",
    ),
    "ask_value": ("The cheese at {cell}", "{cell} 的奶酪"),
    "ask_number": ("The cost of a move, k", "每步的消耗 k"),
    "ask_size": ("The size as n by m, such as 4x2", "尺寸 n 乘 m，例如 4x2"),
    "editing": (
        "What if? Move with the arrows. A number or Enter sets the cheese, + and - change k, x changes the size.",
        "如果……会怎样？方向键移动。数字或回车设定奶酪，+ 和 - 改变 k，x 改变尺寸。",
    ),
}

CODE = (
    """start|best[0,0] = cheese[0,0]
|for cell, row by row:
|  for source of cell:
dead|    if not reached: skip
starves|    if energy − k <= 0: skip
keep|    keep the most that is left
eat|  best[cell] = most + cheese
end|least of the river, if reached""",
    """start|最佳[0,0] = 奶酪[0,0]
|逐行 对每一格:
|  对 它的每个来源:
dead|    若 未到达: 跳过
starves|    若 能量 − k <= 0: 跳过
keep|    记下剩得最多的
eat|  最佳[此格] = 最多 + 奶酪
end|河边到得了的格子中取最小""",
)
WORDS |= {
    "code_table": CODE,
    "code_eat-at-zero": (CODE[0].replace("<=", "<"), CODE[1].replace("<=", "<")),
    "code_whole-river": (
        CODE[0].replace("river, if reached", "whole river"),
        CODE[1].replace("到得了的", "所有"),
    ),
}
