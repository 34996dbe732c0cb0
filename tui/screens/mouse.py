from tui.screens.problem import ProblemScreen


class MouseScreen(ProblemScreen):
    problem = "mouse"
    side_width = 33  # the sample's thirteen columns need the rest


SCREEN = MouseScreen
