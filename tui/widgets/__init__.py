"""Widgets take data and post messages. None knows which problem it shows."""
