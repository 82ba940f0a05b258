"""Tables: the class plays each other, game after game."""
