"""The class board's panels. Each is drawn by one routine, for the screen and for print."""
