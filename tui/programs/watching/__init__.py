"""Recording an unchanged Python program, and finding its tables, frontier and current cell."""
