"""Whole games between the frozen levels, traced through the public interface alone.

`python tests/release/traces.py` prints the digests. Run it on another commit to compare the two.
"""

import hashlib
import json
from itertools import cycle

import tutor

NAMES = ["Ann", "You", "Cy", "Di", "Ed", "Flo", "Gus"]
LEVELS = ["beginner", "casual", "careful"]
SEEDS = range(1, 7)
TABLES = [
    *[("No Thanks!", seats, {}) for seats in range(3, 8)],
    ("No Thanks!", 3, {"tactical": True}),
    ("No Thanks!", 5, {"tactical": True, "open_counters": True}),
    *[("Last One", seats, {"limit": 60}) for seats in range(2, 7)],
    ("Last One", 3, {}),
    ("Last One", 2, {"hand_size": 4, "limit": 1}),
    ("Last One", 5, {"hand_size": 9, "two_draws": 2, "limit": 40}),
]


def title(game, seats, options):
    return " ".join([f"{game} for {seats}", *(f"{key}={value}" for key, value in options.items())])


def trace(name, seats, options, *, words=False):
    """By topic, all that happened over every seed. `words` adds the sentences and the hints."""
    seen = {"moves": [], "events": [], "files": []} | ({"texts": [], "hints": []} if words else {})
    for seed in SEEDS:
        game = tutor.new_game(name, NAMES[:seats], seed=seed, **options)
        levels = cycle(LEVELS[seed % 3 :] + LEVELS[: seed % 3])
        bots = {player: tutor.bot(next(levels), seed=seed) for player in game.players}
        while game.to_move:
            view = game.view(game.to_move)
            move = bots[view.you](view)
            events = game.play(move)
            seen["moves"].append([view.you, view.legal_moves(), move])
            seen["events"].append([len(view.history), *(event.rule for event in events)])
            if words:
                hint = tutor.hint(view)
                seen["texts"].append([event.text for event in events])
                seen["hints"].append(
                    [[each.text, each.rules] for each in hint.options + hint.notes]
                )
        seen["files"].append([tutor.dumps(game), game.scores, game.winners])
    return seen


def digests(*table):
    return {
        topic: hashlib.sha256(json.dumps(found).encode()).hexdigest()[:16]
        for topic, found in trace(*table).items()
    }


if __name__ == "__main__":
    print(json.dumps({title(*table): digests(*table) for table in TABLES}, indent=1))
