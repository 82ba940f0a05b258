"""Stand-ins that keep to what each platform's importer does, and a class to feed them."""

import csv
import io
import re

from tests.classroom.simulated import WRONG_SUM, assignment, class_folder, work
from tutor.classroom.grading.grader import grade


def graded(tmp_path, roster, title="Friday"):
    """Ann has 8 of 10 and Jörg 10. Nobody else has handed in."""
    key = assignment(title=title)
    works = work("Ann Lee", WRONG_SUM, key=key), work("Jörg Müller", key=key)
    folder = class_folder(tmp_path, *works, key=key)
    (folder / "roster.csv").write_bytes(roster.encode() if isinstance(roster, str) else roster)
    return grade(folder)


def table(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def canvas_import(data):
    """Each assignment's points possible, and its grades by the student's ID."""

    def fields(mark):
        counts = {len(row) for row in table(data, mark)[:3]}
        return counts.pop() if len(counts) == 1 else 0

    header, *rows = table(data, ";" if fields(";") > fields(",") else ",")
    assert "Student" in header[0] and "ID" in header[1], "Invalid header row"
    sums = re.compile("(Current|Final|Override) (Score|Points|Grade)")
    columns = [
        n for n in range(header.index("Section") + 1, len(header)) if not sums.search(header[n])
    ]
    points, students = [None] * len(header), []
    for row in rows:
        if "Points Possible" in row[0]:
            points = row
        elif not all(re.fullmatch(r"\s*(Muted|Manual Posting.*)?\s*", cell) for cell in row):
            students.append(row)
    return {
        header[n]: (points[n], {row[1]: row[n].replace(",", ".") for row in students if row[n]})
        for n in columns
    }


def moodle_import(data, identity, item, separator=","):
    """One unknown user ends the whole import, and a new item's grade is stored as it is written."""
    header, *rows = table(data, separator)
    users = {f"u{number}@s.org" for number in range(4)}
    who, column = header.index(identity), header.index(item)
    assert all(row[who].strip() in users for row in rows), "User mapping error"
    return {row[who]: float(row[column]) for row in rows if row[column] not in ("", "-")}


def worksheet_import(data, maximum):
    """Columns go by their headings, and an empty grade or one out of range is skipped."""
    header, *rows = table(data)
    who, column, _ = map(header.index, ("Identifier", "Grade", "Last modified (grade)"))
    grades = {row[who].removeprefix("Participant "): row[column] for row in rows}
    return {id: float(grade) for id, grade in grades.items() if grade and float(grade) <= maximum}


def sakai_import(data):
    """The first two columns are the id and the name. Gives each item's points and grades."""
    header, *rows = table(data)
    items = {}
    for column, heading in enumerate(header[2:], 2):
        if not re.fullmatch(r"#.+|\* .+", heading):
            item = re.fullmatch(r"([^\[]+)(?:\[(\d+(?:[.,]\d\d?)?)\])?", heading)
            assert item and item[1].strip() not in items, "invalid or duplicate heading"
            items[item[1].strip()] = item[2], {row[0]: row[column] for row in rows if row[column]}
    return items


def brightspace_import(data):
    """Every row ends with its indicator, and only a "Points Grade" holds points."""
    header, *rows = table(data)
    assert header[-1] == "End-of-Line Indicator" and all(row[-1] == "#" for row in rows)
    who = header.index("OrgDefinedId")
    return {
        heading.partition(" Points Grade")[0]: {row[who]: row[n] for row in rows if row[n]}
        for n, heading in enumerate(header)
        if " Points Grade" in heading
    }
