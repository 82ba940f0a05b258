"""Columns with more of a learner's names: those in use beside the legal ones, and middle names."""

from typing import NamedTuple

from tutor.classroom.rosters import vocabulary
from tutor.classroom.rosters.columns import Columns, looks_like_name
from tutor.classroom.rosters.sheets import SheetLine


class OtherNames(NamedTuple):
    columns: Columns
    in_use: dict[int, int]  # by the column of the legal name

    def legal(self, columns: Columns) -> Columns:
        """Every learner has a legal name, and only some have another."""
        legal_of = {used: legal for legal, used in self.in_use.items()}
        return tuple(dict.fromkeys(legal_of.get(column, column) for column in columns))

    def shown(self, line: SheetLine, columns: Columns) -> Columns:
        """The columns of the name by which this learner goes."""
        used = {legal: c for legal, c in self.in_use.items() if looks_like_name(line[c])}
        return tuple(dict.fromkeys(used.get(column, column) for column in columns))


def find_other_names(heading: SheetLine | None) -> OtherNames:
    titles = heading.cells if heading else {}
    used = {c: part for c, title in titles.items() if (part := vocabulary.part_in_use(title))}
    legal = {vocabulary.name_part(x): c for c, x in reversed(titles.items()) if c not in used}
    if "first" in legal and "name" in legal:  # Beside "Prénom", a plain "Nom" is the surname.
        legal.setdefault("last", legal["name"])
    middle = (c for c, title in titles.items() if vocabulary.is_middle_name_heading(title))
    in_use = {legal[part]: column for column, part in used.items() if part in legal}
    return OtherNames((*used, *middle), in_use)
