"""The modes of a problem screen. Each owns its state and its keys, and knows no other mode.

They share a `Player`, which moves through the run, and a `Cursor`, which one holds at a time.
"""
