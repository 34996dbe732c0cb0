"""The published method: one table, stamped with the number of each direction."""
