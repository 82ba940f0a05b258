"""A workbook comes back whole with the marks in it, or is left for a fresh one."""

import io

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

from tests.classroom.importers import graded
from tests.classroom.test_platforms import CASES, six  # noqa: F401
from tutor.classroom.gradebooks.gradebook import fill_gradebook
from tutor.classroom.grading.grader import grade

ROWS = [["ID", "Name", "Essay"], ["007", "Ann Lee", 1], [], [8, "Sam Patel", 2]]
MORE_THAN_CELLS = {
    "formula": lambda sheet: sheet.cell(2, 3, "=A2*2"),
    "table": lambda sheet: sheet.add_table(Table(displayName="Marks", ref="A1:C4")),
    "filter": lambda sheet: setattr(sheet.auto_filter, "ref", "A1:C4"),
    "validation": lambda sheet: sheet.add_data_validation(DataValidation("whole", sqref="C2:C4")),
    "comment": lambda sheet: setattr(sheet["C2"], "comment", Comment("late", "me")),
    "merged cells": lambda sheet: sheet.merge_cells("C1:D1"),
    "named range": lambda sheet: sheet.defined_names.add(DefinedName("all", attr_text="A1:C4")),
    "another sheet's formula": lambda sheet: sheet.parent.create_sheet().append(["=Sheet!C2"]),
}


def workbook(rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def sheet_of(book):
    return openpyxl.load_workbook(io.BytesIO(book.data)).active


def test_a_workbook_of_plain_cells_keeps_them_with_their_looks(tmp_path):
    data = workbook(ROWS, lambda sheet: setattr(sheet["C2"], "number_format", "0.0"))
    sheet = sheet_of(fill_gradebook(graded(tmp_path, data, "=Friday")))
    assert list(sheet.values)[1::2] == [("007", "Ann Lee", 1, 8), (8, "Sam Patel", 2, None)]
    assert (sheet["D1"].value, sheet["D1"].data_type) == ("=Friday", "s")
    assert sheet["C2"].number_format == "0.0"


@pytest.mark.parametrize("feature", MORE_THAN_CELLS)
def test_any_other_gives_a_fresh_sheet_with_the_same_rows(tmp_path, feature):
    book = fill_gradebook(graded(tmp_path, workbook(ROWS, MORE_THAN_CELLS[feature])))
    assert list(sheet_of(book).values) == [
        ("ID", "Name", "Friday"),
        ("007", "Ann Lee", 8),
        (None, None, None),
        (8, "Sam Patel", None),
    ]
    assert "not rewritten" in book.notes[-1]


def test_a_formula_with_no_stored_value_is_not_overwritten(tmp_path):
    data = workbook([["Name", "Essay", "Friday"], ["Ann Lee", 3, "=B2*2"]])
    results = graded(tmp_path, data)
    assert list(sheet_of(fill_gradebook(results)).values) == [("Name", "Friday"), ("Ann Lee", 8)]
    assert results.roster.read_bytes() == data


@pytest.mark.parametrize(
    ("case", "top"),
    [
        ("excel-table.xlsx", [("Name", "Simulated class")]),
        (
            "formulas.xlsx",
            [("Student", "ID", "Section", "Simulated class"), ("Points Possible", None, None, 18)],
        ),
    ],
)
def test_each_mark_is_beside_its_name_and_nothing_can_part_them(six, case, top):  # noqa: F811
    results = grade(six, CASES / case)
    sheet = sheet_of(fill_gradebook(results))
    rows = list(sheet.values)
    assert rows[: len(top)] == top and not sheet.tables
    assert [(row[0], row[-1]) for row in rows[len(top) :]] == [
        (row.name, row.total) for row in results.handed_in
    ]
    assert len(results.handed_in) == 6
