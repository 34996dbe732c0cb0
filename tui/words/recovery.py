"""Recovering unsaved work, and failures of gridviz itself."""

from tui.words import Phrase

FOUND = Phrase("Unsaved work was found", "发现了未保存的内容")
FOUND_IN = Phrase(
    "gridviz ended with unsaved changes in: {names}.",
    "gridviz 上次结束时，以下内容尚未保存：{names}。",
)
RECOVER = Phrase("Recover them", "恢复")
LATER = Phrase("Not now: ask again at the next start", "暂不处理，下次启动时再问")
DELETE = Phrase("Delete them", "删除")
RECOVERED = Phrase(
    "Recovered, but not saved yet: {names}. Ctrl+S saves, and the home screen lists them.",
    "已恢复，但尚未保存：{names}。按 Ctrl+S 保存；主页上有它们的列表。",
)
NOT_KEPT = Phrase(
    "Unsaved changes cannot be kept safe from a crash ({reason}). Save them with Ctrl+S.",
    "未保存的修改无法备份（{reason}）。请按 Ctrl+S 保存。",
)
RESCUED = Phrase(
    "Unsaved changes were rescued, and the next start offers them: {names}.",
    "未保存的修改已备份，下次启动时可以恢复：{names}。",
)
NOT_RESCUED = Phrase(
    "Unsaved changes could not be rescued: {reason}.", "未保存的修改未能备份：{reason}。"
)
NOTHING_UNSAVED = Phrase("Nothing was unsaved.", "没有未保存的内容。")
CRASHED = Phrase(
    "gridviz has failed, by a fault of its own: {error}", "gridviz 因自身的错误而中止：{error}"
)
DETAILS = Phrase("The details are in {path}", "详细信息见 {path}")
OUT_OF_MEMORY = Phrase(
    "there is not enough memory for this; try a smaller map", "内存不足；请换一张小一些的地图"
)
