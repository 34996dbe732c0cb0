"""Modal screens that return a value. None means that the dialog was cancelled."""
