from tui.screens.problem import ProblemScreen


class MazeScreen(ProblemScreen):
    problem = "maze"
    side_width = 34  # a heap entry has g, h and f


SCREEN = MazeScreen
