"""What lessons, exercises, drills and classes need to know about the game."""
