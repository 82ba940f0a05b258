"""How long a game in an assignment can be, shortest first, and the options that make it so."""

LENGTHS: dict[str, dict[str, int]] = {"a whole game": {}}
