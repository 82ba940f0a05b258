"""Games as a table with a row for each decision, for pandas, polars or a plain loop."""

from collections.abc import Callable, Iterable, Iterator
from sys import intern
from typing import Any

from tutor.coach.given_games import Source, game_from, sources_in
from tutor.coach.judgement import judge
from tutor.coach.progress_bar import progress_bar
from tutor.engine.catalogue import Part
from tutor.engine.game import Game, timeline_of
from tutor.engine.numbers import switch
from tutor.engine.position import View
from tutor.engine.timeline import Timeline

# No value is None, as polars refuses a column whose first hundred values are.
Row = dict[str, int | float | str | bool]

columns_of = Part[Callable[[Any], Row]]("columns:columns")


def decisions(
    games: Source | Iterable[Source], judged: bool = False, *, progress: bool = True
) -> list[Row]:
    """A flat dict for each decision in these games, ready for `pandas.DataFrame` or polars.

    `games` is a game, a record or its file, a list of them, or a tournament's results.
    `progress` shows a bar for long work. Every row has:

        game, number   the game's place in `games`, and the decision's in the game, both from 0
        player, seat   who decided
        move, choices  what they did, and how many moves they had: 1 if it was forced

    Then comes what they saw. In No Thanks!: offered, pot, counters, cards_left, owned, score and
    adds (the points that the card would add). In Last One: round, phase, top, named_suit,
    direction, dealer, stock_size, held, cards_held, hand_value, total, defending and at_stake.

    `judged=True` adds the coach's `best` move, the `loss` in the chance of winning (0 to 1), and
    the mistake's `theme`, or "". That takes seconds a game.

    >>> results = tutor.tournament("No Thanks!", ["beginner", "casual", "careful"], games=6)
    >>> rows = tutor.decisions(results)
    >>> [row["pot"] for row in rows if row["move"] == "take"]
    """
    judged = switch("judged", judged)
    sources = sources_in(games)
    rows: list[Row] = []
    with progress_bar("Reading", "games", shown=progress) as bar:
        for number, game in enumerate(map(game_from, sources)):
            own = list(_rows(game, number))
            if judged:
                _add_judgements(game, own)
            rows += own
            bar(number + 1, len(sources))
    return rows


def _rows(game: Game, game_number: int) -> Iterator[Row]:
    columns = columns_of(game.name)
    for number, (view, move) in enumerate(_views_and_moves(timeline_of(game))):
        yield {
            "game": game_number,
            "number": number,
            "player": view.you,
            "seat": view.seat,
            "move": intern(str(move)),  # shared, as there may be a million rows
            "choices": len(view.moves),
            **columns(view),
        }


def _views_and_moves(played: Timeline) -> Iterator[tuple[View, str]]:
    timeline = Timeline(played.setup)
    for line in played.lines:
        if line.move is not None and line.seat is not None:
            yield timeline.view(line.seat), line.move
        timeline.add(line)


def _add_judgements(game: Game, rows: list[Row]) -> None:
    for row in rows:
        row.update(best=row["move"], loss=0.0, theme="")  # as for a forced move
    for each in judge(game).decisions:
        rows[each.number].update(
            best=str(each.advice.best), loss=float(each.loss), theme=each.theme
        )
