"""Everything that is drawn on paper, with QPainter alone. Lengths are in squares."""
