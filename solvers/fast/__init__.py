"""Faster roads to what the traces find. Property tests hold each equal to its trace."""
