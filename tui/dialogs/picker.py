"""The file picker: recent files, the bundled maps and the disk, or a typed path."""

import os
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widget import Widget

from tui.dialogs import typed_path
from tui.dialogs.basic import Listing, bound, text_field
from tui.model.catalogue import bundled
from tui.model.problems import PROBLEMS
from tui.model.scene import Tone, line
from tui.widgets.menu import Item
from tui.widgets.preview import Preview
from tui.words import say

MOST_LISTED = 2000


class Picker(Listing):
    BINDINGS: ClassVar[list[BindingType]] = bound(complete="tab")
    DEFAULT_CSS = """
    Picker #panes { height: 1fr; }
    Picker #body { width: 1fr; height: 100%; }
    Picker #preview { width: 1fr; height: 100%; margin-left: 1; }
    """
    hint = "picker"

    def __init__(self) -> None:
        super().__init__(say("file.open"), 24)
        self._preview = Preview("preview")
        self._bundle: str | None = None  # the problem whose bundled maps are listed

    def content(self) -> Iterator[Widget]:
        self._field = text_field()
        yield from (self._field, Horizontal(self.menu, self._preview, id="panes"))

    def on_mount(self) -> None:
        self._list()

    def on_input_changed(self) -> None:
        self._bundle = None
        self._list()

    def on_input_submitted(self) -> None:
        self.pick()

    def on_menu_moved(self) -> None:
        self._preview.show(item.path if (item := self.menu.chosen) else None)

    def _list(self) -> None:
        typed = typed_path(self._field.value)
        if self._bundle:
            items = [Item(line(".."), partial(self._show_bundle, None))]
            items += [self._file(entry.path) for entry in bundled(self._bundle)]
            self.menu.offer(items, 1)
        elif typed:
            self.menu.offer(list(self._on_disk(typed)))
        else:
            recent = [
                self._file(path)
                for path in self.gridviz.desk.settings.recent
                if os.path.isfile(path)
            ]
            bundles = [
                Item(line(f"{name}/"), partial(self._show_bundle, name))
                for name in PROBLEMS
                if bundled(name)
            ]
            groups = (
                ("file.recent", recent),
                ("file.bundled", bundles),
                ("file.this_folder", list(self._on_disk(""))),
            )
            self.menu.offer(
                [
                    item
                    for key, items in groups
                    if items
                    for item in (Item(line(say(key), Tone.MUTED)), *items)
                ]
            )

    def _file(self, path: str) -> Item:
        return Item(line(os.path.basename(path)), partial(self.gridviz.open, path), path)

    def _on_disk(self, typed: str) -> Iterator[Item]:
        """What begins with the typed text: its exact match first, then folders, then files."""
        folder, start = os.path.split(typed)
        try:
            with os.scandir(folder or ".") as entries:
                names = [
                    e.name
                    for e in entries
                    if e.name.startswith(start) and (start or e.name[0] != ".")
                ]
        except OSError:
            names = []
        names += [".."] * (os.path.isdir(folder or ".") and "..".startswith(start))
        paths = [os.path.join(folder, name) for name in sorted(names, key=str.lower)[:MOST_LISTED]]
        for path in sorted(paths, key=lambda path: (path != typed, not os.path.isdir(path))):
            if os.path.isdir(path):
                inside = os.path.join(os.path.normpath(path), "")
                yield Item(
                    line(os.path.basename(path) + "/", Tone.STRONG),
                    partial(self._type, inside),
                    inside,
                )
            else:
                yield self._file(path)

    def _type(self, text: str) -> None:
        self._field.value = text
        self._field.cursor_position = len(text)

    def _show_bundle(self, problem: str | None) -> None:
        self._bundle = problem
        self._list()

    def action_complete(self) -> None:
        if (item := self.menu.chosen) and item.path:
            self._type(item.path)

    def pick(self) -> None:
        item, typed = self.menu.chosen, typed_path(self._field.value)
        if item is None or item.action is None:
            self.close(partial(self.gridviz.open, typed))
        elif item.path is None or os.path.isdir(item.path):
            item.action()
        else:
            self.close(item.action)
