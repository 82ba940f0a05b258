"""Which rows are learners. One that is not shows it by its words, or by being unlike the rest."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from tutor.classroom.rosters import vocabulary
from tutor.classroom.rosters.columns import EMAIL, Columns, Known, name_in
from tutor.classroom.rosters.sheets import SheetLine

_USUAL, _SAMPLE, _WIDTH = 0.7, 200, 40
_OF_IDS = ("address", "figure")
_MADE_UP_LOGIN = re.compile("[0-9a-f]{40}")  # Canvas gives one to its test student


class Why(StrEnum):
    HEADING = "a title or heading"
    TOTAL = "a total or a note"
    TEST = "a test account"
    STAFF = "not a learner, by its role"
    NO_NAME = "an id or address with no name"
    UNLIKE = "unlike the other rows"
    CHOICE = "as you chose"


def _shape(cell: str) -> str:
    if EMAIL.fullmatch(cell):
        return "address"
    return "figure" if re.search(r"\d", cell) else "words" if re.search(r"\w", cell) else ""


class Pattern:
    """What the rows of one table have in common."""

    def __init__(
        self,
        heading: SheetLine | None,
        body: Sequence[SheetLine],
        names: Columns,
        ids: Columns,
        known: Known,
    ) -> None:
        self._heading, self._names, self._ids, self._known = heading, names, ids, known
        self._made_up = [x.number for x in body if any(_MADE_UP_LOGIN.fullmatch(x[c]) for c in ids)]
        named = [line for line in body if name_in(line, names) and not self._by_words(line)]
        self._first = named[0].number if named else 0
        gap = (
            len(body) > 2 and body[-1].number - body[-2].number > body[-2].number - body[-3].number
        )
        self._after_a_gap = body[-1].number if gap else 0
        sample = named[:_SAMPLE]
        # The first row may be a heading, so it is no witness of what is usual.
        self._peers = sample if heading or len(sample) < 3 else sample[1:]
        identified = [line for line in sample if any(_shape(line[c]) in _OF_IDS for c in ids)]
        self._peers = identified if len(identified) > 1 else self._peers
        self._top = identified[0].number if len(identified) > 1 else self._first
        enough = _USUAL * len(self._peers)
        shapes = Counter(
            (column, _shape(cell))
            for line in self._peers
            for column, cell in line.cells.items()
            if column not in names and (column < _WIDTH or column in ids)
        )
        self._usual = {
            c: shape for (c, shape), lines in shapes.items() if shape and lines >= enough
        }
        oddities = Counter(each for line in self._peers for each in self._oddities(line))
        self._common = {
            each for each, lines in oddities.items() if lines > len(self._peers) - enough
        }
        self._roles = {
            column
            for line in self._peers
            for column, cell in line.cells.items()
            if column not in names and column < _WIDTH and vocabulary.is_role_of_learner(cell)
        }

    def objection(self, line: SheetLine) -> Why | None:
        name = name_in(line, self._names)
        if not name:
            addressed = any(line[c] for c in self._ids) or any(
                map(EMAIL.search, line.cells.values())
            )
            return Why.NO_NAME if addressed else Why.TOTAL
        if why := self._by_words(line):
            return why
        if any(vocabulary.is_staff(line[column]) for column in self._roles):
            return Why.STAFF
        if self._handed_in(line):
            return None
        odd = self._oddities(line) - self._common
        if not self._heading and line.number == self._first and self._is_heading(line, odd):
            return Why.HEADING
        if not self._heading and line.number < self._top and (odd or len(line.cells) == 1):
            return Why.HEADING
        if line.number < self._top and self._has_only_figures(line):
            return Why.UNLIKE  # such as "Points Possible" in another language
        if "label" in odd or (odd and (self._lacks_something(line) or self._is_footnote(line))):
            return Why.UNLIKE
        return None

    def is_doubtful(self, line: SheetLine) -> bool:
        """Whether a row that is taken for a learner's may well be something else."""
        if self._handed_in(line) or any(line[column] for column in self._ids):
            return False
        if self._has_only_figures(line):
            return True
        unproven = not (self._heading or self._usual) and line.number == self._first
        return bool(self._oddities(line) - self._common) or (unproven and len(self._names) > 1)

    def _handed_in(self, line: SheetLine) -> bool:
        return bool(self._known and self._known.among([line[column] for column in self._names]))

    def _by_words(self, line: SheetLine) -> Why | None:
        name = name_in(line, self._names)
        if self._heading and name == name_in(self._heading, self._names):
            return Why.HEADING
        if vocabulary.is_title(name):
            return Why.HEADING
        if vocabulary.is_total(name) or re.fullmatch(r"#.*|[-=_*` ]+", name):
            real = self._handed_in(line) or any(map(EMAIL.fullmatch, line.cells.values()))
            return None if real else Why.TOTAL
        if vocabulary.is_test_account(name) or self._made_up == [line.number]:
            return Why.TEST
        return None

    def _oddities(self, line: SheetLine) -> set[str]:
        """What would be odd about this row's name, unless many names have it."""
        name = name_in(line, self._names)
        parts = sum(bool(line[column]) for column in self._names)
        words = name.replace(",", " ").split()
        tests = {
            "label": re.search(r"\w ?:( |$)", name),
            "figure": re.search(r"\d", name),
            "one word": len(words) == 1,
            "one part": parts == 1 < len(self._names),
            "lower case": words[-1].islower() and not name.islower(),
            "long": len(words) > 6,
        }
        return {oddity for oddity, found in tests.items() if found}

    def _has_only_figures(self, line: SheetLine) -> bool:
        """No id, and a gap in more than one column that the others fill."""
        gaps = sum(not line[column] for column in self._usual)
        figures = any(_shape(cell) == "figure" for cell in line.cells.values())
        return figures and gaps > 1 and not any(line[column] for column in self._ids)

    def _is_footnote(self, line: SheetLine) -> bool:
        return line.number == self._after_a_gap and len(line.cells) == 1

    def _lacks_something(self, line: SheetLine) -> bool:
        ids = [column for column in self._ids if column in self._usual]
        if ids:
            return not any(_shape(line[column]) == self._usual[column] for column in ids)
        return bool(self._usual) and not line[min(self._usual)]

    def _is_heading(self, line: SheetLine, odd: set[str]) -> bool:
        """Of the first row, in a table whose headings are in no known language."""
        if len(self._peers) < 2 and not odd:
            return False
        for column, shape in self._usual.items():
            values = {each[column] for each in self._peers}
            if _shape(line[column]) == "words" and shape != "words":
                return True
            if line[column] and line[column] not in values and 2 * len(values) <= len(self._peers):
                return _shape(line[column]) == "words" and len(line[column]) > max(map(len, values))
        endings = {line[column][-4:].casefold() for column in self._names}
        akin = len(self._names) > 1 and len(endings) == 1
        return akin or bool(odd - {"one word"}) or (bool(odd) and not self._usual)
