"""The largest inputs that gridviz takes."""

MAX_CELLS = 2048 * 2048
MAX_DIRECTIONS = 100_000
MAX_SWEEP = 10**9  # cells times directions
MAX_BYTES = 64 * 1024 * 1024
MAX_LINES = 2 * MAX_CELLS
MAX_DIGITS = 15
MAX_COST = 10**9  # keeps a sum of whole costs exact in a float
