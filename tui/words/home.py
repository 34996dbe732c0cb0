"""The home screen."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "tagline": ("grid search, one step at a time", "一步一步看网格搜索"),
    "maps_of": ("{title}: choose a map", "{title}：选一张地图"),
    "lesson": ("Lesson", "课程"),
    "random": ("New, random", "新建随机地图"),
    "about_random": ("A different map each time", "每次都不一样"),
    "blank": ("New, blank", "新建空白地图"),
    "about_blank": ("Draw your own", "自己来画"),
    "resume": ("Resume", "继续"),
    "in_lesson": ("stop {stop} of {title}", "第 {stop} 站：{title}"),
    "where": ("{title}, step {step}", "{title}，第 {step} 步"),
}
