"""All that a program holds at one step."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from solvers.puzzles import Cell
from tui.programs.watching.events import Entry, Ran


@dataclass
class Table:
    first: Mapping[Cell, str] = field(default_factory=dict)  # as it was made
    changed: dict[Cell, str] = field(default_factory=dict)

    def value(self, cell: Cell) -> str:
        return self.changed.get(cell, self.first.get(cell, ""))

    def write(self, cell: Cell, value: str) -> None:
        if value == self.first.get(cell, ""):
            self.changed.pop(cell, None)
        else:
            self.changed[cell] = value


@dataclass
class State:
    step: int = 0
    tables: dict[str, Table] = field(default_factory=dict)
    waiting: dict[int, Entry] = field(default_factory=dict)  # the oldest first
    variables: dict[str, tuple[str, int]] = field(default_factory=dict)  # and when each changed
    cell: Cell | None = None
    printed: int = 0  # characters

    @property
    def size(self) -> int:
        return len(self.waiting) + sum(len(table.changed) for table in self.tables.values())

    def copy(self) -> "State":
        tables = {name: Table(each.first, dict(each.changed)) for name, each in self.tables.items()}
        waiting, variables = dict(self.waiting), dict(self.variables)
        return State(self.step, tables, waiting, variables, self.cell, self.printed)

    def apply(self, ran: Ran) -> None:
        self.step += 1
        for name, values in ran.filled:
            self.tables[name] = Table(values)
        for write in ran.writes:
            for cell in write.lands:
                self.tables.setdefault(write.table, Table()).write(cell, write.value)
        for entry in ran.put:
            self.waiting[entry.number] = entry
        for entry in ran.taken + ran.dropped:
            self.waiting.pop(entry.number, None)
        for name, value in ran.variables:
            if value is None:
                self.variables.pop(name, None)
            else:
                self.variables[name] = value, self.step
        self.cell = ran.cell
        self.printed += len(ran.printed)
