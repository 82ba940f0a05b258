"""Which columns hold the names: by the hand-ins, else by the headings, else by their look."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tutor.classroom import names
from tutor.classroom.rosters import vocabulary
from tutor.classroom.rosters.sheets import SheetLine
from tutor.engine.names import plain_key, without_accents
from tutor.engine.names import words as words_of

Columns = tuple[int, ...]
EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_CODE = re.compile(r"\D{0,20}\d{4,}[A-Za-z]?")
_BULLET = re.compile(r"^(\d{1,3}[.)]\s*|[-•*–] )(?=[^\W\d])")
_PARTICLE = re.compile(r"((v[ao]n|de[rnl]?|te[rn]?|het|'t|in|op|d[aiou]s?|la|le|el|zu) ?)+")
_MOST_TRIED, _SAMPLE = 10, 300


class Basis(StrEnum):
    CHOICE = "as you chose"
    HAND_INS = "by matching the hand-ins"
    HEADINGS = "by their headings"
    LOOK = "by their look"


class NameColumns(NamedTuple):
    columns: Columns
    basis: Basis


@lru_cache(maxsize=16384)
def _words(name: str) -> tuple[str, ...]:
    return tuple(map(without_accents, words_of(plain_key(name)))) if name else ()


class Known:
    """The names on the hand-ins."""

    def __init__(self, typed: Collection[str]) -> None:
        self._by_word: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for words in map(_words, typed):
            self._by_word[max(words, key=len, default="")].add(words)

    def __bool__(self) -> bool:
        return bool(self._by_word)

    def among(self, parts: Sequence[str]) -> list[tuple[str, ...]]:
        """Those whose every word is in these cells. Chinese names are typed without spaces."""
        words = [word for part in parts for word in _words(part)]
        have = {*words, "".join(words), "".join(reversed(words))}
        return [n for word in have for n in self._by_word.get(word, ()) if have.issuperset(n)]


def name_in(line: SheetLine, columns: Columns) -> str:
    """The parts together, unless one column has the whole name already."""
    parts = [_BULLET.sub("", line[column]) for column in columns if line[column]]
    whole = max(parts, key=len, default="")
    others = [part for part in parts if part != whole]
    if others and all(set(_words(part)) < set(_words(whole)) for part in others):
        return whole
    return re.sub(rf"\s*<{EMAIL.pattern}>$", "", " ".join(parts)).strip(" ,")


@lru_cache(maxsize=16384)
def looks_like_name(cell: str) -> bool:
    text = _BULLET.sub("", cell)
    if not 0 < len(text) <= names.LONGEST or re.search(r"[\d@/\\:_=%#<>|+]", text):
        return False
    return any(map(str.isalpha, text)) and len(text.split()) <= 7


def _could_be_name(cell: str) -> bool:
    """Under a heading that says so, "Pupil 12" is one too."""
    return looks_like_name(re.sub(r" \d{1,3}$", "", cell))


def heading_of(lines: Sequence[SheetLine], known: Known) -> SheetLine | None:
    """The row that says where the names are. A title may look like a poor one."""
    best, most = None, (0, 0)
    for index, line in enumerate(lines[:40]):
        cells = line.cells.values()
        if known and known.among([cell for cell in cells if looks_like_name(cell)][:_MOST_TRIED]):
            break
        parts = set(map(vocabulary.name_part, cells)) - {None, "who"}
        if is_heading(line) and (parts or not _is_like_its_neighbours(lines, index)):
            merit = min(len(cells), 3), len(parts)
            best, most = (line, merit) if merit > most else (best, most)
    return best


def _is_like_its_neighbours(lines: Sequence[SheetLine], index: int) -> bool:
    """Then its "Student" is a role, or its "Child" a surname."""
    line, below = lines[index], lines[index + 1 : index + 2]
    if index and len(line.cells) > 1 and lines[index - 1].cells.keys() == line.cells.keys():
        return True
    return any(line.cells.items() & each.cells.items() for each in below)


def is_heading(line: SheetLine) -> bool:
    cells = line.cells.values()
    named = [cell for cell in cells if vocabulary.is_name_heading(cell)]
    if not named or any(EMAIL.fullmatch(cell) for cell in cells):
        return False
    if any(vocabulary.name_part(cell) != "who" for cell in named):
        return not any(_CODE.fullmatch(cell) and cell.isdigit() for cell in list(cells)[:3])
    # "Student" is also a role, and half of "Test Student".
    return not any(x.isdigit() or vocabulary.is_test_account(x) for x in list(cells)[:4])


def find_names(heading: SheetLine | None, body: Sequence[SheetLine], known: Known) -> NameColumns:
    columns = _by_headings(heading, body) if heading else ()
    guess = (
        NameColumns(columns, Basis.HEADINGS) if columns else NameColumns(_by_look(body), Basis.LOOK)
    )
    if not known:
        return guess
    body = body[: _SAMPLE * 4]

    def hits(columns: Columns) -> int:
        return len({name for line in body for name in known.among([line[c] for c in columns])})

    wordy = _wordy(body)
    varied = [column for column in wordy if _variety(body, column) > 0.3]
    groups = [*((c,) for c in varied[:200]), *combinations(varied[:_MOST_TRIED], 2)]
    best = max(groups, key=hits, default=())
    most = hits(best)
    for column in wordy[: 2 * _MOST_TRIED]:  # such as a second surname, or "van der"
        if column not in best and (more := hits((*best, column))) > most:
            best, most = (*best, column), more
    if most <= (guessed := hits(guess.columns)):
        return guess._replace(basis=Basis.HAND_INS) if guessed else guess
    return NameColumns(_as_typed(best, body, known), Basis.HAND_INS)


def _as_typed(columns: Columns, body: Sequence[SheetLine], known: Known) -> Columns:
    """In the order in which most learners wrote them."""
    places: dict[int, list[int]] = {column: [] for column in columns}
    for line in body:
        for typed in known.among([line[column] for column in columns]):
            for column in columns:
                places[column] += [typed.index(w) for w in _words(line[column]) if w in typed]
    return tuple(sorted(columns, key=lambda c: sum(places[c]) / (len(places[c]) or 1)))


def _by_headings(heading: SheetLine, body: Sequence[SheetLine]) -> Columns:
    headed: dict[str, list[int]] = defaultdict(list)
    for column, cell in heading.cells.items():
        if part := vocabulary.name_part(cell):
            headed[part].append(column)

    def merit(column: int) -> tuple[bool, float]:
        fits = sum(_could_be_name(line[column]) for line in body) / (len(body) or 1)
        return _variety(body, column) > 0.3, round(fits, 1)

    filled = {
        part: max(columns, key=merit)
        for part, columns in headed.items()
        if any(line[column] for line in body for column in columns)
    }
    wordy = {part: column for part, column in filled.items() if merit(column)[1] >= 0.3}
    chosen = wordy or ({} if _by_look(body) else filled)
    # Beside "Vorname" or "Apellido", a plain "Name" or "Nombre" is the other half.
    for parts in ("first last", "first name", "name last", "name", "who", "first", "last"):
        if all(part in chosen for part in parts.split()):
            first, *rest = (chosen[part] for part in parts.split())
            if parts == "name last" and "pellido" in heading[rest[0]]:
                rest = headed["last"][:2]
            if not rest and parts in ("first", "last", "name"):
                rest = _other_half(first, body, heading, alone=parts == "name")
            particles = headed["particle"] or _particles(body, first, rest)
            return (first, *particles[:1], *rest)
    return ()


def _particles(body: Sequence[SheetLine], first: int, rest: list[int]) -> list[int]:
    """A column between first and last name that has only such words as "van der"."""
    between = range(min([first, *rest]) + 1, max([first, *rest]))
    cells = {c: [line[c] for line in body if line[c]] for c in between[:2]}
    return [c for c, texts in cells.items() if texts and all(map(_PARTICLE.fullmatch, texts))]


def _other_half(
    column: int, body: Sequence[SheetLine], heading: SheetLine, *, alone: bool
) -> list[int]:
    """Beside a column of single words, the one that completes the names, whatever its heading."""
    if _has_whole_names(body, column):
        return []
    beside = [c for c in (column + 1, column - 1) if c in _name_like(body)]
    stem = vocabulary.plain(heading[column])[-4:]
    akin = [c for c in beside if not heading[c] or stem in vocabulary.plain(heading[c])]
    return [c for c in (akin if alone else beside) if not _has_whole_names(body, c)][:1]


def _by_look(body: Sequence[SheetLine]) -> Columns:
    candidates = _name_like(body)
    if not candidates:
        return ()
    first = candidates[0]
    if first + 1 in candidates and not _has_whole_names(body, first):
        return first, first + 1
    return (next((column for column in candidates if _has_whole_names(body, column)), first),)


def _wordy(body: Sequence[SheetLine]) -> list[int]:
    """Columns whose cells, where they have any, mostly look like names."""
    balance: Counter[int] = Counter()
    for line in body[:_SAMPLE]:
        for column, cell in line.cells.items():
            balance[column] += 1 if looks_like_name(cell) else -1
    return sorted(column for column, lead in balance.items() if lead > 0)


def _name_like(body: Sequence[SheetLine]) -> list[int]:
    sample, found = body[:_SAMPLE], []
    for column in _wordy(body):
        cells = [line[column] for line in sample if line[column]]
        long_enough = sum(len(cell) > 1 or not cell.isascii() for cell in cells)
        if 2 * long_enough >= len(sample) and _variety(sample, column) > 0.5:
            found.append((column, 2 * sum(cell.islower() for cell in cells) > len(cells)))
    return [column for column, lower in found if not lower] or [column for column, _ in found]


def _variety(body: Sequence[SheetLine], column: int) -> float:
    """From 0 if all the cells are the same, to 1 if all differ."""
    cells = [line[column] for line in body[:40] if line[column]]
    return (len(set(cells)) - 1) / (len(cells) - 1) if len(cells) > 1 else len(cells)


def _has_whole_names(body: Sequence[SheetLine], column: int) -> bool:
    cells = [line[column] for line in body[:_SAMPLE] if line[column]]
    return 4 * sum(len(_words(cell)) > 1 for cell in cells) >= 3 * len(cells)


def find_ids(heading: SheetLine | None, body: Sequence[SheetLine], taken: Columns) -> Columns:
    """The columns that tell learners apart, the school's own number first."""
    emails: Counter[int] = Counter()
    codes: Counter[int] = Counter()
    for line in body[:_SAMPLE]:
        emails.update(column for column, cell in line.cells.items() if EMAIL.fullmatch(cell))
        codes.update(column for column, cell in line.cells.items() if _CODE.fullmatch(cell))
    titles, half = heading.cells if heading else {}, min(len(body), _SAMPLE) / 2
    found = [
        *(column for column, title in titles.items() if vocabulary.is_id_heading(title)),
        *(column for column, title in titles.items() if vocabulary.is_login_heading(title)),
        *sorted(column for column, cells in emails.items() if 1.5 * cells >= half),
        *sorted(column for column, cells in codes.items() if cells > half),
    ]
    return tuple(c for c in dict.fromkeys(found) if c not in taken and _variety(body, c) > 0.3)[:8]
