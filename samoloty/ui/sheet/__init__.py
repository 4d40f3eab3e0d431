"""The sheet on screen: what is in view, its cached ink, and the hands on it."""
