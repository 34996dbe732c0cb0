"""Exports: the screen's scenes and themes, as pictures, animations and web pages."""
