"""Skies Over Irim, the dogfight of secret orders: its rules and its computer pilots. No Qt."""
