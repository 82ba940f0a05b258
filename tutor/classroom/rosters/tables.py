"""The tables on one sheet, which may stand under or beside each other."""

from collections.abc import Iterator
from itertools import pairwise

from tutor.classroom.rosters import vocabulary
from tutor.classroom.rosters.columns import Known, heading_of, is_heading
from tutor.classroom.rosters.sheets import Sheet, SheetLine

Table = tuple[SheetLine | None, list[SheetLine]]  # the headings, and all the rows
_MOST_SIDE_BY_SIDE = 12


def tables_on(sheet: Sheet, known: Known) -> Iterator[Table]:
    """From the top down."""
    heading, start = heading_of(sheet.lines, known), 0
    for index, line in enumerate(sheet.lines):
        below = heading and line.number > heading.number and line.cells != heading.cells
        if below and _starts_table(line, sheet.lines[index - 1], sheet.lines[max(index - 2, 0)]):
            above = sheet.lines[index - 1]
            titled = len(above.cells) == 1 and above.number == line.number - 1
            yield heading, sheet.lines[start : index - titled]
            heading, start = line, index - titled
    yield heading, sheet.lines[start:]


def _starts_table(line: SheetLine, above: SheetLine, two_above: SheetLine) -> bool:
    after_gap = line.number - two_above.number > 2 or len(above.cells) == 1
    named = (vocabulary.name_part(cell) not in (None, "who") for cell in line.cells.values())
    return after_gap and len(line.cells) > 1 and any(named) and is_heading(line)


def side_by_side(table: Table, known: Known) -> list[Table]:
    """Headings that repeat, as in "Name, Mark, Name, Mark", may head several lists of learners.

    The second may as well be of parents, so it takes a gap between them or a hand-in to tell.
    """
    heading, lines = table
    if not heading or len(spans := _repeats(heading)) < 2:
        return [table]
    blocks = [[_within(line, span) for line in lines] for span in spans]
    apart = all(left.stop < right.start for left, right in pairwise(spans))
    if not (apart or any(known.among(list(line.cells.values())) for line in blocks[1])):
        return [table]
    return [(block[lines.index(heading)], [x for x in block if x.cells]) for block in blocks]


def _repeats(heading: SheetLine) -> list[range]:
    """The columns of the first few headings, and of each place where just those stand again."""
    columns, titles = list(heading.cells), list(heading.cells.values())
    starts = [index for index, title in enumerate(titles) if title == titles[0]]
    if not 1 < len(starts) <= _MOST_SIDE_BY_SIDE:
        return []
    width = starts[1]
    alike = (start for start in starts if titles[start : start + width] == titles[:width])
    return [range(columns[start], columns[start + width - 1] + 1) for start in alike]


def _within(line: SheetLine, columns: range) -> SheetLine:
    return SheetLine(line.number, {c: cell for c, cell in line.cells.items() if c in columns})
