"""Changes some cells of a table in text, and leaves the others as they are written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.classroom.rosters.sheets import Book, Sheet, Text, written_cells

Value = str | float


class Selection(NamedTuple):
    columns: list[int]
    rows: set[int]


@dataclass
class Changes:
    decimal_mark: str
    # By sheet, row and column.
    cells: dict[tuple[str, int, int], Value] = field(default_factory=dict)
    # By sheet and the row above. Only a fresh sheet gets any.
    new_rows: dict[tuple[str, int], Mapping[int, Value]] = field(default_factory=dict)
    # By sheet, all that a fresh file takes over. If it is empty, the whole file is kept.
    fresh: dict[str, Selection] = field(default_factory=dict)


def first_free_column(book: Book, sheet: Sheet) -> int:
    if book.text and (mark := book.text.separator):
        records = (book.text.records[line.number - 1] for line in sheet.lines)
        return max(len(written_cells(record, mark)) for record in records)
    return 1 + max(max(line.cells) for line in sheet.lines)


def edited(text: Text, changes: Changes) -> bytes:
    separator = text.separator or next(
        (mark for mark in ",;" if not any(mark in record for record in text.records)), "\t"
    )
    width = 1 + max((column for _, _, column in changes.cells), default=0)
    widest = max(len(written_cells(record, separator)) for record in text.records)
    fresh = changes.fresh.get("")
    rows: dict[int, dict[int, Value]] = {}
    for (_, number, column), value in changes.cells.items():
        rows.setdefault(number, {})[column] = value

    def rewritten(record: str, cells: Mapping[int, Value]) -> str:
        fields = written_cells(record, separator)
        if cells or len(fields) == widest:  # importers want every row as long as the first
            fields += [""] * (width - len(fields))
        for column, value in cells.items():
            fields[column] = _written(value, separator, changes.decimal_mark)
        if fresh:
            fields = [fields[column] if column < len(fields) else "" for column in fresh.columns]
        return separator.join(fields)

    output = [text.preamble]
    for number, record in enumerate(text.records, 1):
        if fresh and number not in fresh.rows:
            continue
        content = record.rstrip("\r\n")
        ending = record[len(content) :]
        output += [content and rewritten(content, rows.get(number, {})), ending]
        if cells := changes.new_rows.get(("", number)):
            output += [rewritten("", cells), ending]
    return "".join(output).encode(text.encoding)


def _written(value: Value, separator: str, decimal_mark: str) -> str:
    if isinstance(value, str):
        text = f"'{value}" if value.startswith(tuple("=+-@")) else value
    else:
        text = f"{value:g}".replace(".", decimal_mark)
    return '"' + text.replace('"', '""') + '"' if separator in text or '"' in text else text
