"""Class lists, as schools export them."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tutor.classroom import names
from tutor.engine.errors import TutorError, quoted
from tutor.engine.setup import name_key
from tutor.storage.reading import decode, read_limited

SIZE_LIMIT = 2 << 20
UNPACKED_LIMIT = 20 << 20
MOST_LEARNERS = 5000
_MOST_ROWS, _MOST_COLUMNS, _TITLE_ROWS = 2 * MOST_LEARNERS + 100, 60, 20

_WHO = "(students?|pupils?|learners?|participants?|child|candidate)s?"
_OF = f"({_WHO})?(legal|preferred)?"
# Headings, without case, accents, spaces or punctuation.
_HEADINGS = {
    "first": f"{_OF}((first|given|fore|christian)names?|first|vorname|rufname|prenoms?|voornaam"
    "|imie|fornamn|fornavn|etunimi)",
    "last": f"{_OF}((last|family|sur)names?|last|nachname|familienname|nomdefamille|apellidos?"
    "|cognome|sobrenome|achternaam|nazwisko|efternamn|etternavn|efternavn|sukunimi)",
    "name": f"{_OF}(full|display)?names?(lastfirst|firstlast)?|nameof{_WHO}|nom|nombre|nome|naam"
    "|namn|navn|nomcomplet|nombrecompleto|nomprenom|(last|sur)name(first|fore)name|lastfirst"
    "|(first|fore)name(and)?(last|sur)name|(nach)?namevorname|姓名|氏名|имя|фио",
    "who": f"{_WHO}|schuler(in)?|eleves?|alumn[oa]s?|estudiantes?|leerling",
    "id": f"({_WHO}|sis|user)?(id|idnumber)|{_WHO}(number|no)|admissionn(o|umber)|upn",
    "email": f"({_WHO})?e?mail(address)?|username|login",
}
_NOT_A_LEARNER = re.compile(r"points possible|(totals?|count|average)\b[\s:\d.]*|#.*|[-=_*` ]+")
_TITLE = re.compile(r"\d|\b(class|form|group|list|roster|register|year)\b", re.IGNORECASE)
Rows = list[list[str]]


@dataclass(frozen=True)
class Learner:
    name: str
    id: str = ""  # the school's number or address, which tells namesakes apart
    namesake: int = 1  # 2 for the second learner with this name and id

    @property
    def label(self) -> str:
        extra = self.id or (str(self.namesake) if self.namesake > 1 else "")
        return f"{self.name} ({extra})" if extra else self.name

    @property
    def key(self) -> str:
        """What the teacher's decisions are filed under. It outlasts a new export of the list."""
        return f"{' '.join(sorted(names.words(self.name)))}/{self.id}/{self.namesake}"


def read_roster(path: Path) -> list[Learner]:
    return parse_roster(read_limited(path, SIZE_LIMIT, "a roster"), path.name)


def parse_roster(data: bytes, file_name: str) -> list[Learner]:
    try:
        if len(data) > SIZE_LIMIT:
            raise TutorError(f"it is too large: a roster can have at most {SIZE_LIMIT >> 20} MiB")
        if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
            raise TutorError("it is a PDF, or an old or locked workbook: save it as .xlsx or .csv")
        sheets = _workbook(data) if data.startswith(b"PK\x03\x04") else [_delimited(data)]
        return _learners(sheets)
    except TutorError as error:
        raise TutorError(f"the roster {quoted(file_name)} cannot be used: {error}") from None


def _workbook(data: bytes) -> list[Rows]:
    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > UNPACKED_LIMIT:
            raise TutorError(f"it unpacks to more than {UNPACKED_LIMIT >> 20} MiB")
        sheets = zip(_cells(data, worked_out=True), _cells(data, worked_out=False), strict=True)
        return [
            [list(map(_cell_text, *rows)) for rows in zip(*sheet, strict=True) if any(rows[1])]
            for sheet in sheets
        ]
    except TutorError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise TutorError("it is damaged, or not a workbook: save it as .xlsx or .csv") from None


def _cells(data: bytes, *, worked_out: bool) -> list[list[tuple[object, ...]]]:
    """The rows of each visible sheet, starting with the sheet that was open."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        shown.sort(key=lambda sheet: sheet is not book.active)
        return [
            list(sheet.iter_rows(1, _MOST_ROWS, 1, _MOST_COLUMNS, values_only=True))
            for sheet in shown[:10]
        ]


def _cell_text(value: object, written: object) -> str:
    """An export can hold a name such as =1+1 as a formula that was never worked out."""
    if value is None and isinstance(written, str) and not re.search(r"[A-Z]\$?\d", written):
        value = written
    return "" if value is None else names.tidy(str(value))


def _delimited(data: bytes) -> Rows:
    text = _text(data)
    if "\0" in text or text.lstrip().startswith(("{", "<!", "<?", "<html")):
        raise TutorError("it is not a table of names: save it as .xlsx or .csv")
    text = re.sub(r"\A\"?sep=.\"?\s", "", text, flags=re.IGNORECASE)
    if text.count('"') % 2:  # Reading on would take all later rows for one name.
        line = next(line for line in text.splitlines() if line.count('"') % 2)
        raise TutorError(f"a quotation mark is not closed in {quoted(line)}")
    readings = {mark: _split(text, mark) for mark in "\t;,|"}
    # The right separator is the one that brings out the most headings.
    best = max(readings.values(), key=_clarity)
    row, columns = _heading(best)
    if columns and len(best[row]) == 1:
        # In a single column, a comma belongs to the name: Lee, Ann.
        return [[", ".join(filter(None, cells))] for cells in readings[","]]
    return best if columns else max(readings.values(), key=lambda rows: sum(map(len, rows)))


def _clarity(rows: Rows) -> tuple[int, int]:
    row, columns = _heading(rows)
    return len(columns), len(rows[row]) if columns else 0


def _text(data: bytes) -> str:
    """Also reads the older code pages that Excel still offers, going by which gives names."""
    text = decode(data)
    if text.isascii() or text != data.decode("cp1252", "replace"):
        return text
    pages = ("cp1252", "mac_roman", "cp850", "cp1250", "cp1251")
    return min(
        (data.decode(page, "replace") for page in pages), key=lambda text: _oddities(text[:20_000])
    )


def _oddities(text: str) -> int:
    """Counts what names do not have: symbols, capitals in mid-word, runs of accented letters."""
    symbols = sum(not char.isalpha() for char in re.findall(r"[^\0-\x7f\xa0’–]", text))
    pairs = re.findall(r"(?=(\w[^\0-\x7f]))", text)
    capitals = sum(pair[0].islower() and pair[1].isupper() for pair in pairs)
    starts = sum(start.islower() for start in re.findall(r"\b[^\W\0-\x7f]", text))
    misfits = re.findall(r"[À-ž]{4}|[a-zA-Z][Ѐ-ӿ]|[Ѐ-ӿ][a-zA-Z]|[¹²³ªºƒˆˇµ]|\w[–]\w", text)
    return symbols + capitals + starts + len(misfits)


def _split(text: str, mark: str) -> Rows:
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
        rows = [row[:_MOST_COLUMNS] for row in islice(filter(any, reader), _MOST_ROWS)]
    except csv.Error:
        raise TutorError("it is not a table of names: save it as .xlsx or .csv") from None
    return [cells for row in rows if any(cells := [names.tidy(cell) for cell in row])]


def _heading(rows: Rows) -> tuple[int, dict[str, int]]:
    """The row of headings, and the column of each kind. A title row may look like a poor one."""
    best: tuple[int, dict[str, int]] = (-1, {})
    for number, row in enumerate(rows[:_TITLE_ROWS]):
        columns: dict[str, int] = {}
        for column, cell in enumerate(row):
            word = "".join(filter(str.isalnum, names.without_accents(name_key(cell))))
            for kind, pattern in _HEADINGS.items():
                if re.fullmatch(pattern, word):
                    columns.setdefault(kind, column)
        if _name_columns(columns) and len(columns) > len(best[1]):
            best = number, columns
    return best


def _name_columns(columns: dict[str, int]) -> list[int]:
    # Beside "Vorname" or "Apellido", a plain "Name" or "Nombre" is the other half.
    for kinds in ("first last", "first name", "name last", "name", "who", "first", "last"):
        if all(kind in columns for kind in kinds.split()):
            return [columns[kind] for kind in kinds.split()]
    return []


def _learners(sheets: list[Rows]) -> list[Learner]:
    rows = next((rows for rows in sheets if _heading(rows)[1]), None) or next(
        filter(None, sheets), []
    )
    top, columns = _heading(rows)
    wanted = _name_columns(columns) or _unheaded_columns(rows)
    if not columns and _starts_with_title(rows):
        top = 0
    id_column = columns.get("id", columns.get("email"))
    seen: Counter[str] = Counter()
    learners = []
    for row in rows[top + 1 :]:
        cells = dict(enumerate(row))
        name = _joined([cells.get(column, "") for column in wanted])
        if not name or (columns and row == rows[top]) or _NOT_A_LEARNER.fullmatch(name.lower()):
            continue
        if len(name) > names.LONGEST:
            raise TutorError(f"{quoted(name, 40)} is too long for a name")
        number = "" if id_column is None else cells.get(id_column, "")[: names.LONGEST]
        seen[key := Learner(name, number).key] += 1
        if seen[key] == 1 or not number:  # The same name and number again is the same learner.
            learners.append(Learner(name, number, seen[key]))
    if not learners:
        raise TutorError('it has no names: list one learner a row, under the heading "Name"')
    if len(learners) > MOST_LEARNERS:
        raise TutorError(f"it has more than {MOST_LEARNERS} names: split it into classes")
    return learners


def _starts_with_title(rows: Rows) -> bool:
    """With no headings, a title is told by its words, or by having fewer cells than the rest."""
    if len(rows) < 2:
        return False
    titled = [bool(_TITLE.search(row[0])) for row in rows[:2]]
    cells = [sum(map(bool, row)) for row in rows[:2]]
    return titled == [True, False] or cells[0] == 1 < cells[1]


def _joined(parts: list[str]) -> str:
    """First and last name together, unless one column has the whole name already."""
    whole = max(parts, key=len, default="")
    if all(set(names.words(part)) < set(names.words(whole)) for part in parts if part != whole):
        return whole if len(set(parts)) == len(parts) else " ".join(parts).strip()
    return " ".join(filter(None, parts))


def _unheaded_columns(rows: Rows) -> list[int]:
    """With no headings, the one or two columns that hold words rather than numbers or addresses."""
    wordy = Counter(
        column
        for row in rows
        for column, cell in enumerate(row)
        if cell and not re.search(r"[\d@]", cell)
    )
    columns = sorted(column for column, cells in wordy.items() if 2 * cells > len(rows))
    if len(columns) > 2:
        raise TutorError(
            'it is not clear which column has the names: head it "Name", '
            'or head two columns "First name" and "Last name"'
        )
    return columns
