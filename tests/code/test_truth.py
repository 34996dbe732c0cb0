"""Each line of pseudo-code that lights up is true of its step, on any map."""

import re
from math import sqrt

import pytest

from solvers.paths import MODULUS, Paths
from solvers.puzzles import Maze
from solvers.search import Deepened, Expanded, Improved, Met, Queued, Refused, Retreated
from tests.problems.test_variant_scenes import NAMES, run_on, runs
from tests.samples import ALL_RUNS, recorded, repeats, small_runs
from tui.paint.scene import Number, Role
from tui.playback.jobs import finish
from tui.problems.code.python import RunningPython
from tui.problems.problem import problem_named
from tui.problems.search.problem import SearchProblem

SEARCH_RUNS = [run for run in ALL_RUNS if isinstance(problem_named(run[0]), SearchProblem)]


def about(value):
    return pytest.approx(value, abs=0.011)


class Step:
    """Its event, and the numbers that the cells show at it."""

    def __init__(self, run, step):
        self.event, self.scene = run.timeline.recording.event(step), run.scene(step)
        self.space, self.maze = run.timeline.space, run.timeline.space.as_maze()
        self.lines = [each.text.strip() for each in self.scene.code]

    def shown(self, state, number=Number.COST):
        picture = self.scene.picture
        layer = next((each for each in picture.layers if (each.name,) == state[2:]), picture)
        return float(layer.numberings[number].of(state[:2]))

    def gain(self, number=Number.COST):
        return self.shown(self.event.cell, number) - self.shown(self.event.parent, number)

    def price(self, source, target):
        slanted = abs(source[0] - target[0]) == abs(source[1] - target[1]) == 1
        return self.maze.cost(target[:2]) * (sqrt(2) if slanted else 1)

    def adds_its_move(self):
        return self.gain() == about(self.price(self.event.parent, self.event.cell))

    def offer(self, source, target):
        """By the line that works out `new`."""
        by_cell = "new = g + cost(next)" in self.lines
        return self.shown(source) + (
            self.maze.cost(target) if by_cell else self.price(source, target)
        )

    def is_no_cheaper(self):
        cell, neighbour = self.event.cell, self.event.neighbour
        return self.offer(cell, neighbour) > self.shown(neighbour) - 0.011

    def is_done(self):
        return self.scene.picture.role(self.event.neighbour).name.startswith("DONE")

    def takes_the_least(self, text):
        h = self.shown(self.event.cell, Number.ESTIMATE) if "h" in text and self.maze.goals else 0
        weight = self.maze.settings.weight if "w" in text else 1
        taken = self.event.cost * ("g" in text) + weight * h
        return all(taken <= float(row[1]) + 0.03 for row in self.scene.waiting.entries)

    def refuses(self, *reasons):
        return isinstance(self.event, Refused) and self.event.reason in reasons

    def is_a(self, *kinds):
        return isinstance(self.event, kinds)


# A line that lights up must match one of these, so a new one cannot go unchecked.
CLAIMS = {
    r"\w+ = \[start\]|visit\(start, ?0(,0)?\)": lambda at: list(at.space.starts) == [at.event.cell],
    r"\w+ = (starts|\[next start\])|visit\(next start.*": lambda at: (
        at.event.cell in at.space.starts
    ),
    r"a, b = .*": lambda at: (
        ("starts" in at.lines[0], "goals" in at.lines[0])
        == (len(at.space.starts) > 1, len(at.space.goals) > 1)
    ),
    r"dist\[next\] = dist \+ 1": lambda at: at.gain() == 1,
    r"cost\[next\] = cost\+move|g\[next\] = g \+ cost": Step.adds_its_move,
    r"g\[next\] = new; push it": lambda at: (
        at.shown(at.event.cell) == about(at.offer(at.event.parent, at.event.cell))
    ),
    r"visit\(next, d \+ 1\)": lambda at: at.gain() == at.gain(Number.DEPTH) == 1,
    r"visit\(next,d\+1,g\+cost\)": lambda at: at.gain(Number.DEPTH) == 1 and at.adds_its_move(),
    r"if seen by d\+1: skip": lambda at: (
        at.event.neighbour in at.space.starts
        or at.shown(at.event.neighbour, Number.DEPTH) <= at.shown(at.event.cell, Number.DEPTH) + 1
    ),
    r"if no cheaper: skip": Step.is_no_cheaper,
    r"if done or ≥ old: skip": lambda at: at.is_done() or at.is_no_cheaper(),
    r"\w+ = pop_least\((?P<text>.*)\)": Step.takes_the_least,
    r"if floor: push_front": lambda at: at.gain() == 0,
    r"if wall: push_back": lambda at: at.gain() == 1,
    r"if \w+ is goal: stop|if goal: keep the best": lambda at: at.event.cell in at.space.goals,
    r"if b saw it: stop": lambda at: at.is_a(Met),
    r"(el)?if blocked: skip": lambda at: at.refuses("outside", "wall", "corner"),
    r"if off the map: skip": lambda at: at.refuses("outside"),
    r"if not in -1..n: skip": lambda at: (
        at.refuses("outside") or not at.maze.is_open(at.event.cell)
    ),
    r"if wall or seen: skip": lambda at: at.refuses("wall", "seen"),
    r"(el)?if (state |cell )?seen: skip|if a saw it: skip": lambda at: at.refuses("seen"),
    r".*(pop_front|pop|top)\(\)|def visit.*|mark cell as seen|for \w+ in a's wave:|if none: pop.*"
    r"|if d < limit, each next:": lambda at: at.is_a(Expanded, Retreated),
    r".*push(_back)?\(next\)": lambda at: at.is_a(Queued, Improved),
    r"for limit in .*|forget every \w+": lambda at: at.is_a(Deepened),
}


def check_lines(run):
    for step in range(1, min(run.timeline.length, 120)):
        at = Step(run, step)
        assert all(len(each.text) <= 26 for each in at.scene.code)
        lit = [each.text.strip() for each in at.scene.code if each.current]
        assert lit
        for text in lit:
            ((match, claim),) = [
                (match, claim)
                for form, claim in CLAIMS.items()
                if (match := re.fullmatch(form, text))
            ]
            assert claim(at, **match.groupdict()), (text, at.event, at.maze)


@pytest.mark.parametrize("name", NAMES)
def test_with_costs_diagonals_several_ends_and_any_settings(name):
    for _, run in runs(name, 60):
        check_lines(run)


@pytest.mark.parametrize(("problem", "name"), [run for run in SEARCH_RUNS if run[0] != "maze"])
def test_in_the_other_problems_of_search(problem, name):
    for _, run in small_runs(problem, name, 12):
        check_lines(run)


def test_a_cell_that_is_done_is_skipped_even_by_a_cheaper_way():
    costs = ((1, 9, 1, 1, 1), (1, 1, 1, 1, 1))
    run = run_on(Maze(("...#.", "...#."), (0, 0), ((0, 4),), costs), "greedy", {})
    steps = [Step(run, step) for step in range(1, run.timeline.length)]
    assert any(at.refuses("seen") and not at.is_no_cheaper() for at in steps)
    check_lines(run)


def sums_of(puzzle, line, event, value):
    """What a method's line says that its cell now holds, if it says."""
    row, column = getattr(event, "cell", (0, 0))
    match line:
        case "time[next]=time+1":
            return value(event.parent) + 1
        case "else: ways = above+left" | "+ count(left)":
            return value((row - 1, column)) + value((row, column - 1))
        case "else: ways=(up+left) % M" | "+ count(left)) % M":
            return (value((row - 1, column)) + value((row, column - 1))) % MODULUS
        case "if wall: ways = 0":
            return 0
        case "elif start: ways = 1":
            return 1
        case "if last row: best = own":
            return puzzle.number(event.cell)
        case "else: best = own + max(":
            return puzzle.number(event.cell) + max(map(value, puzzle.below(event.cell)))
        case "keep n; return it":
            return 1 + max([0, *map(value, puzzle.downhill(event.cell))])
        case "best[0,0] = cheese[0,0]" if puzzle.rows[0][0] > 0:
            return puzzle.rows[0][0]
        case "best = most + cheese" if event.energy > 0:
            return value(event.source) - puzzle.k + puzzle.rows[row][column]
    return None


def check_sums(puzzle, run):
    checked = 0
    for step in range(1, run.timeline.length):
        scene, event = run.scene(step), run.timeline.recording.event(step)

        def value(cell, picture=scene.picture):
            number = re.search(r"-?\d+", picture.value(cell)) if picture.shows(cell) else None
            return int(number[0]) if number else 0

        for line in (each.text.strip() for each in scene.code if each.current):
            if (claimed := sums_of(puzzle, line, event, value)) is not None:
                assert value(event.cell) == claimed, (line, event)
                checked += 1
    return checked


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        *(run for run in ALL_RUNS if run[0] == "spread"),
        ("paths", "table"),
        ("paths", "memo"),
        ("triangle", "table"),
        ("ski", "memo"),
        ("mouse", "table"),
    ],
)
def test_a_methods_sum_is_what_its_cell_holds(problem, name):
    assert sum(check_sums(*each) for each in small_runs(problem, name, 20)) > repeats(20)


@pytest.mark.parametrize("name", ["table", "memo"])
def test_a_count_that_passes_the_modulus_shows_it(name):
    puzzle = Paths(("." * 18,) * 18)
    assert check_sums(puzzle, recorded("paths", puzzle, name)) == 18 * 18


def test_the_python_of_a_deque_lights_the_end_that_is_used():
    for puzzle, run in small_runs("dig", "deque", 5):
        events = problem_named("dig").events(puzzle, run.algorithm)
        follower = RunningPython(run, lambda events=events: events)
        for step in range(1, finish(follower.reach(run.timeline.length))):
            lines = follower.lines_at(step)
            before = lines[[each.current for each in lines].index(True) - 1].text
            assert ("appendleft(" in before) == (run.tag(step) == "push-front")
            assert ("append(" in before) == (run.tag(step) == "push-back")


@pytest.mark.parametrize("problem", ["maze", "cat", "knight"])
def test_the_legend_and_the_queue_speak_of_this_map(problem):
    for puzzle, run in small_runs(problem, "bfs", 15):
        scene = run.scene(0)
        assert (Role.WALL in [key.role for key in scene.legend]) == ("#" in "".join(puzzle.rows))
        assert scene.picture.numbering.meaning.startswith(scene.waiting.columns[0])
