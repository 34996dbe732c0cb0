"""Choosing the algorithm, and a second run to set beside it."""

from collections.abc import Callable
from functools import partial

from tui.model.catalogue import path_of
from tui.model.pair import Pair
from tui.model.place import ORIGINAL
from tui.model.run import algorithm_name
from tui.model.scene import Span, Tone, line
from tui.model.timeline import END
from tui.paint.text import fit
from tui.parts.part import Part
from tui.widgets.menu import Item
from tui.words import say


class Comparing(Part):
    def contexts(self) -> list[str]:
        return ["compare"] if self.place.rival else []

    def _items(self, choose: Callable[[str], None], but: str | None = None) -> dict[str, Item]:
        place, items = self.place, {}
        for name in place.subject.choices:
            if name in place.subject.mistakes and "" not in items:
                items[""] = Item(line(say("screen.mistakes"), Tone.BAD))
            if name != but:
                title = fit(line(algorithm_name(place.problem, name), Tone.STRONG), 22)
                items[name] = Item(
                    (*title, Span(algorithm_name(place.problem, name, about=True))),
                    partial(choose, name),
                )
        return items

    def algorithm(self) -> None:
        place, items = self.place, self._items(self._run)
        choices = list(items.values())
        if exposing := place.subject.mistakes.get(place.algorithm):
            choices += [
                Item(()),
                Item(
                    line(say("screen.open_exposing", name=exposing)),
                    partial(self._expose, exposing),
                ),
            ]
        self.app.dialogs.choose(
            say("key.comparing.algorithm"), choices, list(items).index(place.algorithm)
        )

    def _run(self, algorithm: str) -> None:
        place = self.place
        if algorithm != place.algorithm:
            place.depart()
            place.algorithm, place.step = algorithm, 0
            place.rival = None if place.rival == algorithm else place.rival
            self.screen.seek(place.timeline.reach(0))

    def _expose(self, name: str) -> None:
        lecture = self.app.desk.open(path_of(self.place.problem, name))
        lecture.place.algorithm, lecture.place.rival, lecture.place.step = (
            self.place.algorithm,
            None,
            0,
        )
        self.app.present(lecture)

    def compare(self) -> None:
        items = list(self._items(self._set_rival, but=self.place.algorithm).values())
        if self.place.edited:
            title = fit(line(say("screen.original"), Tone.STRONG), 22)
            items.insert(
                0,
                Item(
                    (*title, Span(say("screen.about_original"))), partial(self._set_rival, ORIGINAL)
                ),
            )
        self.app.dialogs.choose(say("screen.compare_with", name=self.place.run.name), items)

    def close(self) -> None:
        self._set_rival(None)

    def _set_rival(self, rival: str | None) -> None:
        place, step = self.place, self.screen.step
        was_over = rival is not None and place.run.is_over(step)
        place.depart()
        place.rival = rival
        if place.bookmark and not place.edited and place.bookmark[:2] == (place.algorithm, rival):
            place.bookmark = None
        self.screen.seek(place.timeline.reach(END if was_over else step))

    def first_difference(self) -> None:
        timeline = self.place.timeline
        if isinstance(timeline, Pair):
            same = partial(self.screen.flash, say("screen.no_difference"))
            self.screen.seek(
                timeline.first_difference(), lambda step: self.screen.go(step) if step else same()
            )
