"""The command line."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "show": (
        """Step through a grid search, forwards and backwards.

other commands (each has its own --help):
  gridviz solve [FILE]          print the judge's output
  gridviz check PATH...         check maps, lessons and folders of them
  gridviz compare FILE          the figures of every search, as a table
  gridviz new PROBLEM           print a random map
  gridviz export FILE -o OUT    write .svg, .png, .gif or .html""",
        """逐步演示网格搜索，可前进也可后退。

其他命令（各有自己的 --help）：
  gridviz solve [FILE]          输出评测所需的答案
  gridviz check PATH...         检查地图、课程或整个文件夹
  gridviz compare FILE          用表格列出各种搜索的数据
  gridviz new PROBLEM           输出一张随机地图
  gridviz export FILE -o OUT    导出 .svg、.png、.gif 或 .html""",
    ),
    "solve": ("Print what the judge expects, and nothing else.", "只输出评测所需的答案。"),
    "check": ("Check files and folders before a class.", "课前检查文件和文件夹。"),
    "compare": ("Print the figures of every search as a table.", "用表格列出各种搜索的数据。"),
    "new": ("Print a random map as a valid file.", "输出一张格式正确的随机地图。"),
    "export": ("Write a picture, an animation or a web page.", "导出图片、动画或网页。"),
    "arg_show_file": (
        "a map or a lesson; without it, the home screen",
        "地图或课程；省略则进入主页",
    ),
    "arg_solve_file": (
        "a map; without it, or with -, standard input",
        "地图；省略或为 - 时读标准输入",
    ),
    "arg_compare_file": (
        "a map; without it, or with -, standard input",
        "地图；省略或为 - 时读标准输入",
    ),
    "arg_export_file": ("a map or a lesson", "地图或课程"),
    "arg_paths": ("files, or folders to look through", "文件，或要遍历的文件夹"),
    "arg_new_problem": ("the problem to make a map for", "为哪个问题生成地图"),
    "arg_size": ("the size; for mouse, n by m", "尺寸；mouse 为 n 乘 m"),
    "arg_seed": ("the same seed gives the same map", "相同的种子得到相同的地图"),
    "arg_problem": (
        "read it as this problem, whatever it looks like",
        "不论看起来像什么，都按这个问题读取",
    ),
    "arg_legend": (
        "a maze's symbols: 'wall=#,open=.,start=S,goal=E'",
        "迷宫的符号：'wall=#,open=.,start=S,goal=E'",
    ),
    "arg_case": ("the case, counted from 1", "第几组数据，从 1 数起"),
    "arg_diagonal": ("allow diagonal moves in a maze", "迷宫中允许斜走"),
    "arg_from": ("a maze's start, counted from 0", "迷宫的起点，从 0 数起"),
    "arg_to": ("a maze's goal, counted from 0", "迷宫的目标，从 0 数起"),
    "arg_search": ("the search, for cat and maze", "cat 和 maze 所用的搜索"),
    "arg_algorithm": (
        "bfs, dfs, dijkstra, astar, greedy, or a mistake's name",
        "bfs、dfs、dijkstra、astar、greedy，或某个错误解法的名字",
    ),
    "arg_json": (
        "give each case's answer, outcome and route as JSON",
        "以 JSON 给出每组的答案、结果和路线",
    ),
    "arg_mistakes": ("add the classic mistakes", "加上经典错误"),
    "arg_theme": ("the colours", "配色"),
    "arg_ascii": ("draw in ASCII only", "只用 ASCII 字符绘图"),
    "arg_version": ("show the version and exit", "显示版本并退出"),
    "arg_output": (
        "the file to write: .svg, .png, .gif or .html",
        "要写的文件：.svg、.png、.gif 或 .html",
    ),
    "arg_at": (
        "a picture's moment, such as 'wave 3' (default: the end)",
        "图片所在的时刻，例如 'wave 3'（默认为结尾）",
    ),
    "arg_stop": ("only this stop of a lesson", "只导出课程的这一站"),
    "arg_rival": ("a second algorithm to set beside the first", "与第一个并排的第二个算法"),
    "arg_stride": ("how far each frame goes", "每一帧走多远"),
    "arg_speed": ("frames a second, from 0.1 to 50 (default: 4)", "每秒帧数，0.1 到 50（默认 4）"),
    "arg_force": ("overwrite an existing file", "覆盖已有的文件"),
    "arg_lang": ("the language (default: the locale's)", "语言（默认跟随系统区域设置）"),
    "bad_cell": ("'{text}' is not a cell; expected ROW,COL", "“{text}”不是格子；应为 行,列"),
    "bad_legend": (
        "'{part}' will not do in a legend; expected wall=, open=, start= or goal=, each once and with symbols of its own",
        "图例中的“{part}”不对；应为 wall=、open=、start= 或 goal=，各出现一次且符号不重复",
    ),
    "bad_speed": ("expected a speed from 0.1 to 50", "速度应在 0.1 到 50 之间"),
    "no_search": (
        "this is {problem} input; --algorithm is for cat and maze",
        "这是 {problem} 的输入；--algorithm 只用于 cat 和 maze",
    ),
    "no_terminal": (
        "gridviz: the app needs a terminal. For the answer alone, run: gridviz solve {file}",
        "gridviz：界面需要终端。若只要答案，请运行：gridviz solve {file}",
    ),
    "no_files": ("no files here; expected maps or lessons", "这里没有文件；应有地图或课程"),
    "summary": (
        "{kind}, {rows}x{columns}, {count:case|cases}",
        "{kind}，{rows}x{columns}，{count} 组",
    ),
    "no_ends": (
        "It has no start or no goal: the app chooses, and solve needs --from and --to.",
        "缺少起点或终点：界面会代为选择，solve 则需要 --from 和 --to。",
    ),
    "case": ("case {case}", "第 {case} 组"),
    "algorithm": ("algorithm", "算法"),
    "steps": ("steps", "步数"),
    "answer": ("answer", "答案"),
}
