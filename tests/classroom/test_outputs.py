import csv
import errno
import io
from pathlib import Path

import openpyxl
import pytest

from tests.classroom.simulated import WRONG_SUM, assignment, class_folder, work
from tutor.classroom.grading.grader import grade
from tutor.classroom.reports.pages import feedback_pages, report_page
from tutor.classroom.reports.saving import save_results
from tutor.classroom.reports.spreadsheet import marks_csv, marks_workbook

FORMULAS = ["=1+1", "+A1", "-2", "@SUM(A1)", "1/2", "007", "TRUE"]


def graded(tmp_path, *names, **options):
    return grade(class_folder(tmp_path, *(work(name, WRONG_SUM) for name in names), **options))


def test_the_csv_suits_excel(tmp_path):
    data = marks_csv(graded(tmp_path, "Zoë Müller", roster=["Müller, Zoë", "李雷"]))
    assert data.decode() == (
        "\ufeffName,Q1 (out of 2),Q2 (out of 3),Q3 (out of 5),"
        "Total,Out of,Percent,Status,ID,File\r\n"
        '"Müller, Zoë",0,3,5,8,10,80,handed in,,hand-ins/0.handin\r\n'
        "李雷,,,,,,,missing,,\r\n"
    )


def test_names_stay_text_in_both_spreadsheets(tmp_path):
    results = graded(tmp_path, *FORMULAS, "a;=1+1")
    _, *rows = csv.reader(io.StringIO(marks_csv(results).decode("utf-8-sig")))
    assert {row[0] for row in rows} == {"a;'=1+1", *(f"'{name}" for name in FORMULAS)}
    sheet = openpyxl.load_workbook(io.BytesIO(marks_workbook(results))).active
    cells = {(cell.value, cell.data_type) for cell in sheet["A"][1:]}
    assert cells == {(name, "s") for name in (*FORMULAS, "a;=1+1")}
    assert sheet["E2"].value == 8


def test_markup_stays_text_on_every_page(tmp_path):
    key = assignment(title="<script>t</script>")
    works = [work(name, "<img>", key=key) for name in ('"><img src=x>', "<img>")]
    folder = class_folder(tmp_path, *works, work("Bo", WRONG_SUM, key=key), key=key, roster=["<u>"])
    results = grade(folder)
    for html in (report_page(results), *feedback_pages(results).values()):
        assert "&lt;script&gt;t" in html and "&lt;i&gt;sum" in html
        assert not [tag for tag in ("<script", "<img", "<u>", "<b>counted") if tag in html]


def test_a_feedback_page_explains_and_names_nobody_else(tmp_path):
    page = feedback_pages(graded(tmp_path, "Annika", "Boris"))["Annika.html"]
    for part in ("8 of 10 points (80%)", "counted&lt;/b&gt; every card", "A right answer:</b> 23"):
        assert part in page
    assert "Boris" not in page


def test_any_name_gets_a_page_of_its_own(tmp_path):
    roster = ["CON", "../a/b", "__a_b", "ann", "ANN", "nul.x"]
    results = graded(tmp_path, *roster)
    saved = save_results(results)
    names = [path.name for path in (saved.folder / "feedback").iterdir()]
    assert len({name.lower() for name in names}) == len(roster)
    assert {"_CON.html", "_nul.x.html"} <= set(names)


def test_grading_again_reports_none_of_its_own_files_and_drops_stale_pages(tmp_path):
    folder = graded(tmp_path, "ann lee").folder
    feedback = save_results(grade(folder)).folder / "feedback"
    (feedback / "mine.html").write_bytes(b"The teacher's own")
    (folder / "roster.csv").write_bytes(b"Name\nLee Ann")
    (folder / "out.csv").write_bytes(marks_csv(grade(folder)))
    save_results(grade(folder))
    assert sorted(path.name for path in feedback.iterdir()) == ["Lee Ann.html", "mine.html"]
    assert grade(folder).remarks == ()


def test_a_csv_locked_by_excel_loses_nothing(tmp_path):
    results, replace = graded(tmp_path, "Ann"), Path.replace

    def locked(draft, target):
        if target.name == "marks.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        saved = save_results(results)
    folder, (trouble,) = saved.folder, saved.troubles
    assert "Excel" in trouble and "marks (new).csv" in trouble
    assert (folder / "marks (new).csv").read_bytes() == marks_csv(results)
    assert (folder / "feedback" / "Ann.html").is_file()
    assert save_results(results).troubles == []
    assert not (folder / "marks (new).csv").exists()


@pytest.mark.parametrize("name", ["marks.xlsx", "marks.csv", "report.html", "feedback/Ann.html"])
def test_a_file_that_the_teacher_edited_is_renamed_and_they_are_told(tmp_path, name):
    results = graded(tmp_path, "Ann")
    path = save_results(results).folder / name
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        book.active["K2"] = "See me"
        book.save(path)
    else:
        path.write_bytes(path.read_bytes() + b"See me")
    edited = path.read_bytes()
    (news,) = save_results(results).news
    aside = path.with_stem(f"{path.stem} earlier")
    assert aside.name in news and aside.read_bytes() == edited != path.read_bytes()
    save_results(results)
    assert edited in [each.read_bytes() for each in tmp_path.rglob(aside.name)]


def test_the_teachers_own_marks_new_is_not_deleted(tmp_path):
    results = graded(tmp_path, "Ann")
    theirs = save_results(results).folder / "marks (new).xlsx"
    theirs.write_bytes(b"mine")
    assert save_results(results).news == []
    assert theirs.read_bytes() == b"mine"


def test_results_without_a_manifest_are_neither_lost_nor_doubled(tmp_path):
    results = graded(tmp_path, "Ann")
    folder = save_results(results).folder
    (folder / ".card-tutor.json").unlink()
    page = folder / "feedback" / "Ann.html"
    page.write_bytes(released := page.read_bytes() + b" ")
    (news,) = save_results(results).news
    assert "earlier pages" in news
    assert (folder / "earlier pages" / "Ann.html").read_bytes() == released
    assert list(page.parent.iterdir()) == [page]


def test_a_full_disk_is_named_and_changes_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    results = graded(tmp_path, "Ann")
    path = save_results(results).folder / "marks.csv"
    path.write_bytes(b"mine")
    monkeypatch.setattr("os.fsync", full)
    (trouble,) = save_results(results).troubles
    assert "the disk is full" in trouble and path.read_bytes() == b"mine"
