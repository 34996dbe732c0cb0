"""The open files and the place in each, which change only through their own methods."""
