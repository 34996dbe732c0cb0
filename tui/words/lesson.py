"""Lessons and their errors."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "ask_note": ("A note for this stop (it may be empty)", "这一站的讲解（可留空）"),
    "marked": (
        "Marked as stop {number}. M lists the stops and saves them as a lesson.",
        "已标记为第 {number} 站。按 M 可列出各站并存为课程。",
    ),
    "none_marked": (
        "No stops yet: m marks this moment as one.",
        "还没有站：按 m 把此刻标记为一站。",
    ),
    "stop_of": ("stop {number}/{count}", "第 {number}/{count} 站"),
    "off_script": ("off script", "已离开课程"),
    "over": (
        "That is the end of the lesson. h goes to the home screen.",
        "课程到此结束。按 h 回到主页。",
    ),
    "in_stop": ("stop {stop}: {message}", "第 {stop} 站：{message}"),
    "not_toml": ("this is not valid TOML: {cause}", "这不是合法的 TOML：{cause}"),
    "no_version": ("expected the line version = {known}", "应有一行 version = {known}"),
    "later": (
        "this lesson is version {version}, and this gridviz knows version {known}; upgrade gridviz",
        "这份课程是第 {version} 版，而此 gridviz 只认识第 {known} 版；请升级 gridviz",
    ),
    "no_stops": (
        "the lesson has no stops; expected at least one [[stop]]",
        "课程没有任何一站；至少应有一个 [[stop]]",
    ),
    "unknown_key": (
        "unknown key '{key}'; expected one of {keys}",
        "未知的键“{key}”；应为 {keys} 之一",
    ),
    "wrong_type": (
        "'{key}' has the wrong kind of value; expected {kind}",
        "“{key}”的值类型不对；应为{kind}",
    ),
    "kind_str": ("a text in quotes", "带引号的文本"),
    "kind_int": ("a whole number", "整数"),
    "kind_bool": ("true or false", " true 或 false"),
    "kind_list": ("a list", "列表"),
    "kind_cell": ("[row, column]", " [行, 列]"),
    "not_one_of": (
        "{key} is '{value}'; expected one of {choices}",
        "{key} 是“{value}”；应为 {choices} 之一",
    ),
    "map_and_path": (
        "both map and path are given; expected only one",
        "同时给出了 map 和 path；只能有一个",
    ),
    "no_map": ("this stop has no map; expected map or path", "这一站没有地图；应有 map 或 path"),
    "needs_original": (
        'compare = "original" and the key original go together',
        'compare = "original" 与键 original 必须同时出现',
    ),
    "backwards": (
        "'{until}' comes before '{at}'; expected until to be the later",
        "“{until}”在“{at}”之前；until 应该更靠后",
    ),
}
