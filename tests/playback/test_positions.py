"""Positions by meaning."""

import pytest

from tests.samples import (
    ALL_RUNS,
    small_runs,
    started,
)
from tui.playback.jobs import finish
from tui.playback.positions import PositionError, describe, locate


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_every_step_has_a_position_that_finds_it(problem, algorithm):
    for puzzle, run in small_runs(problem, algorithm, 25):
        fresh, steps = started(problem, puzzle, algorithm).timeline, range(run.timeline.length + 1)
        positions = [describe(run.timeline, step) for step in steps]
        assert [finish(locate(fresh, position)) for position in positions] == list(steps)
        assert not any(position.startswith("step") for position in positions)
        for wrong in "cell 99,99 is expanded", "phase 999", "soon":
            with pytest.raises(PositionError):
                finish(locate(run.timeline, wrong))
