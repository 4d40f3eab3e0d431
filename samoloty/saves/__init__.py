"""Matches on disk. No Qt."""
