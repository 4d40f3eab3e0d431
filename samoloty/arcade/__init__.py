"""Airfight in real time, on a split screen."""
