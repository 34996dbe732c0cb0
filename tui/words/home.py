"""The home screen."""

from tui.words import Phrase

TAGLINE = Phrase("grid search, one step at a time", "一步一步看网格搜索")
RANDOM = Phrase("New, random", "新建随机地图")
ABOUT_RANDOM = Phrase("A different map each time", "每次都不一样")
BLANK = Phrase("New, blank", "新建空白地图")
ABOUT_BLANK = Phrase("Draw your own", "自己来画")
RESUME = Phrase("Resume", "继续")
IN_LESSON = Phrase("stop {stop} of {title}", "第 {stop} 站：{title}")
WHERE = Phrase("{title}, step {step}", "{title}，第 {step} 步")
LESSONS = Phrase("Lessons", "课程")
