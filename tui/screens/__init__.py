"""The home screen, and a screen for each problem on a common base."""
