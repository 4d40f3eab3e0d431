"""Drawing Airfight."""
