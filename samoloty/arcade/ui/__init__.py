"""The real-time game in the window. Nothing here is imported until it is chosen."""
