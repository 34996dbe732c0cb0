"""Exports, and the buttons of the web page."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "written": ("Wrote {path}.", "已写入 {path}。"),
    "frames": ("Wrote {path}, with {frames:,} frames.", "已写入 {path}，共 {frames:,} 帧。"),
    "sampled": (
        "Wrote {path}. The run is long, so it is sampled down to {frames:,} frames.",
        "已写入 {path}。过程较长，已抽样为 {frames:,} 帧。",
    ),
    "no_font": (
        "no font here has '{character}'; install one (Debian: fonts-wqy-zenhei or fonts-noto-cjk), set GRIDVIZ_FONT to a font file, or export .svg or .html",
        "没有字体包含“{character}”；请安装字体（Debian：fonts-wqy-zenhei 或 fonts-noto-cjk），或把 GRIDVIZ_FONT 设为字体文件，或改为导出 .svg 或 .html",
    ),
    "unknown_format": (
        "unknown format; expected a name that ends in {endings}",
        "未知的格式；文件名应以 {endings} 结尾",
    ),
    "no_such_stop": (
        "there is no stop {stop}; expected 1 to {count}",
        "没有第 {stop} 站；应为 1 到 {count}",
    ),
    "lesson_decides": (
        "{flag} is for a map; in a lesson, each stop has its own",
        "{flag} 只用于地图；课程的每一站各有自己的设定",
    ),
    "no_folder": ("not saved: there is no such folder", "未能保存：没有这个文件夹"),
    "drawing": ("Drawing", "正在绘制"),
    "page_back": ("Back", "后退"),
    "page_next": ("Next", "前进"),
    "page_play": ("Play", "播放"),
    "page_pause": ("Pause", "暂停"),
    "page_print": ("Print", "打印"),
    "page_step": ("step #", "第 # 步"),
    "page_sampled": ("sampled", "已抽样"),
    "page_stops": ("Stops", "各站"),
}
