"""What every game shares: set-up, moves, events, chance and history. Standard library only."""
