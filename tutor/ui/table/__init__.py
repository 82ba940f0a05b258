"""The table at which a whole game is played."""
