"""What is agreed before a game starts, and the checks on it."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import name_key, plain_key, same_name, visible
from tutor.engine.numbers import MOST_DIGITS, as_whole, whole
from tutor.engine.position import Position
from tutor.engine.ruleset import Fact, Ruleset
from tutor.engine.words import listing, normalised

LONGEST_NAME = 40
# For examples and forms. They are part of drill questions, which must stay the same for a seed.
SOME_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
YOU_AND_OTHERS = ("You", *SOME_NAMES[1:])
_FORBIDDEN_IN_NAMES = ",;:#()"
# Marks that reorder the text around them, and the byte-order mark.
_INVISIBLE_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"


@dataclass(frozen=True)
class Setup:
    """With the lines of play, this settles everything about a game."""

    game: str
    players: tuple[str, ...]
    options: dict[str, int]  # all of them, defaults included
    seed: int
    position: tuple[Fact, ...] = ()  # empty for a game that starts from the deal

    @property
    def rules(self) -> Ruleset:
        return catalogue.ruleset(self.game)

    def seat_of(self, name: object) -> int:
        return seat_of(self.players, name)

    def named_seats(self, words: list[str]) -> list[tuple[int, list[str]]]:
        """Each player whose name the folded words start with, longest first, and the rest."""
        plain = list(map(plain_key, words))
        found = [
            (seat, words[len(name) :])
            for seat, (name, loose) in enumerate(self._name_words)
            if words[: len(name)] == name or (loose and plain[: len(name)] == loose)
        ]
        return sorted(found, key=lambda match: len(match[1]))

    @cached_property
    def _name_words(self) -> list[tuple[list[str], list[str]]]:
        """Each name's words as they are and, unless that makes two alike, from any keyboard."""
        exact = [name_key(player).split() for player in self.players]
        loose = [list(map(plain_key, words)) for words in exact]
        return [
            (words, plain if loose.count(plain) == 1 else [])
            for words, plain in zip(exact, loose, strict=True)
        ]

    def empty_table(self) -> Position:
        return self.rules.empty_table(self.players, self.options)


def make_setup(
    game: str, players: Iterable[str], seed: int | None, options: Mapping[str, object]
) -> Setup:
    rules = catalogue.ruleset(game)
    names = checked_players(rules, players)
    settings = {option.name: option.default for option in rules.options}
    settings |= {name: checked_option(rules, name, value) for name, value in options.items()}
    rules.check_table(len(names), settings)
    return Setup(rules.name, names, settings, fresh_seed() if seed is None else checked_seed(seed))


def seat_of(players: tuple[str, ...], name: object) -> int:
    if isinstance(name, str) and name in players:
        return players.index(name)
    if len(seats := same_name(str(name), players)) == 1:
        return seats[0]
    raise TutorError(f"nobody here is called {quoted(name)}: the players are {listing(players)}")


def typed_name(typed: str) -> str:
    """A new name, without what a keyboard added unseen. Stored names keep it, to stay apart."""
    return checked_name(visible(typed))


def checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise TutorError(f'a name must be text, such as "Ann", not {quoted(name)}')
    if any(
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _INVISIBLE_CONTROLS
        for char in name
    ):
        raise TutorError(f"the name {quoted(name)} has a control character: leave it out")
    tidy = " ".join(normalised("NFC", name).split())
    if not 1 <= len(tidy) <= LONGEST_NAME:
        raise TutorError(
            f"the name {quoted(name)} has {len(tidy)} characters: a name needs 1 to {LONGEST_NAME}"
        )
    if found := [char for char in _FORBIDDEN_IN_NAMES if char in tidy]:
        raise TutorError(
            f"the name {quoted(name)} has {quoted(found[0])} in it: "
            f"a name cannot have any of {' '.join(_FORBIDDEN_IN_NAMES)}"
        )
    return tidy


def checked_players(rules: Ruleset, players: Iterable[str]) -> tuple[str, ...]:
    if isinstance(players, str | bytes | set | frozenset) or not isinstance(players, Iterable):
        raise TutorError('give the players as a list of names, such as ["Ann", "Bo", "Cy"]')
    given = list(players)
    if len(given) not in rules.seats:
        raise TutorError(
            f"{rules.name} is for {rules.seats[0]} to {rules.seats[-1]} players, not {len(given)}"
        )
    names = tuple(map(checked_name, given))
    keys = [name_key(name) for name in names]
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat]:
            raise TutorError(
                f"two players are called {quoted(name)}: names must differ by more than letter case"
            )
    return names


def checked_seed(seed: object) -> int:
    number = as_whole(seed)
    if number is None:
        raise TutorError(
            f"the seed (the deal number) must be a whole number of at most {MOST_DIGITS} digits, "
            "such as 7"
        )
    return number


def checked_option(rules: Ruleset, name: str, value: object) -> int:
    option = next((each for each in rules.options if each.name == name), None)
    if option is None:
        known = listing(each.name for each in rules.options)
        raise TutorError(f"{rules.name} has no option {quoted(name)}: its options are {known}")
    if option.is_switch:
        if not isinstance(value, bool):
            raise TutorError(f"{name} must be True or False, not {quoted(value)}")
        return value
    return whole(name, value, option.lowest, option.highest)
