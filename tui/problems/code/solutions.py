"""Whole C++ solutions, one a file: cpp/PROBLEM/ALGORITHM.cpp."""

from functools import cache
from importlib.resources import files


@cache
def cpp_solution(problem: str, algorithm: str) -> str | None:
    """With its tags, which are comments to a compiler."""
    file = files("tui.problems.code") / "cpp" / problem / f"{algorithm}.cpp"
    return file.read_text("utf-8") if file.is_file() else None
