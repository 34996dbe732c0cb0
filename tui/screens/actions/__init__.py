"""The actions of a problem screen that take more than a line or two."""
