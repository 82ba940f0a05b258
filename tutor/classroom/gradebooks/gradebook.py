"""The teacher's own export, with the totals filled in."""

import re
from dataclasses import dataclass, field

from tutor.classroom.gradebooks import editing, targets
from tutor.classroom.grading.results import Results
from tutor.classroom.rosters import account
from tutor.classroom.rosters.roster import Learner, Part, Roster
from tutor.classroom.rosters.sheets import letter
from tutor.engine.errors import TutorError
from tutor.engine.words import count


@dataclass
class Gradebook:
    data: bytes = b""
    suffix: str = ".csv"
    notes: list[str] = field(default_factory=list)  # sentences on what was done
    unplaced: list[str] = field(default_factory=list)  # hand-ins that have no row
    clashes: list[str] = field(default_factory=list)  # grades that were there, and differ


def fill_gradebook(results: Results, *, replace: bool = False) -> Gradebook:
    """A grade that is there already stays, unless the teacher has said to `replace` it."""
    if not (roster := results.reading):
        raise TutorError("there is no roster to write the marks into: add your gradebook's export")
    book = Gradebook(suffix=".csv" if roster.book.text else ".xlsx")
    changes = editing.Changes({}, {}, _decimal_mark(roster))
    met: set[tuple[str, Learner]] = set()
    for part in roster.parts:
        listed = {(part.sheet.title, each.learner) for each in part.entries if each.learner}
        if listed <= met:  # such as a log of the same people, lower down
            continue
        met |= listed
        free = editing.first_free_column(roster.book, part.sheet) + part.block
        target = targets.find_target(roster.book, part, results.assignment.title, free)
        if "," in target.maximum:
            changes = changes._replace(decimal_mark=",")
        _head(part, target, results, roster, changes)
        _fill(part, target, results, changes, book, replace=replace)
    book.unplaced = [f"{row.name} ({row.status})" for row in results.handed_in if not row.learner]
    if editing.loses_drawings(roster.book):
        book.notes.append("The workbook's charts and pictures may be missing from this copy.")
    book.data = editing.edited(roster.book, changes)
    return book


def _head(
    part: Part, target: targets.Target, results: Results, roster: Roster, changes: editing.Changes
) -> None:
    if not part.heading:
        return
    sheet, points = part.sheet.title, float(results.assignment.points)
    if target.is_new:
        title = targets.column_title(part, results.assignment.title)
        encoding = roster.book.text.encoding if roster.book.text else "utf-8"
        title = title.encode(encoding, "replace").decode(encoding)
        changes.cells[sheet, part.heading.number, target.column] = title
    row = targets.points_row(part)
    if row and targets.POINTS_POSSIBLE in row[0] and not target.maximum:
        changes.cells[sheet, row.number, target.column] = points
    elif not row and targets.is_canvas(part) and target.is_new:
        new_row: dict[int, editing.Value] = {0: targets.POINTS_POSSIBLE, target.column: points}
        changes.new_rows[sheet, part.heading.number] = new_row


def _fill(
    part: Part,
    target: targets.Target,
    results: Results,
    changes: editing.Changes,
    book: Gradebook,
    *,
    replace: bool,
) -> None:
    totals = {row.learner: row.total for row in results.rows if row.learner and row.marks}
    points, placed = results.assignment.points, 0
    maximum = targets.number_in(target.maximum) or points
    for entry in part.entries:
        if not entry.learner or entry.learner not in totals:
            continue
        grade, there = round(totals[entry.learner] * maximum / points, 2), entry.line[target.column]
        if targets.number_in(there) != grade:
            if there not in ("", "-") and not replace:
                book.clashes.append(f"{entry.learner.name} has {there}, not {grade:g}")
                continue
            changes.cells[part.sheet.title, entry.line.number, target.column] = grade
        placed += 1
    column = account.column_label(part, target.column)
    place = f"a new column, {letter(target.column)}" if target.is_new else f"column {column}"
    sheet = part.sheet.title and f" of {part.sheet.title}"
    scale = f"out of {points}" if maximum == points else f"scaled from {points} to {maximum:g}"
    book.notes.append(f"{count(placed, 'mark')} in {place}{sheet}, {scale}.")


def _decimal_mark(roster: Roster) -> str:
    """A point, which Canvas and Moodle read in any language, unless the file is a comma's."""
    text = "".join(roster.book.text.records) if roster.book.text else ""
    from_moodle = re.search(r"(?m)\D1\d{9}\"?\r?$", text)  # each row ends with the export's time
    semicolons = roster.book.text and roster.book.text.separator == ";"
    return "," if semicolons and not (from_moodle or re.search(r";\d+\.\d+\s*(;|$)", text)) else "."
