"""What every game is played with: the desk, the sheet on screen, tools and widgets."""
