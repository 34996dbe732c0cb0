"""The screens and dialogs."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "case": ("{name} · case {case} of {count}", "{name} · 第 {case} 组，共 {count} 组"),
    "step": ("step {step}", "第 {step} 步"),
    "step_of": ("step {step} of {total}", "第 {step} 步，共 {total} 步"),
    "stride": ("stride: {stride}", "步幅：{stride}"),
    "speed": ("{speed}/s", "每秒 {speed}"),
    "top_speed": ("top speed", "最高速"),
    "playing": ("playing", "播放中"),
    "paused": ("paused", "已暂停"),
    "working": ("working {percent}%, Esc cancels", "计算中 {percent}%，Esc 取消"),
    "more": ("+{count:,} more", "还有 {count:,} 项"),
    "wrong": ("WRONG", "错误解法"),
    "edited": ("edited", "修改后"),
    "original": ("original", "原图"),
    "about_original": ("the map as it was before the edit", "修改之前的地图"),
    "inspecting": ("inspect", "查看"),
    "predicting": ("predict", "预测"),
    "editing": ("edit", "编辑"),
    "breakpoint": ("breakpoint", "断点"),
    "comparing": (
        "Two runs on one timeline: {left} on the left, and {right} on the right. Where will they part?",
        "同一条时间线上的两次运行：左边是{left}，右边是{right}。它们在哪里分开？",
    ),
    "compare_with": ("Compare {name} with", "把{name}与下面哪一个比较"),
    "mistakes": ("Classic mistakes: these are WRONG", "经典错误：以下都是错误解法"),
    "open_exposing": (
        "Open {name}, a small map that exposes this mistake",
        "打开 {name}：能暴露这个错误的小地图",
    ),
    "no_difference": ("The two runs are the same, step for step.", "两次运行每一步都相同。"),
    "too_small": (
        "Too small: gridviz needs {columns}×{rows}.",
        "窗口太小：gridviz 需要 {columns}×{rows}。",
    ),
    "no_phase": ("This run has no {phase}.", "这次运行没有{phase}。"),
    "go_to": ("Go to {place}", "跳到{place}"),
    "no_output_yet": (
        "The output comes when the run is over. End goes there.",
        "运行结束后才有输出。按 End 跳到结尾。",
    ),
    "no_value_yet": (
        "{cell} has no value at this step, so there is nowhere to jump to.",
        "{cell} 在这一步还没有值，无处可跳。",
    ),
    "no_questions": (
        "There is nothing left to predict. Go back, or press Home.",
        "没有可预测的了。请后退，或按 Home。",
    ),
    "enter_guess": ("The class's guess", "同学们的猜测"),
    "guess": ("The class says {guess}.", "同学们猜 {guess}。"),
    "guessed_cells": ("these {count} cells", "这 {count} 格"),
    "right": ("Right!", "猜对了！"),
    "not_quite": ("Not quite: the class said {guess}.", "不对：同学们猜的是 {guess}。"),
    "choose_breakpoint": (
        "Move to a cell with the arrows, and press b again to set its breakpoint.",
        "用方向键移到一个格子，再按 b 设置断点。",
    ),
    "breakpoint_set": (
        "Breakpoint set on {cell}. Play stops there, and }} and {{ jump between its hits.",
        "已在 {cell} 设置断点。播放会停在那里；}} 和 {{ 在各次命中间跳转。",
    ),
    "breakpoint_cleared": ("Breakpoint cleared from {cell}.", "已清除 {cell} 的断点。"),
    "no_hit": ("No breakpoint is hit in that direction.", "那个方向上没有命中的断点。"),
    "sure": ("Are you sure?", "确定吗？"),
    "cancel": ("No, go back", "不，返回"),
    "hint_close": ("Esc closes", "Esc 关闭"),
    "hint_pager": (
        "↓ PgDn more   ↑ PgUp back   Esc closes",
        "↓ PgDn 往下   ↑ PgUp 往上   Esc 关闭",
    ),
    "hint_choose": ("↑ ↓ move   Enter chooses   Esc cancels", "↑ ↓ 移动   Enter 选择   Esc 取消"),
    "hint_confirm": ("y yes   n no   or ↑ ↓ and Enter", "y 是   n 否   或用 ↑ ↓ 和 Enter"),
    "hint_prompt": ("Enter accepts   Esc cancels", "Enter 确定   Esc 取消"),
    "hint_picker": (
        "Type a path, or ↑ ↓   Tab completes   Enter opens   Esc cancels",
        "输入路径，或用 ↑ ↓   Tab 补全   Enter 打开   Esc 取消",
    ),
    "hint_commands": (
        "Type to search, or a number to go there   Enter runs   Esc cancels",
        "输入文字搜索，或输入数字跳转   Enter 执行   Esc 取消",
    ),
    "hint_stops": (
        "Enter go  [ ] move  e reword  d delete  u undelete  s save  Esc close",
        "Enter 前往  [ ] 移动  e 改写  d 删除  u 恢复  s 保存  Esc 关闭",
    ),
}
