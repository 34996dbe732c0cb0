"""Opening, saving and exporting."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "open": ("Open a map or a lesson", "打开地图或课程"),
    "recent": ("Recent", "最近使用"),
    "bundled": ("Bundled maps", "自带的地图"),
    "this_folder": ("This folder", "当前文件夹"),
    "no_preview": (
        "Too large for a preview. Enter opens it.",
        "文件太大，不作预览。按 Enter 打开。",
    ),
    "glimpse": (
        "{kind}, {rows}×{columns}, {count:case|cases}",
        "{kind}，{rows}×{columns}，{count} 组",
    ),
    "lesson_of": ("lesson, {count:stop|stops}", "课程，{count} 站"),
    "trouble": ("Nothing has changed, because of this", "因为下面的问题，一切保持原样"),
    "one_case": ("This file has only one case.", "这个文件只有一组数据。"),
    "no_file": ("This map has no file to read again.", "这张地图没有可重新读取的文件。"),
    "reloaded": ("The file has been read again.", "文件已重新读取。"),
    "reload_drops": (
        "Reading the file again drops your unsaved edits.",
        "重新读取文件会丢掉未保存的修改。",
    ),
    "drop_and_reload": ("Yes, drop them and read it again", "是，丢掉修改并重新读取"),
    "quit_drops": (
        "There are unsaved changes in: {names}. To keep them, go back and press Ctrl+S.",
        "以下内容有未保存的修改：{names}。若要保留，请返回并按 Ctrl+S。",
    ),
    "drop_and_quit": ("Yes, drop them and quit", "是，丢掉修改并退出"),
    "marked_stops": ("the marked stops", "标记的各站"),
    "save_map": ("Save the map as", "地图保存为"),
    "save_lesson": ("Save the lesson as", "课程保存为"),
    "saves_shelved": (
        "This saves the edit that was put aside, not the original on the screen.",
        "保存的是先前搁置的修改，而不是屏幕上的原图。",
    ),
    "saved": ("Saved as {path}.", "已保存为 {path}。"),
    "needs_name": ("Expected the name of a file.", "应为文件名。"),
    "needs_ending": ("Expected a name that ends in {endings}.", "文件名应以 {endings} 结尾。"),
    "exists": ("{path} exists already.", "{path} 已经存在。"),
    "changed_on_disk": (
        "{path} has changed on disk since it was read. Overwriting it loses those changes.",
        "{path} 读取之后在磁盘上被改动过。覆盖会丢掉那些改动。",
    ),
    "overwrite": ("Yes, overwrite it", "是，覆盖它"),
    "other_dialect": (
        "Its own format ({family}) cannot hold this map, so it is written with S, G and #.",
        "原来的格式（{family}）存不下这张地图，因此改用 S、G 和 # 来写。",
    ),
    "needs_diagonal": (
        "A file cannot say that diagonals are on: open it with --diagonal.",
        "文件里记不下可以斜走：打开时请加 --diagonal。",
    ),
    "export_to": ("Export to", "导出到"),
    "export_formats": (
        ".png or .svg: this moment.  .gif: the run.  .html: a page to step through.",
        ".png 或 .svg：此刻。.gif：整个过程。.html：可逐步查看的网页。",
    ),
    "exporting": (
        "Exporting frame {done} of {total}. Esc cancels.",
        "正在导出第 {done} 帧，共 {total} 帧。Esc 取消。",
    ),
}
