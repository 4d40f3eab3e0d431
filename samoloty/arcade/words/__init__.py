"""What is said of the real-time game."""
