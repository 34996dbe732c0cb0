"""The bundled maps and lessons: data only."""
