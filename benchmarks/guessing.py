"""What puzzles do to the rating of players who never look at them, and of players who know.

Each figure is the mean rating over many runs. A theme has fewer puzzles, and a repeat is not rated.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean

from benchmarks import Settings, print_table, verdict
from tutor.course.drills import Dice
from tutor.course.progress.rating import FIRST_RATING, PuzzleResult, rating
from tutor.course.training.choosing import choose
from tutor.course.training.decisions import sensible_prices
from tutor.course.training.dilemmas import dilemma_named, themes
from tutor.course.training.puzzles import (
    AnyPuzzle,
    PricePuzzle,
    Puzzle,
    on_theme,
    price_stock,
    rated_stock,
    view_at,
)
from tutor.engine import catalogue
from tutor.engine.moves import Move
from tutor.games.last_one.rules.view import LastOneView

LENGTHS = (20, 200)
NEVER = 99  # more than any card can carry, which is marked as “Out of reach” is
Player = Callable[[AnyPuzzle, int, Random], bool]
"""Says whether it solves a puzzle, given how many it has tried."""

_view = cache(view_at)


def run(settings: Settings) -> None:
    headings = ("row", *(f"after {length}" for length in LENGTHS), "target", "")
    print_table(headings, _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    runs = settings.size(50, 4)
    for game in catalogue.names():
        blind = blind_players(game)
        for name, players in blind.items():
            if settings.wants(row := f"{game}, {name}"):
                yield _blind_row(row, [ratings(game, None, each, runs) for each in players])
        if settings.wants(row := f"{game}, the best of these on the best theme"):
            everybody = [player for players in blind.values() for player in players]
            tried = [ratings(game, it, each, runs) for it in themes(game) for each in everybody]
            yield _blind_row(row, tried)
        for strength in (1200, 1600):
            if settings.wants(row := f"{game}, knows as a player rated {strength}"):
                means = ratings(game, None, knowing(strength, blind["at random"][0]), runs)
                yield row, *map(round, means), "rises", verdict(min(means) > FIRST_RATING)


def _blind_row(row: str, tried: Sequence[Sequence[float]]) -> tuple[object, ...]:
    best = [max(means) for means in zip(*tried, strict=True)]
    return row, *map(round, best), f"≤ {FIRST_RATING}", verdict(max(best) <= FIRST_RATING)


def ratings(game: str, theme: str | None, player: Player, runs: int) -> list[float]:
    """The mean after each of the LENGTHS."""
    played = [_results(game, theme, player, seed) for seed in range(runs)]
    return [fmean(rating(each[:length], game) for each in played) for length in LENGTHS]


def _results(game: str, theme: str | None, player: Player, seed: int) -> list[PuzzleResult]:
    fresh, dice, luck = on_theme(rated_stock(game), game, theme), Dice(str(seed)), Random(seed)
    results: list[PuzzleResult] = []
    for tried in range(min(len(fresh), max(LENGTHS))):
        puzzle = choose(fresh, theme, rating(results, game), dice)
        fresh.remove(puzzle)
        solved = player(puzzle, tried, luck)
        results.append(PuzzleResult(game, "", "", puzzle.difficulty, solved, puzzle.guess))
    return results


def blind_players(game: str) -> dict[str, list[Player]]:
    """Of several under one name, the best is reported."""
    if price_stock(game):
        return {
            "at random": [_pricing(lambda most, _, luck: luck.randint(0, most + 1))],
            "alternating low and high": [_pricing(lambda _, tried, __: (3, 12)[tried % 2])],
            "always out of reach": [_always(NEVER)],
            "always the middle price": [_pricing(lambda most, *_: most // 2)],
            "the best constant answer": [_always(price) for price in range(21)],
        }
    return {
        "at random": [_moving(lambda moves, _, luck: luck.choice(moves))],
        "alternating first and last move": [_moving(lambda moves, tried, _: moves[-(tried % 2)])],
        "always the first move": [_moving(lambda moves, *_: moves[0])],
        "always the last move": [_moving(lambda moves, *_: moves[-1])],
        "the best constant side of a dilemma": [_siding(does=True), _siding(does=False)],
    }


def knowing(strength: int, otherwise: Player) -> Player:
    """Knows an answer as often as Elo's rule says."""

    def solves(puzzle: AnyPuzzle, tried: int, luck: Random) -> bool:
        knows = luck.random() < 1 / (1 + 10 ** ((puzzle.difficulty - strength) / 400))
        return knows or otherwise(puzzle, tried, luck)

    return solves


def _always(price: int) -> Player:
    return _pricing(lambda *_: price)


def _pricing(answer: Callable[[int, int, Random], int]) -> Player:
    def solves(puzzle: AnyPuzzle, tried: int, luck: Random) -> bool:
        assert isinstance(puzzle, PricePuzzle)
        lowest, highest = sensible_prices(puzzle.price.fair)
        given = answer(puzzle.price.fair.most, tried, luck)
        return lowest <= given and (highest is None or given <= highest)

    return solves


def _moving(answer: Callable[[Sequence[str], int, Random], str]) -> Player:
    def solves(puzzle: AnyPuzzle, tried: int, luck: Random) -> bool:
        assert not isinstance(puzzle, PricePuzzle)
        return answer(_offered(puzzle), tried, luck) in puzzle.accepted

    return solves


def _siding(*, does: bool) -> Player:
    """Always does what the dilemma is about, or never, with any move that fits."""

    def solves(puzzle: AnyPuzzle, _tried: int, luck: Random) -> bool:
        assert not isinstance(puzzle, PricePuzzle)
        view, dilemma = _view(puzzle.position), dilemma_named(puzzle.game, puzzle.dilemma)
        fitting = [move for move in _offered(puzzle) if dilemma.does(view, move) is does]
        return luck.choice(fitting or _offered(puzzle)) in puzzle.accepted

    return solves


@cache
def _offered(puzzle: Puzzle) -> Sequence[Move]:
    """A blind player is given the legal moves, unless what is legal is the very question."""
    view = _view(puzzle.position)
    if not dilemma_named(puzzle.game, puzzle.dilemma).why:
        return view.moves
    assert isinstance(view, LastOneView)
    calls = ("", " last one") if puzzle.dilemma == "call" else ("",)
    cards = [move.card for move in view.moves if move.card] if len(calls) > 1 else view.hand
    texts = [*(f"play {card}{call}" for card in cards for call in calls), "draw"]
    return [*map(catalogue.ruleset(puzzle.game).parse_move, texts)]
