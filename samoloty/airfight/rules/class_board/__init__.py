"""What a class gathers on its board, and what follows from it."""
