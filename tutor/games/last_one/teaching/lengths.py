"""How long a game in an assignment can be, shortest first, and the options that make it so."""

LENGTHS: dict[str, dict[str, int]] = {
    "one round": {"limit": 1},  # Any card left in a hand reaches this limit.
    "to 50 points": {"limit": 50},
    "to 100 points": {"limit": 100},
}
