"""Airfight, the paper duel."""
