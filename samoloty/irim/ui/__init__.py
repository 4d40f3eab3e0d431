"""Playing Skies Over Irim at the desk."""
