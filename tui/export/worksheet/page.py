"""A worksheet as a web page with no scripts: the exercise, and then the key."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from tui.export.request import LANGUAGE_TAGS
from tui.export.worksheet.drawing import Drawing
from tui.export.worksheet.sheet import NARROW, Answer, Grid, Sheet, Table
from tui.problems.answer_key import Row
from tui.words import language
from tui.words import worksheet as words


def page_of(sheet: Sheet, title: str, source: str) -> str:
    """Only the key names the `source`, for a name like sealed.txt tells the answer."""
    style = files(__package__).joinpath("style.css").read_text(encoding="utf-8")
    lines = [
        "<!doctype html>",
        f'<html lang="{LANGUAGE_TAGS[language()]}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        element("title", title),
        f"<style>\n{style}</style>",
        '<section id="exercise">',
        *exercise(sheet, title),
        '</section>\n<section id="key">',
        *key(sheet, title, source),
        "</section>\n</html>\n",
    ]
    return "\n".join(lines)


def exercise(sheet: Sheet, title: str) -> Iterator[str]:
    yield f"<header>{element('h1', title)}{answer_line(Answer(words.NAME(), ''))}</header>"
    yield element("h2", words.RULES())
    yield bullets(sheet.rules)
    if sheet.code:
        yield element("pre", sheet.code)
    yield element("h2", words.TASKS())
    yield bullets(sheet.tasks)
    yield figures([sheet.map, *(grid.emptied() for grid in sheet.grids)])
    yield from (answer_line(answer._replace(text="")) for answer in sheet.answers)
    if sheet.table:
        yield table(sheet.table._replace(rows=sheet.prompts), sheet.table.row_height)


def key(sheet: Sheet, title: str, source: str) -> Iterator[str]:
    yield element("h1", words.KEY(title=title))
    yield element("p", source)
    yield figures(sheet.grids)
    yield from map(answer_line, sheet.answers)
    if sheet.table:
        yield table(sheet.table)


def table(content: Table, height: int = 0) -> str:
    def row(texts: Row) -> str:
        blanks = [""] * (len(content.columns) - len(texts))
        cells = (f"<td>{entries(text)}</td>" for text in (*texts, *blanks))
        return f'<tr style="height:{height}mm">{"".join(cells)}</tr>\n'

    widths = ("auto" if each.width is None else f"{NARROW}mm" for each in content.columns)
    headings = (
        f'<th style="width:{width}">{escape(column.heading())}</th>'
        for column, width in zip(content.columns, widths, strict=True)
    )
    body = "".join(map(row, content.rows))
    return f"<table><thead><tr>{''.join(headings)}</tr></thead><tbody>\n{body}</tbody></table>"


def entries(text: str) -> str:
    """A cell and its number stay on one line."""
    return re.sub(r"(?<=\)) (?=\w+=)", "&nbsp;", escape(text))


def figures(grids: Iterable[Grid]) -> str:
    each = (
        f"<figure>{element('figcaption', grid.caption)}{Drawing(grid).svg()}</figure>"
        for grid in grids
    )
    return f'<div class="grids">{" ".join(each)}</div>'


def answer_line(answer: Answer) -> str:
    return f'<p class="answer">{element("b", answer.label)}{element("span", answer.text)}</p>'


def bullets(texts: Iterable[str]) -> str:
    return f"<ul>{''.join(element('li', text) for text in texts)}</ul>"


def element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"
