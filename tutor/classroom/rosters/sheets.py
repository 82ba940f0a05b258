"""A roster's file as sheets of text, with all that is needed to write it back as it came."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tutor.classroom import names
from tutor.classroom.rosters.encodings import decoded
from tutor.classroom.rosters.vocabulary import is_name_heading
from tutor.engine.errors import TutorError, quoted

SIZE_LIMIT, UNPACKED_LIMIT = 2 << 20, 20 << 20
MOST_COLUMNS, MOST_ROWS, MOST_SHEETS = 2000, 10_100, 100
_LONGEST_CELL = 300  # for reading only: a longer one is written back whole
_SEPARATORS = "\t;|,"
_NOT_A_TABLE = "it is not a table of names: save it as .xlsx or .csv"
_ADDRESSED = re.compile(r"(?<![^<>;\r\n])([^<>;\r\n]*)<([^<>\s@]+@[^<>\s]+)>")
_tidy = lru_cache(maxsize=4096)(names.tidy)


@dataclass(frozen=True)
class SheetLine:
    """A row that is not empty. Rows count from 1 and columns from 0; empty cells are left out."""

    number: int
    cells: dict[int, str]

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")


class Sheet(NamedTuple):
    title: str  # empty for a text file
    lines: list[SheetLine]
    hidden: bool = False


class Text(NamedTuple):
    """How a text file was written. One that is no table, or has one column, has no separator."""

    encoding: str
    separator: str
    preamble: str  # a byte-order mark, or Excel's "sep=;"
    records: list[str]  # each row as it stands, with its line end


class Book(NamedTuple):
    data: bytes
    sheets: list[Sheet]
    text: Text | None = None


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def letter(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def written_cells(record: str, separator: str) -> list[str]:
    """A row's cells as they are written, quotation marks and all."""
    mark = re.escape(separator)
    return re.findall(
        rf'{mark}((?: *"(?:[^"]|"")*")?[^{mark}]*)', separator + record.rstrip("\r\n")
    )


def read_book(data: bytes, encoding: str = "") -> Book:
    """With no `encoding`, a text's is guessed."""
    if len(data) > SIZE_LIMIT:
        raise TutorError(f"it is too large: a roster can have at most {SIZE_LIMIT >> 20} MiB")
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise TutorError("it is a PDF, or an old or locked workbook: save it as .xlsx or .csv")
    return Book(data, _workbook(data)) if is_workbook(data) else _text_book(data, encoding)


def _lines(rows: Iterable[Sequence[object]]) -> list[SheetLine]:
    lines = []
    for number, row in enumerate(rows, 1):
        given = ((at, cell) for at, cell in enumerate(row) if cell is not None and cell != "")
        if cells := {at: text for at, cell in given if (text := _tidy(str(cell)[:_LONGEST_CELL]))}:
            lines.append(SheetLine(number, cells))
            if max(cells) >= MOST_COLUMNS:
                raise TutorError(f"it has more than {MOST_COLUMNS:,} columns: delete some")
            if len(lines) > MOST_ROWS:
                raise TutorError(f"it has more than {MOST_ROWS:,} rows: split it into classes")
    return lines


def _workbook(data: bytes) -> list[Sheet]:
    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > UNPACKED_LIMIT:
            raise TutorError(f"it unpacks to more than {UNPACKED_LIMIT >> 20} MiB")
        sheets = zip(_sheets(data, worked_out=True), _sheets(data, worked_out=False), strict=True)
        return [_with_texts_taken_for_formulas(*pair) for pair in sheets]
    except TutorError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise TutorError("it is damaged, or not a workbook: save it as .xlsx or .csv") from None


def _sheets(data: bytes, *, worked_out: bool) -> list[Sheet]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out)
        if len(book.worksheets) > MOST_SHEETS:
            raise TutorError(f"it has more than {MOST_SHEETS} sheets: delete some")
        sheets = []
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # exports often misstate them
            lines = _lines(sheet.iter_rows(values_only=True))
            sheets.append(Sheet(sheet.title, lines, sheet.sheet_state != "visible"))
        return sheets


def _with_texts_taken_for_formulas(values: Sheet, written: Sheet) -> Sheet:
    """An export can hold a name such as =1+1 as a formula that was never worked out."""
    worked_out = {line.number: line.cells for line in values.lines}
    lines = []
    for line in written.lines:
        texts = {at: x for at, x in line.cells.items() if not re.match(r"=.*[A-Z]\$?\d", x)}
        if cells := texts | worked_out.get(line.number, {}):
            lines.append(SheetLine(line.number, dict(sorted(cells.items()))))
    return values._replace(lines=lines)


def _text_book(data: bytes, chosen: str) -> Book:
    whole, encoding = decoded(data, chosen)
    start = re.match(r"(?i)\ufeff?(\"?sep=(.)\"?[^\w\r\n]*(\r\n|\s))?", whole)
    assert start
    preamble, text = start[0], whole[start.end() :]
    if "\0" in text or re.match(r"(?i)\s*({|<[!?]|<html|<table)", text):
        raise TutorError(_NOT_A_TABLE)
    if people := _people_in_a_row(text):
        table = io.StringIO()
        csv.writer(table).writerows(people)
        text, separator = table.getvalue(), ","
    else:
        separator = start[2] or _separator(text)
    records, rows = _split(text, separator)
    return Book(data, [Sheet("", _lines(rows))], Text(encoding, separator, preamble, records))


def _people_in_a_row(text: str) -> list[list[str]]:
    """A mail program's list of recipients, or whole names on one line, as a table."""
    addressed = _ADDRESSED.findall(text)
    if addressed and not re.search(r"\w", _ADDRESSED.sub("", text)):
        people = [[re.sub(r"^\W*(To|Cc|Bcc):", "", n).strip(" ,\"'"), a] for n, a in addressed]
        return [["Name", "Email"], *people]
    if len(text.strip().splitlines()) == 1:
        separator = next((each for each in _SEPARATORS if each in text), ",")
        cells = [cell.strip() for cell in _split(text.strip(), separator)[1][0] if cell.strip()]
        whole_names = len(cells) > 2 or all(" " in cell for cell in cells)
        if whole_names and not any(is_name_heading(x) or re.search(r"[\d@]", x) for x in cells):
            return [["Name"], *([cell.removeprefix("and ")] for cell in cells)]
    return []


def _separator(text: str) -> str:
    """The one that splits the most rows."""

    def sample(separator: str) -> list[list[str]]:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        try:
            return list(islice(filter(any, reader), 200))
        except csv.Error:
            return []

    samples = {separator: sample(separator) for separator in _SEPARATORS}
    split = {mark: sum(len(row) > 1 for row in rows) for mark, rows in samples.items()}
    best = max(split, key=split.__getitem__)
    rows = samples[best]
    headings = [row for row in rows[:20] if any(map(is_name_heading, row))]
    if not split[best] or (best == "," and _is_one_column(rows, headings)):
        return ""
    return best


def _is_one_column(rows: list[list[str]], headings: list[list[str]]) -> bool:
    """In a single column, a comma belongs to the name: Lee, Ann."""
    if any(re.search(r"[\d@]", cell) for row in rows for cell in row[1:]):
        return False
    if headings:
        return all(len(row) == 1 for row in headings)
    return all(len(row) == 1 or (len(row) == 2 and row[1].startswith(" ")) for row in rows)


def _split(text: str, separator: str) -> tuple[list[str], list[list[str]]]:
    """Each row as it stands, and as cells."""
    lines = io.StringIO(text, newline="").readlines()
    # An empty line after the last is swallowed only by a quotation mark that is still open.
    reader = csv.reader([*lines, "\n"], delimiter=separator or "\x1f", skipinitialspace=True)
    records: list[str] = []
    rows: list[list[str]] = []
    done = 0
    try:
        for row in reader:
            if reader.line_num <= len(lines):
                if _swallows_rows(lines[done : reader.line_num], row, separator):
                    break
                records.append("".join(lines[done : reader.line_num]))
                rows.append(row)
                done = reader.line_num
    except csv.Error:
        raise TutorError(_NOT_A_TABLE) from None
    if done < len(lines):
        line = quoted(lines[done].strip())
        raise TutorError(f"a quotation mark is not closed in line {done + 1}, {line}")
    return records, rows


def _swallows_rows(lines: list[str], row: list[str], separator: str) -> bool:
    """Whether a cell runs over these lines only because of a stray quotation mark."""
    if len(lines) < 2:
        return False
    mark = separator or "\x1f"
    if not all(
        re.fullmatch(r' *"(?:[^"]|"")*" *', cell)
        for cell in written_cells("".join(lines), mark)
        if "\n" in cell or "\r" in cell
    ):
        return True  # It was ended by the mark that opens a later cell.
    # Two stray marks make a pair. But each line is then a whole row, and like the others.
    shapes = {
        tuple(bool(re.search(r"[\d@]", cell)) for cell in written_cells(line, mark))
        for line in lines
        if line.strip()
    }
    if any(len(shape) != len(row) for shape in shapes) or (separator and len(row) < 2):
        return False
    return len(shapes) == 1 or any(map(all, zip(*shapes, strict=True)))  # or each has an id
