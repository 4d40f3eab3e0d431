"""Skies Over Irim, the dogfight of secret orders."""
