"""Whole C++ solutions, one a file: cpp/PROBLEM/ALGORITHM.cpp."""

from functools import cache
from pathlib import Path

from solvers.puzzles import moves_in

USUAL_MOVES = "int dr[]={-1,1,0,0},dc[]={0,0,-1,1};"


@cache
def cpp_solution(problem: str, algorithm: str) -> str | None:
    """With its tags, which are comments to a compiler."""
    file = Path(__file__).with_name("cpp") / problem / f"{algorithm}.cpp"
    return file.read_text("utf-8") if file.is_file() else None


def in_order(solution: str, order: str) -> str:
    """A search's solution, with its neighbours in the order of the run."""
    downs, rights = (
        ",".join(map(str, parts)) for parts in zip(*moves_in(order, False), strict=True)
    )
    return solution.replace(USUAL_MOVES, f"int dr[]={{{downs}}},dc[]={{{rights}}};")
