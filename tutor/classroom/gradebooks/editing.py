"""Changes some cells of a file, and leaves the rest as it came."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping
from typing import NamedTuple

from tutor.classroom.rosters.sheets import Book, Sheet, Text
from tutor.engine.errors import TutorError

Value = str | float


class Changes(NamedTuple):
    cells: dict[tuple[str, int, int], Value]  # by sheet, row and column
    new_rows: dict[tuple[str, int], Mapping[int, Value]]  # by sheet and the row above
    decimal_mark: str


def first_free_column(book: Book, sheet: Sheet) -> int:
    if book.text and (mark := book.text.separator):
        return max(len(_fields(book.text.records[line.number - 1], mark)) for line in sheet.lines)
    return 1 + max(max(line.cells) for line in sheet.lines)


def loses_drawings(book: Book) -> bool:
    parts = [] if book.text else zipfile.ZipFile(io.BytesIO(book.data)).namelist()
    return any(name.startswith("xl/drawings/drawing") for name in parts)


def edited(book: Book, changes: Changes) -> bytes:
    return _text(book.text, changes) if book.text else _workbook(book.data, changes)


def _fields(record: str, separator: str) -> list[str]:
    """A row's cells as they are written, quotation marks and all."""
    mark = re.escape(separator)
    return re.findall(
        rf'(?:^|{mark})((?: *"(?:[^"]|"")*")?[^{mark}]*)', f" {record}".rstrip("\r\n")
    )


def _text(text: Text, changes: Changes) -> bytes:
    separator = text.separator or next(
        (mark for mark in ",;" if not any(mark in record for record in text.records)), "\t"
    )
    width = 1 + max((column for _, _, column in changes.cells), default=0)
    widest = max(len(_fields(record, separator)) for record in text.records)
    rows: dict[int, dict[int, Value]] = {}
    for (_, number, column), value in changes.cells.items():
        rows.setdefault(number, {})[column] = value

    def rewritten(record: str, cells: Mapping[int, Value]) -> str:
        first, *rest = _fields(record, separator)
        fields = [first[1:], *rest]
        if cells or len(fields) == widest:  # importers want every row as long as the first
            fields += [""] * (width - len(fields))
        for column, value in cells.items():
            fields[column] = _written(value, separator, changes.decimal_mark)
        return separator.join(fields)

    output = [text.preamble]
    for number, record in enumerate(text.records, 1):
        content = record.rstrip("\r\n")
        ending = record[len(content) :]
        output += [content and rewritten(content, rows.get(number, {})), ending]
        if cells := changes.new_rows.get(("", number)):
            output += [rewritten("", cells), ending]
    return "".join(output).encode(text.encoding, "surrogateescape")


def _written(value: Value, separator: str, decimal_mark: str) -> str:
    if isinstance(value, str):
        text = f"'{value}" if value.startswith(tuple("=+-@")) else value
    else:
        text = f"{value:g}".replace(".", decimal_mark)
    return '"' + text.replace('"', '""') + '"' if separator in text or '"' in text else text


def _workbook(data: bytes, changes: Changes) -> bytes:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), rich_text=True)
        cells = dict(changes.cells)
        for (title, row, column), value in cells.items():
            cell = book[title].cell(row, column + 1, value)
            cell.data_type = "s" if isinstance(value, str) else "n"
        for (title, above), values in changes.new_rows.items():
            book[title].insert_rows(above + 1)
            for column, value in values.items():
                book[title].cell(above + 1, column + 1, value)
        file = io.BytesIO()
        book.save(file)
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise TutorError("the workbook cannot be written back: export it as CSV") from None
    return file.getvalue()
