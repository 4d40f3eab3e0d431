"""Airfight in real time: a world at a fixed time step, its aircraft and its pilots. No Qt."""
