"""The published method: each cell in turn makes offers to those that it leads to."""
