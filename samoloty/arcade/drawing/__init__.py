"""The artwork of the real-time game: its split screen, its cards and the sheet of a round."""
