"""Files, timelines and the state of a lecture. Nothing here imports Textual."""
