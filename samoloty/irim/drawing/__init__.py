"""Skies Over Irim in ink."""
