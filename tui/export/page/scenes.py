"""A frame as data, which `web/frame.js` and `web/grid.js` draw."""

from collections import defaultdict
from itertools import groupby

from solvers.puzzles import Cell
from tui.export.cells import axes_of, links_of, overview
from tui.export.page import texts
from tui.export.page.store import Store
from tui.paint.camera import dot_for, extent
from tui.paint.faces import face_of
from tui.paint.frame import Frame
from tui.paint.scene import Line, Picture, Scene

LARGEST_LABELLED = 32  # rows or columns
MOST_DOTS = 100, 140  # down and across
CODE_LINES = 21


def frame_data(frame: Frame, grid_alone: bool, store: Store) -> list[object]:
    sides = [
        side_data(scene, heading, grid_alone, store)
        for scene, heading in zip(frame.scenes, frame.headings, strict=True)
    ]
    return [store.keep(texts.sentences_of(frame)), store.keep(texts.keys_of(frame)), sides]


def side_data(scene: Scene, heading: Line, grid_alone: bool, store: Store) -> list[int]:
    parts: list[object] = [heading, grid_data(scene.picture, store)]
    if not grid_alone:
        state, code = texts.state_of(scene), texts.code_of(scene, CODE_LINES)
        parts += [scene.headline, texts.figures_of(scene)]
        parts += [list(map(store.keep, state)), list(map(store.keep, code))]
    return list(map(store.keep, parts))


def grid_data(picture: Picture, store: Store) -> dict[str, object]:
    """What seldom changes is in its `shape`."""
    rows, columns = extent(picture) if picture.rows and picture.columns else (0, 0)
    shape = {"rows": rows, "columns": columns, "from": -picture.margin}
    if max(rows, columns) <= LARGEST_LABELLED:
        content = cells_data(picture, store) if rows else {"cells": []}
    else:
        content = dots_data(picture, store)
    marks = {"focus": picture.focus, "cursor": picture.cursor}
    return {"shape": store.keep(shape), **content, **{k: v for k, v in marks.items() if v}}


def dots_data(picture: Picture, store: Store) -> dict[str, object]:
    """Each row is runs of one role, as a letter and a count."""
    dots, signs = overview(picture, *MOST_DOTS)
    runs = (
        "".join(f"{chr(65 + role)}{len(list(run))}" for role, run in groupby(row)) for row in dots
    )
    return {
        "runs": list(map(store.keep, runs)),
        "width": len(dots[0]),
        "dot": dot_for(picture, *MOST_DOTS),
        "signs": signs,
    }


def cells_data(picture: Picture, store: Store) -> dict[str, object]:
    """Each cell is its face, whether it is on the route, and the lines that come into it."""
    rows, columns = axes_of(picture)
    links = links_of(picture)
    on_route = {cell for link in links if link.heavy for cell in (link.source, link.target)}
    into: defaultdict[Cell, list[tuple[int, int, bool]]] = defaultdict(list)
    for (row, column), target, heavy in links:
        into[target].append((row - target[0], column - target[1], heavy))

    def cell_data(cell: Cell) -> int:
        fill, text, chip, faint, second, _ = face_of(picture, cell)
        return store.keep([fill, text, chip, faint, second, cell in on_route, into[cell]])

    cells = [store.keep([cell_data((row, column)) for column in columns]) for row in rows]
    return {"cells": cells, "refused": picture.refused[:2]} if picture.refused else {"cells": cells}
