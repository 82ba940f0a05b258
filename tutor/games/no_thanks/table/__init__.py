"""How the game is drawn and clicked."""
