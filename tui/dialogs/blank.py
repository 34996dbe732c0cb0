"""A black screen, so that the room looks at the lecturer. Any key brings the picture back."""

from textual.screen import Screen


class Blank(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "Blank { background: black; }"

    def on_key(self) -> None:
        if self.app.screen is self:
            self.app.pop_screen()

    def on_click(self) -> None:
        self.on_key()
