"""Marks in a workbook. Only one that comes through whole is rewritten."""

import io
import re
import warnings
import zipfile
from typing import Any

from tutor.classroom.gradebooks.editing import Changes
from tutor.classroom.rosters.sheets import Book
from tutor.engine.errors import TutorError

# Whatever else a workbook has is lost by openpyxl, or has a range that the marks would lie outside.
_PLAIN_PARTS = re.compile(
    r".*/|.*\.rels|\[Content_Types\]\.xml|docProps/.*"
    r"|xl/(workbook|styles|sharedStrings|theme/\w+|worksheets/\w+|persons/\w+)\.xml"
)
_PLAIN_TAGS = re.compile(
    rb"worksheet|sheetPr|outlinePr|pageSetUpPr|tabColor|dimension|sheetViews?|pane|selection"
    rb"|sheetFormatPr|cols?|sheetData|row|c|v|is|t|printOptions|pageMargins|pageSetup"
    rb"|headerFooter|(odd|even|first)(Header|Footer)"
)
_TAG = re.compile(rb"<(?:\w+:)?(\w+)")


def is_plain(data: bytes) -> bool:
    """Whether it holds only values and their looks."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.namelist()
        if "xl/workbook.xml" not in parts or not all(map(_PLAIN_PARTS.fullmatch, parts)):
            return False
        sheets = (archive.read(x) for x in parts if re.fullmatch(r"xl/worksheets/\w+\.xml", x))
        tags = {tag for sheet in sheets for tag in _TAG.findall(sheet)}
        named_ranges = b"definedName" in _TAG.findall(archive.read("xl/workbook.xml"))
        return not named_ranges and all(map(_PLAIN_TAGS.fullmatch, tags))


def edited(book: Book, changes: Changes) -> bytes:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            source = openpyxl.load_workbook(
                io.BytesIO(book.data), data_only=True, rich_text=not changes.fresh
            )
        file = io.BytesIO()
        if changes.fresh:
            _fresh(book, source, changes).save(file)
        else:
            for (title, row, column), value in changes.cells.items():
                _put(source[title], row, column, value)
            source.save(file)
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise TutorError("the workbook cannot be written back: export it as CSV") from None
    return file.getvalue()


def _fresh(book: Book, source: Any, changes: Changes) -> Any:
    """Each row keeps its number, so that the column can be pasted into the teacher's workbook."""
    import openpyxl

    fresh = openpyxl.Workbook()
    fresh.remove(fresh.worksheets[0])
    lines = {(sheet.title, line.number): line for sheet in book.sheets for line in sheet.lines}
    for title, (columns, rows) in changes.fresh.items():
        sheet, added = fresh.create_sheet(title), 0
        sheet.sheet_format.defaultColWidth = 24
        for row in sorted(rows):
            for place, column in enumerate(columns):
                old = source[title].cell(row, column + 1)
                value = (lines[title, row][column] or None) if old.value is None else old.value
                if (title, row, column) in changes.cells:
                    _put(sheet, row + added, place, changes.cells[title, row, column])
                else:
                    _put(sheet, row + added, place, value).number_format = old.number_format
            if cells := changes.new_rows.get((title, row)):
                added += 1
                for place, column in enumerate(columns):
                    _put(sheet, row + added, place, cells.get(column))
    return fresh


def _put(sheet: Any, row: int, column: int, value: object) -> Any:
    cell = sheet.cell(row, column + 1, value)
    if isinstance(value, str):
        cell.data_type = "s"  # even if it starts like a formula
    return cell
