"""Find the puzzles that come with the tutor: `python scripts/puzzle_stock.py [GAME ...]`.

Run it again when the coach has changed.
"""

import sys

from tutor.course.training.dilemmas import dilemmas
from tutor.course.training.hunting import Hunt, decisions
from tutor.course.training.puzzles import Puzzle, stock_file, write_puzzle
from tutor.engine import catalogue

FOR_A_THEME = 30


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


if __name__ == "__main__":
    for name in sys.argv[1:] or catalogue.names():
        lines = (write_puzzle(puzzle) + "\n" for puzzle in find(name))
        stock_file(name).write_text("".join(lines), encoding="utf-8", newline="\n")
