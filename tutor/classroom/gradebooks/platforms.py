"""The learning platforms whose exports are known, and what each one's importer expects."""

import re

from tutor.classroom.rosters.roster import RosterTable
from tutor.classroom.rosters.sheets import SheetLine
from tutor.classroom.rosters.vocabulary import plain

POINTS_POSSIBLE = "Points Possible"
NUMBER = r"\d+(?:[.,]\d+)?"
# What Moodle, in some of its languages, puts after a column that holds points.
MOODLE_POINTS = r" \((?:Real|Punkte|Brut|Reale|Valós|実データ)\)"
_MAXIMUMS = re.compile("(max |maximum )?points( possible)?|out of")


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(rf"{NUMBER}|[.,]\d+", cell) else None


class Platform:
    """A sheet of the teacher's own, or of a platform that is not known."""

    name = ""
    # Such an importer would put every other column back to what it was at the export.
    imports_every_column = False
    blank_clears_a_grade = False
    new_maximum: float | None = None  # if the importer does not take it from the file
    suffix = rf" \(\d+\)|{MOODLE_POINTS}"  # what may follow an assignment's title in its heading

    def __init__(self, part: RosterTable) -> None:
        self.part = part
        self.headings = part.heading.cells if part.heading else {}
        self.titles = list(self.headings.values())

    def fits(self) -> bool:
        return True

    def identifying(self) -> list[int]:
        return sorted({*self.part.reading.columns, *self.part.other_names, *self.part.ids})

    def sent(self, ours: int) -> list[int]:
        """The columns of a fresh sheet, in their order."""
        return [*self.identifying(), ours]

    def grade_columns(self) -> list[int]:
        identifying = self.identifying()
        return [column for column in self.headings if column not in identifying]

    def item_name(self, title: str) -> str:
        """The title, without whatever would have another meaning there."""
        return title

    def new_heading(self, name: str, maximum: str) -> str:
        return name

    def new_column_advice(self, maximum: float) -> str:
        return ""

    def points_row(self) -> SheetLine | None:
        """The row that says what each assignment is out of. "Points: 10" in a title is not it."""
        rows = (x.line for x in self.part.entries if not (x.learner or x.line[0].endswith(":")))
        return next((x for x in rows if _MAXIMUMS.fullmatch(plain(x[0]))), None)

    def stated_maximum(self, column: int) -> str:
        """As it is written in the file, if it is."""
        if (row := self.points_row()) and number_in(row[column]):
            return row[column]
        lead = r"Total Pts: (?:up to )?|MaxPoints:|\(out of "
        ending = rf"(?:\[|(?<!\d)/ ?)(?={NUMBER}\]?$)"
        stated = re.search(rf"(?:{lead}|{ending})({NUMBER})", self.headings[column])
        return stated[1] if stated and number_in(stated[1]) else ""


class Canvas(Platform):
    name = "Canvas"
    imports_every_column = blank_clears_a_grade = True
    _SUMS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")

    def fits(self) -> bool:
        named = self.titles[:1] in (["Student"], ["LastName"])
        return named and "ID" in self.titles[:3] and "Section" in self.titles

    def identifying(self) -> list[int]:
        return list(self.headings)[: self.titles.index("Section") + 1]

    def grade_columns(self) -> list[int]:
        return [c for c in super().grade_columns() if not self._SUMS.search(self.headings[c])]

    def item_name(self, title: str) -> str:
        """It passes over a column named like its sums, and takes "(12)" for an assignment's id."""
        title = self._SUMS.sub(lambda words: words[0].capitalize(), title)
        return re.sub(r"\((\d+)\)$", r"[\1]", title)

    def stated_maximum(self, column: int) -> str:
        row = self.points_row()
        return row[column] if row and number_in(row[column]) else ""


class Sakai(Platform):
    name = "Sakai"
    imports_every_column = True

    def fits(self) -> bool:
        if self.titles[:2] in (["Student ID", "Student Name"], ["Student ID", "Name"]):
            return any(re.search(rf"^[*#] | \[{NUMBER}\]$", title) for title in self.titles)
        items = (re.fullmatch(rf"(.+) \[{NUMBER}\]", title) for title in self.titles)
        commented = any(item and f"* {item[1]}" in self.titles for item in items)
        return commented and self.part.reading.columns == tuple(self.identifying()[1:])

    def identifying(self) -> list[int]:
        """It takes the first two columns for these, whatever their language."""
        at = {title: column for column, title in self.headings.items()}
        return [at.get("Student ID", 0), at.get("Student Name", at.get("Name", 1))]

    def grade_columns(self) -> list[int]:
        """A star marks comments, and a hash what is not imported."""
        return [c for c in super().grade_columns() if not self.headings[c].startswith(("* ", "#"))]

    def item_name(self, title: str) -> str:
        return title.replace("[", "(").replace("]", ")").lstrip("*# ") or "Assignment"

    def new_heading(self, name: str, maximum: str) -> str:
        return f"{name} [{maximum}]"


class Brightspace(Platform):
    name = "Brightspace"
    imports_every_column = True
    suffix = " Points Grade.*"
    _END = "End-of-Line Indicator"

    def fits(self) -> bool:
        return self._END in self.titles

    def identifying(self) -> list[int]:
        ids = (c for c, x in self.headings.items() if x in ("OrgDefinedId", "Username", "Email"))
        return sorted({*ids, *self.part.reading.columns})

    def sent(self, ours: int) -> list[int]:
        return [*super().sent(ours), list(self.headings)[self.titles.index(self._END)]]

    def grade_columns(self) -> list[int]:
        return [column for column, title in self.headings.items() if " Points Grade" in title]

    def new_heading(self, name: str, maximum: str) -> str:
        return f"{name} Points Grade"

    def new_column_advice(self, maximum: float) -> str:
        return f"Let Brightspace create the grade item, with {maximum:g} as its maximum points."


class Blackboard(Platform):
    name = "Blackboard"
    imports_every_column = True
    suffix = r" \[Total Pts.*"

    def fits(self) -> bool:
        own = any(title == "Last Access" or "[Total Pts" in title for title in self.titles)
        return own and "Username" in self.titles

    def identifying(self) -> list[int]:
        ids = (c for c, title in self.headings.items() if title in ("Username", "Student ID"))
        return sorted({*ids, *self.part.reading.columns})

    def grade_columns(self) -> list[int]:
        return [column for column, title in self.headings.items() if "|" in title]

    def new_column_advice(self, maximum: float) -> str:
        return f"Blackboard adds it as a text column: make it a score out of {maximum:g} there."


class Moodle(Platform):
    """Its importer asks which columns to take, so the others can stay."""

    name = "Moodle"
    new_maximum = 100
    suffix = r" \([^()]+\)"
    _EMAIL = frozenset(
        ("Email address", "E-Mail-Adresse", "Adresse de courriel", "Dirección de correo")
    )
    _BESIDE_IT = re.compile(
        r"ID number|ID-Nummer|Numéro d.identification|Número de ID"
        r"|Groups|Gruppen|Groupes|Grupos|Grade/[\d.]+"
    )

    def fits(self) -> bool:
        in_points = any(re.search(f"{MOODLE_POINTS}$", title) for title in self.titles)
        if (in_points and self.part.ids) or self._is_stamped():
            return True
        beside = any(map(self._BESIDE_IT.fullmatch, self.titles))
        return beside and not self._EMAIL.isdisjoint(self.titles)

    def new_column_advice(self, maximum: float) -> str:
        if maximum == self.new_maximum:
            return 'In Moodle, map it to "New grade item", which is always out of 100.'
        return f"In Moodle, map it to a grade item that is out of {maximum:g}, not to a new one."

    def _is_stamped(self) -> bool:
        """In any language, each row of an export has its time, in seconds since 1970."""
        rows = [set(each.line.cells.items()) for each in self.part.entries if each.learner]
        shared = set.intersection(*rows) if len(rows) > 1 else set()
        bracketed = [column for column, title in self.headings.items() if title.endswith(")")]
        return any(
            re.fullmatch(r"[12]\d{9}", cell) and column - 1 in bracketed for column, cell in shared
        )


def platform_of(part: RosterTable) -> Platform:
    kinds = (Canvas, Brightspace, Blackboard, Sakai, Moodle, Platform)
    return next(platform for kind in kinds if (platform := kind(part)).fits())
