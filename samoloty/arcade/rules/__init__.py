"""Airfight in real time: a world at a fixed time step, and its aircraft. No Qt."""
