"""Each problem's text format: readers that forgive what is harmless, and writers."""
