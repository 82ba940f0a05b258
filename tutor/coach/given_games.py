"""The games that a function is given: one or many, as games, records or files."""

import os
from collections.abc import Collection, Iterable, Sized
from typing import cast

from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.record import Record
from tutor.records import load

Source = Game | Record | str | os.PathLike[str]


def sources_in(games: object) -> Collection[object]:
    """Not copied if it can be counted, as a tournament's results make each game when asked."""
    if not isinstance(games, Iterable) or isinstance(games, str | bytes):
        return [games]
    return cast(Collection[object], games) if isinstance(games, Sized) else list(games)


def game_from(source: object) -> Game:
    if isinstance(source, Game):
        return source
    if isinstance(source, Record):
        return Game(source)
    if isinstance(source, str | os.PathLike):
        return load(source)
    raise TutorError(
        f"this needs games, their files or a tournament's results, not {type(source).__name__}"
    )
