"""Where to write; and if a file is there, whether to overwrite it."""

import os

from tui.dialogs.choice import Confirmation
from tui.dialogs.prompt import Prompt
from tui.files.bundled import is_ours
from tui.files.disk import changed_on_disk
from tui.files.paths import names_a_file, typed_path
from tui.problems.editor import Refusal
from tui.words import errors
from tui.words import files as words
from tui.workspace.open_file import Origin


class SaveAs(Prompt[str]):
    def __init__(
        self,
        heading: str,
        suggestion: str,
        *,
        about: str = "",
        origin: Origin | None = None,
        endings: tuple[str, ...] = (),
    ) -> None:
        """With the `origin` of what is saved, it notices that its file has changed on disk."""
        super().__init__(heading, self._read_path, suggestion, about=about)
        self._origin, self._endings = origin, endings

    def _read_path(self, text: str) -> str:
        path = typed_path(text)
        if self._endings and not path.lower().endswith(self._endings):
            raise Refusal(words.NEEDS_ENDING(endings=list(self._endings)))
        if not path:
            raise Refusal(words.NEEDS_NAME())
        if not names_a_file(path):
            raise Refusal(words.NEEDS_FOLDER(path=path))
        if is_ours(path):
            raise Refusal(errors.BUNDLED())
        return path

    def accept(self, value: str) -> None:
        if not os.path.isfile(os.path.realpath(value)):
            self.answer(value)
            return
        phrase = words.CHANGED_ON_DISK if self._has_changed(value) else words.EXISTS
        question = Confirmation(phrase(path=value), words.OVERWRITE())
        self.app.push_screen(question, lambda yes: self.answer(value if yes else None))

    def _has_changed(self, path: str) -> bool:
        if self._origin is None or self._origin.path is None:
            return False
        is_own = os.path.realpath(path) == os.path.realpath(self._origin.path)
        return is_own and changed_on_disk(path, self._origin.fingerprint)
