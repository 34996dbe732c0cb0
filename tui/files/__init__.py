"""Reading and writing: maps, a user's own search, the settings and the bundled maps."""
