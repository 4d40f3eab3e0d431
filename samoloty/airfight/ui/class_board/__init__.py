"""The class board in the window."""
