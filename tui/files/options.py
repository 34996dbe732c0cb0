"""The flags that say how to read a file."""

from typing import NamedTuple

from solvers.puzzles import Cell


class Options(NamedTuple):
    problem: str | None = None
    legend: str | None = None
    diagonal: bool = False
    start: Cell | None = None
    goal: Cell | None = None

    @property
    def maze_flags(self) -> list[str]:
        """Those given that only a maze can take."""
        flags = {
            "--legend": self.legend,
            "--diagonal": self.diagonal,
            "--from": self.start,
            "--to": self.goal,
        }
        return [flag for flag, value in flags.items() if value]


AS_IT_IS = Options()
