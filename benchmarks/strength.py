"""Win share of one `expert` at a table of one other kind, seats rotating over whole games."""

from collections.abc import Iterator

from benchmarks import Settings, print_table, verdict
from benchmarks._duels import duel, shown
from benchmarks._yardstick import yardstick
from tutor.coach.matches import Player

RIVALS: dict[str, Player | str] = {"casual": "casual", "yardstick": yardstick}
TARGETS = (
    ("No Thanks!", 3, "casual", 0.85),
    ("No Thanks!", 5, "casual", 0.70),
    ("No Thanks!", 3, "yardstick", 0.56),
    ("No Thanks!", 5, "yardstick", 0.34),
    ("Last One", 2, "casual", 0.80),
    ("Last One", 4, "casual", 0.58),
)


def run(settings: Settings) -> None:
    print_table(("row", "games", "wins (95% interval)", "target", ""), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for game, seats, rival, target in TARGETS:
        if settings.wants(row := f"{game}, {seats} players, {rival}"):
            expert = duel(settings, game, seats, "expert", RIVALS[rival], settings.size(1000, 60))
            met = verdict(expert.share >= target)
            yield row, expert.games, shown(expert), f"{target:.0%}", met
