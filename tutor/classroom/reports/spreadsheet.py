"""The marks as a CSV file and as a workbook, in which every name stays text."""

import csv
import io
import re
from collections.abc import Iterable

from tutor.classroom.grading.results import Results

Cell = str | float | None
# What Excel would take for a formula, or change into a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(
    r"[-=+@＝＋－＠]|0\d|[\d ]*[-/.:e][-/.:e\d ]*\d$|\d{12}|(true|false)$", re.I
)


def table(results: Results) -> list[list[Cell]]:
    questions = results.assignment.questions
    heads = [f"Q{number} (out of {each.points})" for number, each in enumerate(questions, 1)]
    rows: list[list[Cell]] = [
        ["Name", *heads, "Total", "Out of", "Percent", "Status", "ID", "File"]
    ]
    for row in results.rows:
        # No work is an empty cell and not a zero, which would pull the class's average down.
        marks: list[Cell] = [None] * (len(questions) + 3)
        if row.marks:
            marks = [mark.points for mark in row.marks]
            marks += [row.total, results.assignment.points, results.percent(row)]
        number, file = row.learner and row.learner.id, row.hand_in and row.hand_in.file
        rows.append([row.name, *marks, str(row.status), number or None, file or None])
    return rows


def marks_csv(results: Results) -> bytes:
    return csv_bytes(table(results))


def csv_bytes(rows: Iterable[Iterable[Cell]]) -> bytes:
    """UTF-8 with the mark by which Excel knows it."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        cells = [_csv_cell(cell) for cell in row]
        # Where Excel splits at semicolons, it would find a formula after one.
        writer.writerow([re.sub(r";(?= *[-=+@\"])", ";'", cell) for cell in cells])
    return text.getvalue().encode("utf-8-sig", "replace")


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if _NOT_PLAIN_TEXT.match(cell) else cell
    return "" if cell is None else f"{cell:g}"


def marks_workbook(results: Results) -> bytes:
    """A workbook opens alike in every country, where a CSV file's commas do not."""
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Marks", "B2"
    sheet.column_dimensions["A"].width = 30
    sheet.sheet_format.defaultColWidth = 14
    for row in table(results):
        sheet.append(row)
    for cells in sheet.iter_rows():
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = "s"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
