"""All that is shown at one step: one scene, or two side by side."""

from typing import NamedTuple

from tui.paint.scene import Key, Line, Picture, Scene


class Title(NamedTuple):
    problem: str
    file: str
    setting: str  # the puzzle's own number, such as the cat's HP


class Frame(NamedTuple):
    title: Title
    scenes: tuple[Scene, ...]
    headings: tuple[Line, ...]
    message: Line = ()  # said in place of the scenes' own narration
    banner: Line = ()  # a lesson's note
    modes: tuple[str, ...] = ()

    @property
    def legend(self) -> tuple[Key, ...]:
        """The left scene's, and any role that only the right one has."""
        left, right = self.scenes[0].legend, self.scenes[-1].legend
        explained = {key.role for key in left}
        return (*left, *(key for key in right if key.role not in explained))

    def with_scene(self, side: int, scene: Scene) -> "Frame":
        return self._replace(scenes=(*self.scenes[:side], scene, *self.scenes[side + 1 :]))

    def with_picture(self, side: int, picture: Picture) -> "Frame":
        return self.with_scene(side, self.scenes[side]._replace(picture=picture))

    def saying(self, message: Line) -> "Frame":
        return self._replace(message=message)

    def in_mode(self, mode: str) -> "Frame":
        return self._replace(modes=(*self.modes, mode))
