"""Pushing."""

from tui.words import Phrase

OFFERS_FROM = Phrase("Offers from {cell}", "{cell} 推出的值")
OFFERS_TO = Phrase("Offers to {cell}", "推给 {cell} 的值")
NONE = Phrase("none", "没有")
HAS_OFFER = Phrase("best so far", "暂时最佳")
KEPT = Phrase("kept", "留下")
STARTED = Phrase(
    "{cell} holds its cheese, {energy}. Every other entry starts at 0, and shows its cheese until it keeps an offer.",
    "{cell} 的值是它的奶酪 {energy}。其余各格都从 0 开始，留下推来的值之前显示的是奶酪。",
)
PUSHING = Phrase(
    "It is the turn of {cell}, whose {energy} is now final. That is more than {k}, so it makes an offer along each move.",
    "轮到 {cell}，它的 {energy} 不会再变了。这大于 {k}，所以它沿每种走法各推一个值。",
)
PUSHING_NOWHERE = Phrase(
    "It is the turn of {cell}, whose {energy} is now final. No move from it lands on the field.",
    "轮到 {cell}，它的 {energy} 不会再变了。从这里怎么走都会走出场地。",
)
TOO_WEAK = Phrase(
    "{cell} is skipped: it holds {energy} and a move costs {k}, so she would starve on the way to any other cell.",
    "跳过 {cell}：它的值是 {energy}，而每步消耗 {k}，往哪里走她都会饿倒。",
)
NOT_REACHED = Phrase(
    "{cell} is skipped: it still holds 0, for she never reaches it.",
    "跳过 {cell}：它的值仍然是 0，她到不了这里。",
)
KEEPS = Phrase(
    "{cell} makes an offer to {target}: {sum}. That is more than the {held} there, so it is kept.",
    "{cell} 推给 {target} 的值：{sum}。比那里原有的 {held} 大，所以留下。",
)
DECLINES = Phrase(
    "{cell} makes an offer to {target}: {sum}. That is no more than the {held} there, which stays.",
    "{cell} 推给 {target} 的值：{sum}。不比那里原有的 {held} 大，所以不变。",
)
TURN_OVER = Phrase(
    "With energy {energy}, {cell} has made {count:offer|offers}, and {kept:is|are} kept.",
    "{cell} 的能量是 {energy}，它推出了 {count} 个值，留下 {kept} 个。",
)
WHY_START = Phrase(
    "{cell} is the start, and holds its own cheese: {energy}.",
    "{cell} 是起点，它的值就是自己的奶酪：{energy}。",
)
WHY_FINAL = Phrase(
    "{cell} holds {energy}, the greatest offer that it had, from {source}: {sum}.",
    "{cell} 的值是 {energy}，是推来的值中最大的，来自 {source}：{sum}。",
)
WHY_SO_FAR = Phrase(
    "{cell} holds {energy} so far, from {source}: {sum}. It is final only when its own turn comes.",
    "{cell} 目前是 {energy}，来自 {source}：{sum}。轮到它自己时才算确定。",
)
WHY_NOT_YET = Phrase(
    "{cell} has cheese {cheese} and still holds 0: it has had no offer above 0 so far.",
    "{cell} 的奶酪是 {cheese}，值仍然是 0：目前还没有大于 0 的值推给它。",
)
WHY_NEVER = Phrase(
    "{cell} is not reached: its turn came before it had any offer above 0.",
    "{cell} 到不了：直到轮到它，也没有大于 0 的值推给它。",
)
ASK = Phrase(
    "{cell} has {energy}, and a move costs {k}. {target} has cheese {cheese}, and holds {held}. What will it hold after this offer?",
    "{cell} 的能量是 {energy}，每步消耗 {k}。{target} 的奶酪是 {cheese}，现在的值是 {held}。这次推完之后它是多少？",
)
