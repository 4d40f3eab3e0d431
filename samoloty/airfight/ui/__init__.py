"""Playing Airfight in the window."""
