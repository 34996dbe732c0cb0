"""Faster roads to what the traces find, for large maps. Tests hold each equal to its trace."""
