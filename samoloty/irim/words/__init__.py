"""The words of Skies Over Irim."""
