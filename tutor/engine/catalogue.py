"""Finds the games, which are the folders in tutor/games, and loads their parts when first used."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from tutor.engine.errors import TutorError, quoted
from tutor.engine.position import View
from tutor.engine.ruleset import Rule, Ruleset
from tutor.engine.words import listing

P = TypeVar("P")
_GAMES = Path(__file__).parent.parent / "games"


@cache
def _folders() -> dict[str, Path]:
    found = (path.parents[1] for path in sorted(_GAMES.glob("*/rules/ruleset.py")))
    return {_key(each.name): each for each in found}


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
    """Call it with a game's name for one part of that game, which is loaded then.

    Every game keeps the part in the same place within its folder: `where` is a module, such as
    "table.picture", or a name in one, such as "table.controls:CONTROLS". The module that uses a
    part declares it, and `tests/games/test_parts.py` has mypy hold each game's to the type `P`.
    """

    def __init__(self, where: str) -> None:
        self.module, _, self.name = where.partition(":")
        self._loaded: dict[str, P] = {}

    def __call__(self, game: str) -> P:
        game = str(game)
        if game not in self._loaded:
            self._loaded[game] = self._load(game)
        return self._loaded[game]

    def _load(self, game: str) -> Any:
        path = f"tutor.games.{folder(game).name}.{self.module}"
        try:
            module = import_module(path)
        except ModuleNotFoundError as error:
            if not f"{path}.".startswith(f"{error.name}."):
                raise  # The part is there, and something that it needs is not.
            missing = self.module.replace(".", "/")
            raise MissingPart(f"{game} is without its {missing}.py") from None
        return getattr(module, self.name) if self.name else module

    def of_every_game(self) -> list[P]:
        """This part of each game that has it, easiest game first."""
        found = []
        for game in names():
            with suppress(MissingPart):
                found.append(self(game))
        return found


class MissingPart(TutorError):
    """The game has no use for this part, or is only half written."""


ruleset = Part[Ruleset]("rules.ruleset:RULESET")


def still_picture(view: View) -> str:
    """How a `Game` shows itself in a notebook: the engine's one use of a later folder."""
    return str(import_module("..drawing.table", __package__).still_picture(view))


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
