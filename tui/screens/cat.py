from tui.screens.problem import ProblemScreen


class CatScreen(ProblemScreen):
    problem = "cat"
    side_width = 34  # the queue and nine lines of code


SCREEN = CatScreen
