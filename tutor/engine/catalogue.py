"""Finds the games, which are the folders in tutor/games, and loads their parts when first used."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Generic, TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.engine.ruleset import Rule, Ruleset
from tutor.engine.words import listing

P = TypeVar("P")
_GAMES = Path(__file__).parent.parent / "games"


@cache
def _folders() -> dict[str, Path]:
    return {_key(path.parent.name): path.parent for path in sorted(_GAMES.glob("*/spec.py"))}


def _key(name: object) -> str:
    return "".join(filter(str.isalnum, str(name))).lower()


def folders() -> list[Path]:
    """Every game's folder. This loads no game."""
    return list(_folders().values())


def folder(game: str) -> Path:
    """The folder of a game's code and data. Case and punctuation in the name do not matter."""
    if _key(game) not in _folders():
        known = listing((quoted(name) for name in names()), "or")
        raise TutorError(f"there is no game called {quoted(game)}: choose {known}")
    return _folders()[_key(game)]


class Part(Generic[P]):
    """Call it with a game's name for one part of that game's `GameSpec`, which is of type `P`.

    Shared code cannot import `GameSpec`, as that names types from every folder. So the module that
    uses a part declares its Protocol and its `Part`, and a test holds the two to `GameSpec`.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._loaded: dict[str, P] = {}

    def __call__(self, game: str) -> P:
        game = str(game)
        if game not in self._loaded:
            spec = import_module(f"tutor.games.{folder(game).name}.spec").SPEC
            try:
                self._loaded[game] = getattr(spec, self.name)()
            except NotImplementedError:
                raise MissingPart(f"{game} has no {self.name.replace('_', ' ')}") from None
        return self._loaded[game]

    def of_every_game(self) -> list[P]:
        """This part of each game that has it, easiest game first."""
        found = []
        for game in names():
            with suppress(MissingPart):
                found.append(self(game))
        return found


class MissingPart(TutorError):
    """The game leaves this part of its `GameSpec` out."""


ruleset = Part[Ruleset]("ruleset")


def names() -> list[str]:
    """Every game's name, easiest first."""
    return [each.name for each in sorted(map(ruleset, _folders()), key=lambda each: each.rank)]


def rules(game: str) -> list[Rule]:
    """The rules of a game, in the order in which they are taught.

    `game` is "No Thanks!" or "Last One". Each rule has `.id`, `.title`, `.text` and `.ruling`.

    >>> tutor.rules("No Thanks!")[0].title
    'The goal'
    """
    return list(ruleset(game).book)


@cache
def rule(rule_id: str) -> Rule:
    """The rule with this id, from whichever game has it."""
    for game in _folders():
        for each in ruleset(game).book:
            if each.id == rule_id:
                return each
    raise TutorError(f"no rule has the id {quoted(rule_id)}: tutor.rules(game) lists them")
