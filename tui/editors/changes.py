"""Showing how an edited map differs from its original."""

from itertools import islice, product

from solvers.puzzles import Cell
from tui.editors import Editor
from tui.model.place import Place, run_of
from tui.model.scene import Key, Panel, Role, Scene, Span, Tone, line
from tui.words import say

MOST_MARKED = 1500
SMALL = 2500  # cells: up to here, results are compared too


class Changes:
    def __init__(self, place: Place, editor: Editor) -> None:
        self.place, self.puzzle = place, place.puzzle
        self.cells = list(islice(editor.changes(place.puzzle, place.unedited), MOST_MARKED))

    def shown_on(self, scene: Scene, step: int) -> Scene:
        """The edited cells; and at the end, those whose result changed and the old answer."""
        cells, panels = self.cells, scene.panels
        if self.place.run.is_over(step) and self.place.rival is None:
            results, panel = self._against_the_original(scene)
            cells, panels = [*cells, *results], (panel, *panels)
        legend = (Key(Role.CHANGED, say("edit.changed")), *scene.legend) if cells else scene.legend
        return scene._replace(
            picture=scene.picture.with_badges(cells, Role.CHANGED), panels=panels, legend=legend
        )

    def _against_the_original(self, scene: Scene) -> tuple[list[Cell], Panel]:
        place, picture = self.place, scene.picture
        new, old = place.run, run_of(place.problem, place.unedited, place.algorithm)
        small = picture.rows * picture.columns <= SMALL
        if small:
            old.record_a_little()
        if not old.complete:
            return [], Panel("", (line(say("edit.compare_hint"), Tone.MUTED),))
        cells = product(range(picture.rows), range(picture.columns)) if small else ()
        answers = tuple(
            (Span(say(key), Tone.MUTED), Span(run.gist(), Tone.ACCENT))
            for key, run in (("edit.before", old), ("edit.now", new))
        )
        return [cell for cell in cells if new.result(cell) != old.result(cell)], Panel("", answers)
