"""From scenes to coloured characters. Nothing here imports Textual."""
