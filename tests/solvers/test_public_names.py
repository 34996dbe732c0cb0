"""What programs may rely on."""

import solvers
from solvers import cat, doctor, maze, mouse, search


def test_the_public_names():
    """Programs rely on these: a name may be added, but never taken away."""
    both = {"parse", "trace", "solve"}
    assert set(solvers.__all__) >= {
        "Answer",
        "ParseError",
        "cat",
        "doctor",
        "maze",
        "mouse",
        "search",
    }
    assert set(cat.__all__) >= both | {"Cat"} and set(maze.__all__) >= both | {"Maze"}
    assert set(doctor.__all__) >= both | {
        "Doctor",
        "Event",
        "Turned",
        "Slid",
        "Blocked",
        "Swept",
        "Finished",
    }
    assert set(mouse.__all__) >= both | {"Mouse", "Event", "Tried", "Settled", "Finished"}
    assert set(search.__all__) >= {
        "Event",
        "Queued",
        "Improved",
        "Expanded",
        "Refused",
        "Retreated",
        "Finished",
    }
    assert "route_to" in search.__all__
    helpers = {"open_neighbours", "neighbours", "obstacle", "move_cost", "cost", "is_open"}
    assert set(dir(maze.Maze)) >= helpers
