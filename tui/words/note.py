"""What the user should know about how a file was read."""

from tui.words import Catalogue

WORDS: Catalogue = {
    "skipped": ("Lines skipped as not data: {lines}.", "以下几行不是数据，已跳过：{lines}。"),
    "encoding": ("Read as {encoding} text.", "按 {encoding} 编码读取。"),
    "no_cells": ("The map has no cells, so nobody is rescued.", "地图上没有格子，所以救不了猫。"),
    "no_dudu": ("The map has no D, so nobody is rescued.", "地图上没有 D，所以救不了猫。"),
    "no_cat": ("The map has no M, so nobody is rescued.", "地图上没有 M，所以无猫可救。"),
    "bounds": (
        "{name} is {value}, outside the judge's bounds of {low} to {high}.",
        "{name} 为 {value}，超出了评测的范围 {low} 到 {high}。",
    ),
    "equal_directions": (
        "Two neighbouring directions are equal, which is outside the judge's bounds.",
        "有两个相邻的方向相同，超出了评测的范围。",
    ),
    "may_be_maze": (
        "Read as {problem} input; --problem maze reads it as a grid of numbers.",
        "按 {problem} 的输入读取；--problem maze 可按数字网格读取。",
    ),
    "may_be_broken_mouse": (
        "Read as one line of costs; if it is mouse input, --problem mouse shows its fault.",
        "按一行代价读取；若它是 mouse 的输入，--problem mouse 会指出错处。",
    ),
    "size_or_row": (
        "Line {line} is read as the size; --legend size=none reads it as a row.",
        "第 {line} 行按尺寸读取；--legend size=none 可把它当作地图的一行。",
    ),
    "ones_may_be_open": (
        "1 is read as a wall, which blocks a corner; --legend wall=0,open=1 reads it the other way.",
        "1 按墙读取，因此有一角被堵；--legend wall=0,open=1 可反过来读。",
    ),
    "zero_may_be_wall": (
        "0 is read as a free cell; --legend wall=0 reads it as a wall.",
        "0 按代价为零的格子读取；--legend wall=0 可把它当作墙。",
    ),
    "blank_row": (
        "Line {line} is empty and is read as a row of open cells; delete it if it is not one.",
        "第 {line} 行是空行，按一行空地读取；若不是，请删去它。",
    ),
    "blank_line": (
        "Line {line} is blank and is skipped; if it is a row of the map, write its cells out.",
        "第 {line} 行是空白，已跳过；若它是地图的一行，请把各格写出来。",
    ),
    "blank_columns": (
        "Every second column is blank and is read as open cells; if the spaces only separate cells, take them out.",
        "每隔一列都是空白，已按空地读取；若空格只是分隔符，请把它们去掉。",
    ),
    "start_is_wall": (
        "The start {cell} is a wall; --from sets another.",
        "起点 {cell} 是墙；可用 --from 另设。",
    ),
    "goal_is_wall": (
        "The goal {cell} is a wall; --to sets another.",
        "终点 {cell} 是墙；可用 --to 另设。",
    ),
    "chose_start": (
        "No open start in the file: using {cell}. --from sets it.",
        "文件中没有可用的起点：选用 {cell}。可用 --from 指定。",
    ),
    "chose_goal": (
        "No open goal in the file: using {cell}. --to sets it.",
        "文件中没有可用的终点：选用 {cell}。可用 --to 指定。",
    ),
    "in_case": ("Case {case}: {note}", "第 {case} 组：{note}"),
    "read_as": ("Read as: {family}.", "读取为：{family}。"),
    "cs50": ("CS50 maze", "CS50 迷宫"),
    "contest": ("contest maze", "竞赛迷宫"),
    "pacman": ("Pacman layout", "Pacman 布局"),
    "stanford": ("CS106B maze", "CS106B 迷宫"),
    "drawn": ("drawn maze", "字符画迷宫"),
    "binary": ("0/1 matrix, 1 is a wall", "0/1 矩阵，1 是墙"),
    "weighted": ("weighted grid", "带权网格"),
    "movingai": ("Moving AI map", "Moving AI 地图"),
    "scenario": ("Moving AI scenario", "Moving AI 场景"),
    "legend": ("maze with your legend", "自定义图例的迷宫"),
}
