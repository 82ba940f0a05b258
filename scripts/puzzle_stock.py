"""Find the puzzles that come with the tutor: `python scripts/puzzle_stock.py [FILE ...]`.

A FILE is "No Thanks!/prices", "No Thanks!/puzzles" or "Last One/puzzles".
Run it again when the coach has changed.
"""

import sys
from collections import Counter
from itertools import islice

from tutor.course.training.dilemmas import dilemmas
from tutor.course.training.hunting import Hunt, decisions
from tutor.course.training.price_hunting import candidates, price_puzzle
from tutor.course.training.puzzles import (
    PricePuzzle,
    Puzzle,
    price_band,
    stock_file,
    write_puzzle,
)

FOR_A_THEME = 30
FOR_A_BAND = 10  # of prices, in each dilemma
CARDS_LOOKED_AT = 900  # for each dilemma
BANDS = 6
FILES = ("No Thanks!/prices", "No Thanks!/puzzles", "Last One/puzzles")


def find(game: str) -> list[Puzzle]:
    hunts = {each.name: Hunt(each) for each in dilemmas(game)}
    wanted = {each.name: FOR_A_THEME * len(each.themes) for each in dilemmas(game)}
    found: dict[str, list[Puzzle]] = {name: [] for name in hunts}
    used: set[str] = set()
    for state in decisions(game, "stock"):
        for name, hunt in list(hunts.items()):
            pair = hunt.look_at(state)
            if pair and used.isdisjoint(each.id for each in pair):
                used |= {each.id for each in pair}
                found[name] += pair
                if len(found[name]) >= wanted[name]:
                    del hunts[name]
                    print(f"{game}: {name} is done", flush=True)
        if not hunts:
            break
    return [puzzle for each in found.values() for puzzle in each]


def find_prices(game: str) -> list[PricePuzzle]:
    """As many at each kind of price as can be had, so that no one answer is often right."""
    found: dict[str, PricePuzzle] = {}
    for dilemma in dilemmas(game):
        have: Counter[int] = Counter()
        for each in islice(candidates(game, dilemma, f"prices/{dilemma.name}"), CARDS_LOOKED_AT):
            if have[price_band(each.fair)] < FOR_A_BAND and (puzzle := price_puzzle(each)):
                have[puzzle.kind_of_answer] += 1
                found[puzzle.id] = puzzle
            if have.total() == FOR_A_BAND * BANDS:
                break
        print(f"{game}: {dilemma.name} is done", flush=True)
    return list(found.values())


if __name__ == "__main__":
    for file in sys.argv[1:] or FILES:
        game, name = file.split("/")
        puzzles = find_prices(game) if name == "prices" else find(game)
        lines = (write_puzzle(puzzle) + "\n" for puzzle in puzzles)
        stock_file(game, name).write_text("".join(lines), encoding="utf-8", newline="\n")
