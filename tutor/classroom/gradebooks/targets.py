"""Where in a platform's export an assignment's grade belongs, and what it is out of."""

import csv
import re
from typing import NamedTuple

from tutor.classroom.rosters.roster import Part
from tutor.classroom.rosters.sheets import Book, Line
from tutor.classroom.rosters.vocabulary import is_maximum_heading, plain
from tutor.engine.errors import TutorError

POINTS_POSSIBLE = "Points Possible"
_NUMBER = r"\d+(?:[.,]\d+)?"
# How Canvas, Moodle, Blackboard and Brightspace head the column of an assignment.
_ITEM = r"(?:'|[^:]+ ?: )?{}(?: \(\d+\)| \(Real\)| \[Total Pts.*| Points Grade.*)?"
_STATED_MAXIMUM = re.compile(rf"(?:Total Pts: (?:up to )?|MaxPoints:)({_NUMBER})")
_CANVAS_SUMS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")


class Target(NamedTuple):
    column: int
    is_new: bool
    maximum: str = ""  # as it is written in the file, if it is


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(_NUMBER, cell) else None


def is_canvas(part: Part) -> bool:
    cells = list(part.heading.cells.values()) if part.heading else []
    return cells[:1] in (["Student"], ["LastName"]) and "ID" in cells[:3] and "Section" in cells


def points_row(part: Part) -> Line | None:
    """The row that says what each assignment is out of. "Points: 10" in a title is not it."""
    rows = (x.line for x in part.entries if not (x.learner or x.line[0].endswith(":")))
    return next((x for x in rows if plain(x[0]) in ("points possible", "points")), None)


def column_title(part: Part, title: str) -> str:
    """Canvas passes over a column named like its sums, and takes "(12)" for an assignment's id."""
    if is_canvas(part):
        title = _CANVAS_SUMS.sub(lambda words: words[0].capitalize(), title)
        title = re.sub(r"\((\d+)\)$", r"[\1]", title)
    return title


def find_target(book: Book, part: Part, title: str, first_free: int) -> Target:
    if not (heading := part.heading):
        return Target(first_free, is_new=True)
    if target := _worksheet_grade(part, heading):
        return target
    if _is_numbered(part) and ("Scale" in heading.cells.values() or _lists_a_scale(book, part)):
        raise TutorError("this worksheet is graded on a scale: set the assignment to points")
    for wanted in (title, column_title(part, title)):
        item = re.compile(_ITEM.format(re.escape(wanted)), re.IGNORECASE)
        for column, cell in heading.cells.items():
            if item.fullmatch(cell) and column not in (*part.reading.columns, *part.ids):
                stated, points = _STATED_MAXIMUM.search(cell), points_row(part)
                maximum = stated[1] if stated else points[column] if points else ""
                return Target(column, False, maximum if number_in(maximum) else "")
    return Target(first_free, is_new=True)


def _learners_lines(part: Part) -> list[Line]:
    return [each.line for each in part.entries if each.learner]


def _is_numbered(part: Part) -> bool:
    return all(re.fullmatch(r"\D{3,}\d+", line[0]) for line in _learners_lines(part))


def _lists_a_scale(book: Book, part: Part) -> bool:
    """In place of a maximum, every row has one cell with the scale's steps, one a line."""
    if not (book.text and book.text.separator):
        return False
    records = (book.text.records[line.number - 1] for line in _learners_lines(part))
    rows = csv.reader(records, delimiter=book.text.separator)
    return bool(set.intersection(*({cell for cell in row if "\n" in cell} for row in rows)))


def _worksheet_grade(part: Part, heading: Line) -> Target | None:
    """Moodle's grading worksheet, in any language: "Participant 12", …, the grade, its maximum."""
    lines, numbered = _learners_lines(part), _is_numbered(part)
    for column in range(2, min(max(heading.cells) + 1, 12)):
        maximum, *others = {line[column] for line in lines}
        if others or not number_in(maximum) or column - 1 in part.ids:
            continue
        grades = [line[column - 1] for line in lines if line[column - 1] not in ("", "-")]
        worksheet = numbered and re.search(r"[.,]\d", maximum) and column > 2
        named = is_maximum_heading(heading[column]) and plain(heading[column - 1]) == "grade"
        if (worksheet or named) and all(number_in(grade) is not None for grade in grades):
            return Target(column - 1, False, maximum)
    return None
