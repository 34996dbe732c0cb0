"""The home screen, and a small screen for each problem on a common base."""
