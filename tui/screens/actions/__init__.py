"""The actions of a problem screen that take more than a line or two.

The screen imports each when it is first used, for their dialogs would slow every start.
"""
