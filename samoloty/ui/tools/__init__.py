"""What the pointer and the keys do at each moment of any turn-based game."""
