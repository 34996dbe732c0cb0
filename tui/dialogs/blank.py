"""A black screen, so that the room looks at the lecturer. Any key brings the picture back."""

from textual import events
from textual.screen import ModalScreen


class Blank(ModalScreen[None], inherit_bindings=False):
    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.on_click()

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()
