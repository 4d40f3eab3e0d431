"""Airfight in words."""
