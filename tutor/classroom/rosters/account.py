"""How a roster was understood, in words."""

from textwrap import shorten

from tutor.classroom.rosters import encodings
from tutor.classroom.rosters.columns import Basis
from tutor.classroom.rosters.roster import Roster, RosterEntry, RosterTable
from tutor.classroom.rosters.sheets import letter
from tutor.engine.words import count, listing

_MOST_NAMES = 5


def column_label(part: RosterTable, column: int) -> str:
    heading = part.heading[column] if part.heading else ""
    return letter(column) + (f' "{heading[:40]}"' if heading else "")


def reading(roster: Roster) -> str:
    """Such as: 4 learners. Names are from column A "Student" (by their headings)."""
    sources = "; ".join(dict.fromkeys(map(_source, roster.parts)))
    text = f"{count(len(roster.learners), 'learner')}. Names are from {sources}."
    if len(roster.book.sheets) > 1:
        text += f" Sheets read: {listing(used_sheets(roster))}."
    if unused := unused_sheets(roster):
        text += f" Sheets left out: {listing(unused)}."
    return " ".join(filter(None, (text, encoding_remark(roster))))


def encoding(roster: Roster) -> str:
    """Its key in `ENCODINGS`, if it has one. Empty for a workbook."""
    return encodings.offered_as(roster.book.text.encoding) if roster.book.text else ""


def names_to_check(roster: Roster) -> list[str]:
    """Those that another code page would spell otherwise. UTF-8 and UTF-16 leave no doubt."""
    if encoding(roster) in ("", "utf-8", "utf-16"):
        return []
    return [each.name for each in roster.learners if not each.name.isascii()]


def encoding_remark(roster: Roster) -> str:
    if not encoding(roster):
        return ""
    label, names = encodings.label(encoding(roster)), listing(names_to_check(roster)[:_MOST_NAMES])
    if not names:
        return f"The file was read as {label}."
    if roster.corrections.encoding:
        return f"The file was read as {label}, which gives {names}."
    return (
        f"The file was read as {label}, which is a guess, and gives {names}. "
        "If a letter is wrong, choose another encoding."
    )


def _source(part: RosterTable) -> str:
    columns, basis = part.reading
    labels = listing(column_label(part, column) for column in columns)
    return f"column{'s' * (len(columns) > 1)} {labels} ({basis})"


def used_sheets(roster: Roster) -> list[str]:
    return list(dict.fromkeys(part.sheet.title for part in roster.parts))


def unused_sheets(roster: Roster) -> list[str]:
    used = used_sheets(roster)
    return [sheet.title for sheet in roster.book.sheets if sheet.lines and sheet.title not in used]


def is_a_guess(roster: Roster) -> bool:
    """Whether there was a choice of columns, and only their look to go by."""
    return any(
        part.reading.basis is Basis.LOOK and any(len(each.line.cells) > 1 for each in part.entries)
        for part in roster.parts
    )


def left_out(roster: Roster) -> list[RosterEntry]:
    """All but the rows of headings that the names stand under."""
    return [
        entry
        for part in roster.parts
        for entry in part.entries
        if entry.why and not (entry.line is part.heading and part.reading.basis is Basis.HEADINGS)
    ]


def row_text(entry: RosterEntry) -> str:
    cells = ", ".join(cell[:50] for cell in list(entry.line.cells.values())[:6])
    return f'Row {entry.place}, "{shorten(cells, 60, placeholder="...")}"'
