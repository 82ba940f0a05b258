"""Class lists, as schools export them: who is on one, and how that was understood."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from tutor.classroom import names
from tutor.classroom.rosters import vocabulary
from tutor.classroom.rosters.columns import (
    EMAIL,
    Basis,
    Columns,
    Known,
    NameColumns,
    find_ids,
    find_names,
    looks_like_name,
    name_in,
)
from tutor.classroom.rosters.other_names import OtherNames, find_other_names
from tutor.classroom.rosters.rows import Pattern, Why
from tutor.classroom.rosters.sheets import SIZE_LIMIT, Book, Sheet, SheetLine, letter, read_book
from tutor.classroom.rosters.tables import side_by_side, tables_on
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import words
from tutor.engine.words import listing
from tutor.storage.reading import read_limited

MOST_LEARNERS = 5000


@dataclass(frozen=True)
class RosterPupil:
    name: str
    id: str = ""  # the school's number or address, which tells namesakes apart
    namesake: int = 1  # 2 for the second learner with this name and id
    ids: tuple[str, ...] = field(default=(), compare=False)  # all that the row has
    other_names: str = field(default="", compare=False)  # such as a legal or a middle name

    @property
    def all_words(self) -> list[str]:
        """Of the name and the other names."""
        own = words(self.name)
        others = words(self.other_names) if self.other_names else []
        return [*own, *(word for word in dict.fromkeys(others) if word not in own)]

    @property
    def label(self) -> str:
        extra = self.id or (str(self.namesake) if self.namesake > 1 else "")
        return f"{self.name} ({extra})" if extra else self.name

    @property
    def key(self) -> str:
        """What the teacher's decisions are filed under."""
        return f"{' '.join(sorted(words(self.name)))}/{self.id}/{self.namesake}"


class Corrections(NamedTuple):
    """What the teacher says of a roster. A row is "7", or "Sheet!7" in a workbook."""

    names: tuple[str, ...] = ()  # columns, by heading or letter
    sheets: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    leave_out: tuple[str, ...] = ()
    encoding: str = ""  # of a text file; if empty, it is guessed


class RosterEntry(NamedTuple):
    """A row, and what was made of it: a learner, or why it is left out."""

    place: str
    line: SheetLine
    learner: RosterPupil | None
    why: Why | None = None
    doubtful: bool = False


class RosterTable(NamedTuple):
    """One table. A sheet has several if their headings differ."""

    sheet: Sheet
    heading: SheetLine | None
    reading: NameColumns
    ids: Columns
    entries: list[RosterEntry]
    other_names: Columns
    block: int = 0  # from the left, where tables stand side by side


class Roster(NamedTuple):
    book: Book
    parts: list[RosterTable]
    corrections: Corrections

    @property
    def entries(self) -> list[RosterEntry]:
        return [entry for part in self.parts for entry in part.entries]

    @property
    def learners(self) -> list[RosterPupil]:
        return list(dict.fromkeys(entry.learner for entry in self.entries if entry.learner))


_NONE = Corrections()


def roster_bytes(path: Path) -> bytes:
    return read_limited(path, SIZE_LIMIT, "a roster")


def understand(
    data: bytes, file_name: str, known: Collection[str] = (), corrections: Corrections = _NONE
) -> Roster:
    """`known` are the names on the hand-ins, which are the best evidence of where names stand."""
    try:
        book = read_book(data, corrections.encoding)
        roster = Roster(book, _parts(book, Known(known), corrections), corrections)
        _check(roster)
    except TutorError as error:
        raise TutorError(f"the roster {quoted(file_name)} cannot be used: {error}") from None
    return roster


def _check(roster: Roster) -> None:
    if not roster.learners:
        raise TutorError('it has no names: list one learner a row, under the heading "Name"')
    if len(roster.learners) > MOST_LEARNERS:
        raise TutorError(f"it has more than {MOST_LEARNERS} names: split it into classes")
    places = {each for entry in roster.entries for each in (entry.place, str(entry.line.number))}
    for place in (*roster.corrections.keep, *roster.corrections.leave_out):
        if place not in places:
            raise TutorError(f"it has no row {quoted(place)} to keep or leave out")


def _parts(book: Book, known: Known, corrections: Corrections) -> list[RosterTable]:
    several = len(book.sheets) > 1
    parts = [
        _part(sheet, *table, known, corrections, several=several)._replace(block=block)
        for sheet in _wanted_sheets(book, corrections.sheets)
        for whole in tables_on(sheet, known)
        for block, table in enumerate([whole] if corrections.names else side_by_side(whole, known))
    ]
    if corrections.names and not any(part.reading.basis is Basis.CHOICE for part in parts):
        raise TutorError(f"it has no column {listing(map(quoted, corrections.names), 'or')}")
    sure = {part.reading.columns for part in parts if part.reading.basis is not Basis.LOOK}
    if sure and not corrections.sheets:  # A cover sheet has words too, but not where names are.
        parts = [p for p in parts if p.reading.basis is not Basis.LOOK or _is_class(p, sure)]
    listing_people = [part for part in parts if any(map(str.isalpha, _names_in(part)))]
    return _told_apart(listing_people or [part for part in parts if _names_in(part)])


def _names_in(part: RosterTable) -> str:
    return "".join(entry.learner.name for entry in part.entries if entry.learner)


def _is_class(part: RosterTable, sure: Collection[Columns]) -> bool:
    plain = [each for each in part.entries if each.learner and len(each.learner.name.split()) < 5]
    laid_out_alike = set(part.reading.columns) in map(set, sure)
    return laid_out_alike and len(plain) > max(1, len(part.entries) / 2)


def _wanted_sheets(book: Book, titles: Sequence[str]) -> list[Sheet]:
    by_title = {sheet.title.casefold(): sheet for sheet in book.sheets}
    for title in titles:
        if title.casefold() not in by_title:
            there = listing(
                [quoted(sheet.title) for sheet in book.sheets if sheet.title] or ["none"]
            )
            raise TutorError(f"it has no sheet {quoted(title)}: it has {there}")
    chosen = [by_title[title] for title in dict.fromkeys(map(str.casefold, titles))]
    return chosen or [s for s in book.sheets if not (s.hidden or vocabulary.is_staff(s.title))]


def _part(
    sheet: Sheet,
    heading: SheetLine | None,
    lines: list[SheetLine],
    known: Known,
    corrections: Corrections,
    *,
    several: bool,
) -> RosterTable:
    top = heading.number if heading else 0
    body = [line for line in lines if line.number > top]
    chosen = _chosen_columns(corrections.names, heading, lines)
    others = find_other_names(heading)
    if chosen:
        reading = NameColumns(chosen, Basis.CHOICE)
    else:
        found = find_names(heading, body, known)
        reading = found._replace(columns=others.legal(found.columns))
    columns, ids = reading.columns, find_ids(heading, body, reading.columns)
    pattern, entries = Pattern(heading, body, columns, ids, known), []
    plain_list = not heading and all(len(line.cells) == 1 for line in lines)
    for line in lines:
        place = f"{sheet.title}!{line.number}" if several else str(line.number)
        called = {place, str(line.number)}
        why = Why.HEADING if line.number <= top else pattern.objection(line)
        doubtful = why in (Why.NO_NAME, Why.UNLIKE) or (not why and pattern.is_doubtful(line))
        doubtful |= why is Why.HEADING and plain_list  # where only its look tells a title
        if called.intersection(corrections.leave_out):
            why, doubtful = Why.CHOICE, False
        elif called.intersection(corrections.keep):
            why, doubtful = None, False
        learner = None if why else _learner(line, columns, ids, others)
        entries.append(RosterEntry(place, line, learner, why, doubtful))
    headings = [each.line for each in entries if each.why is Why.HEADING]
    heading = heading or max(reversed(headings), key=lambda line: len(line.cells), default=None)
    return RosterTable(sheet, heading, reading, ids, entries, others.columns)


def _chosen_columns(
    wanted: Sequence[str], heading: SheetLine | None, lines: Sequence[SheetLine]
) -> Columns:
    if not wanted:
        return ()
    found = {letter(c).casefold(): c for c in {c for line in lines for c in line.cells}}
    for line in [heading] if heading else lines[:1]:
        found |= {cell.casefold(): c for c, cell in reversed(line.cells.items()) if len(cell) > 2}
    keys = [each.strip().casefold() for each in wanted]
    return tuple(found[key] for key in keys) if all(key in found for key in keys) else ()


def _learner(
    line: SheetLine, columns: Columns, id_columns: Columns, others: OtherNames
) -> RosterPupil:
    ids = tuple(line[column][: names.LONGEST] for column in id_columns if line[column])
    cells = list(line.cells.values())
    shown = others.shown(line, columns)
    name = name_in(line, shown) or next(filter(EMAIL.fullmatch, cells), (ids or cells)[0])
    if len(name) > names.LONGEST:
        raise TutorError(f"{quoted(name, 40)} is too long for a name")
    rest = (line[column] for column in (*columns, *others.columns) if column not in shown)
    return RosterPupil(
        name, ids[0] if ids else "", ids=ids, other_names=" ".join(filter(looks_like_name, rest))
    )


def _told_apart(parts: list[RosterTable]) -> list[RosterTable]:
    """A name is one learner's if it comes with the same id, or in a list of the same class."""
    seen: Counter[str] = Counter()
    by_name: dict[str, list[RosterPupil]] = {}
    for part in parts:
        listed = [_name_key(entry.learner) for entry in part.entries if entry.learner]
        same_class = 2 * sum(name in by_name for name in listed) > len(listed)
        unmet = {name: list(earlier) for name, earlier in by_name.items()} if same_class else {}
        for index, entry in enumerate(part.entries):
            if not (learner := entry.learner):
                continue
            namesakes = by_name.setdefault(name := _name_key(learner), [])
            same = next((each for each in namesakes if learner.id and each.id == learner.id), None)
            if not same and unmet.get(name):
                same = unmet[name].pop(0)
            if not same:
                seen[learner.key] += 1
                namesakes.append(same := replace(learner, namesake=seen[learner.key]))
            part.entries[index] = entry._replace(learner=same)
    return parts


def _name_key(learner: RosterPupil) -> str:
    return RosterPupil(learner.name).key
