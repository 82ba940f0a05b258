"""Sorts the lines of an exercise's text into its own, by key, and those of its record."""

import re
from collections import defaultdict

from tutor.engine.errors import quoted
from tutor.engine.keyboards import plain, plain_until
from tutor.records.source import Row, rows

MOST_OF_A_KIND = 100
ONCE = (
    "exercise format", "id", "title", "rules", "you", "show", "moves", "others", "pick",
    "predict", "work out", "answer", "answers removed",
)  # fmt: skip
REPEATED = ("question", "goal", "reply", "accept", "then", "choice", "hint", "right", "wrong")
OF_THE_RECORD = ("game", "players", "format", "seed")
_LIMITED = ("goal", "reply", "accept", "choice", "wrong")  # each is checked against the others
_PROSE = ("question", "title", "hint", "right", "wrong", "choice", "answer")
_ALIASES = {"explanation": "right"}
_KEYED = re.compile(r"([^:#()]+?) ?: ?(.*)")
_WRONG = re.compile(r"wrong\b ?(.*:.*)", re.IGNORECASE)
_COLON = re.compile(":")
_LONGEST_KEY = 3  # words; more before a colon are part of a sentence
_MOST_WRAPPED = 200


class Fields:
    """A sentence may run on into the next lines, up to a blank line or a key."""

    def __init__(self, text: str) -> None:
        self.lines: dict[str, list[tuple[Row, str]]] = defaultdict(list)
        self.record_rows: list[Row] = []
        self.record_keys: dict[str, tuple[Row, str]] = {}
        self._ends: dict[int, tuple[str, int]] = {}  # the sentence that stops at each line number
        for row in rows(text):
            self._sort(row)

    def all(self, key: str) -> tuple[str, ...]:
        return tuple(value for _, value in self.lines[key] if value)

    def one(self, key: str) -> str:
        return " ".join(self.all(key))

    def record_text(self) -> str:
        """The record, with every line still at its own number."""
        by_number = dict(self.record_rows)
        return "\n".join(by_number.get(n, "") for n in range(1, max(by_number, default=0) + 1))

    def unwrap(self, number: int | None) -> bool:
        """Give a line that the record cannot read to the sentence above it, if there is one.

        One that starts with a player's name is more likely a move with a slip in it.
        """
        row = next((row for row in self.record_rows if row.number == number), None)
        players = re.findall(r"\w+", plain(self.record_keys.get("players", (None, ""))[1]).lower())
        if not row or re.split(r"\W", plain(row.text).lower())[0] in players or not self._join(row):
            return False
        self.record_rows.remove(row)
        return True

    def _sort(self, row: Row) -> None:
        text = _with_plain_key(row.text)
        keyed, wrong, key = _KEYED.fullmatch(text), _WRONG.fullmatch(text), _key(text)
        if wrong:
            self._add("wrong", row, wrong[1])
        elif keyed and key in (*ONCE, *REPEATED):
            self._add(key, row, keyed[2])
        elif keyed and len(key.split()) <= _LONGEST_KEY:
            self.record_rows.append(row)
            self.record_keys[key] = (row, keyed[2])
        # Once the players are named, a line may be play: the record gets the first look.
        elif ("players" in self.record_keys and not keyed) or not self._join(row):
            self.record_rows.append(row)

    def _add(self, key: str, row: Row, value: str) -> None:
        if key in ONCE and self.lines[key]:
            raise row.error(f"{quoted(key)} is given twice: keep one of the two lines")
        if key in _LIMITED and len(self.lines[key]) == MOST_OF_A_KIND:
            raise row.error(f'an exercise can have at most {MOST_OF_A_KIND} "{key}" lines')
        if key in _PROSE:
            self._ends[row.number] = key, len(self.lines[key])
        self.lines[key].append((row, value))

    def _join(self, row: Row) -> bool:
        if plain(row.text).startswith("#") or row.number - 1 not in self._ends:
            return False
        key, index = self._ends[row.number] = self._ends[row.number - 1]
        first, value = self.lines[key][index]
        if row.number - first.number > _MOST_WRAPPED:
            raise row.error(f"a sentence can run on for at most {_MOST_WRAPPED} lines")
        self.lines[key][index] = first, f"{value} {row.text}".strip()
        return True


def _key(text: str) -> str:
    keyed = _KEYED.fullmatch(text)
    key = re.sub("[ _-]+", " ", keyed[1].lower()) if keyed else ""
    return _ALIASES.get(key, key)


def _with_plain_key(text: str) -> str:
    """A line whose key is a known one from any keyboard. Any other line may be prose, and stays."""
    evened = plain_until(_COLON, text)
    known = _key(evened) in (*ONCE, *REPEATED, *OF_THE_RECORD) or _WRONG.fullmatch(evened)
    return evened if known and not _WRONG.fullmatch(text) else text
