"""Airfight, the paper duel: its rules and its referee. No Qt."""
