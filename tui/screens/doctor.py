from tui.screens.problem import ProblemScreen


class DoctorScreen(ProblemScreen):
    problem = "doctor"
    side_width = 31  # a narrow panel leaves a city the room


SCREEN = DoctorScreen
