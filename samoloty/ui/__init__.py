"""The window. Input of every kind becomes orders here; the rules are elsewhere."""
