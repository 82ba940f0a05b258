"""Finds the games, which are the folders in tutor/games, and loads their parts by name."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tutor.engine.errors import TutorError, quoted
from tutor.engine.ruleset import Rule, Ruleset
from tutor.engine.words import listing

_GAMES = Path(__file__).parent.parent / "games"


@cache
def _folders() -> dict[str, Path]:
    return {_key(path.parent.name): path.parent for path in sorted(_GAMES.glob("*/__init__.py"))}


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


@cache
def part(game: str, name: str) -> ModuleType:
    """One module of a game, such as its "hints" or its "table.picture"."""
    return import_module(f"tutor.games.{folder(game).name}.{name}")


def ruleset(game: str) -> Ruleset:
    found: Ruleset = part(str(game), "rules.ruleset").RULESET
    return found


def names() -> list[str]:
    """Every game's name, easiest first."""
    return [each.name for each in sorted(map(ruleset, _folders()), key=lambda each: each.rank)]


def rules(game: str) -> list[Rule]:
    """The rules of a game, in the order in which they are taught."""
    return list(ruleset(game).book)


@cache
def rule(rule_id: str) -> Rule:
    """The rule with this id, from whichever game has it."""
    for game in _folders():
        book: tuple[Rule, ...] = part(game, "rules.book").BOOK
        for each in book:
            if each.id == rule_id:
                return each
    raise TutorError(f"no rule has the id {quoted(rule_id)}: tutor.rules(game) lists them")
