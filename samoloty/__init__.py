"""Squared paper and a referee for the dogfight game Airfight."""

__version__ = "0.2.0"
