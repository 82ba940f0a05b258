"""Moodle's grading worksheet, which is for one assignment, and has a column for its grade."""

import csv
import re

from tutor.classroom.gradebooks.platforms import number_in
from tutor.classroom.rosters.roster import RosterTable
from tutor.classroom.rosters.sheets import Book, SheetLine
from tutor.classroom.rosters.vocabulary import is_maximum_heading, plain
from tutor.engine.errors import TutorError


def grade_column(book: Book, part: RosterTable) -> tuple[int, str] | None:
    """With its maximum. In any language a row is "Participant 12", …, the grade, its maximum."""
    if not (heading := part.heading):
        return None
    lines = [each.line for each in part.entries if each.learner]
    numbered = all(re.fullmatch(r"\D{3,}\d+", line[0]) for line in lines)
    for column in range(2, min(max(heading.cells) + 1, 12)):
        maximum, *others = {line[column] for line in lines}
        if others or not number_in(maximum) or column - 1 in part.ids:
            continue
        grades = [line[column - 1] for line in lines if line[column - 1] not in ("", "-")]
        worksheet = numbered and re.search(r"[.,]\d", maximum) and column > 2
        named = is_maximum_heading(heading[column]) and plain(heading[column - 1]) == "grade"
        if (worksheet or named) and all(number_in(grade) is not None for grade in grades):
            return column - 1, maximum
    if numbered and ("Scale" in heading.cells.values() or _lists_a_scale(book, lines)):
        raise TutorError("this worksheet is graded on a scale: set the assignment to points")
    return None


def _lists_a_scale(book: Book, lines: list[SheetLine]) -> bool:
    """In place of a maximum, every row has one cell with the scale's steps, one a line."""
    if not (book.text and book.text.separator):
        return False
    records = (book.text.records[line.number - 1] for line in lines)
    rows = csv.reader(records, delimiter=book.text.separator)
    return bool(set.intersection(*({cell for cell in row if "\n" in cell} for row in rows)))
