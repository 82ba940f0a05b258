"""Writes what grading found: the marks, the teacher's report and a page for each learner."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutor.classroom.grading.collecting import RESULTS
from tutor.classroom.grading.results import Results, Row, Status
from tutor.classroom.names import file_stem
from tutor.classroom.reports import insights, report
from tutor.classroom.reports.report import heading
from tutor.classroom.reports.spreadsheet import marks_csv, marks_workbook
from tutor.drawing.html import ROOT_CLASSES, escape, paragraph, rule_text, stylesheet
from tutor.drawing.printable import page
from tutor.engine.errors import TutorError
from tutor.engine.words import sentence
from tutor.storage.reading import holds, read_bytes
from tutor.storage.writing import write_atomically

MARKS_CSV, MARKS_WORKBOOK, REPORT, FEEDBACK = "marks.csv", "marks.xlsx", "report.html", "feedback"
_OURS = "<!-- Written by card-tutor, and replaced when the class is graded again. -->\n"


class Saved(NamedTuple):
    folder: Path
    troubles: list[str]  # a sentence for each file that could not be written


def save_results(results: Results) -> Saved:
    """A file that cannot be written does not keep the others from being written."""
    folder = results.folder / RESULTS
    troubles = []
    tables = {MARKS_CSV: marks_csv(results), MARKS_WORKBOOK: marks_workbook(results)}
    for name, data in tables.items():
        troubles.append(_write_table(folder / name, data))
    pages = {folder / FEEDBACK / name: html for name, html in feedback_pages(results).items()}
    _remove_stale(folder / FEEDBACK, set(pages))
    for path, html in {folder / REPORT: report_page(results), **pages}.items():
        try:
            _write_if_changed(path, html.encode("utf-8", "replace"))
        except TutorError as error:
            troubles.append(sentence(str(error)))
    return Saved(folder, [text for text in troubles if text])


def _write_table(path: Path, data: bytes) -> str:
    spare = path.with_stem(f"{path.stem} (new)")
    try:
        _write_if_changed(path, data)
    except TutorError as error:
        with suppress(TutorError):
            write_atomically(spare, data)
            return f'{sentence(str(error))} The new marks are in "{spare.name}".'
        return sentence(str(error))
    with suppress(OSError):
        spare.unlink()
    return ""


def _write_if_changed(path: Path, data: bytes) -> None:
    if not holds(path, data):
        write_atomically(path, data)


def _remove_stale(folder: Path, current: set[Path]) -> None:
    """A page under a name that the teacher has since corrected must not be sent out."""
    for path in folder.glob("*.html"):
        with suppress(OSError, TutorError):
            if path not in current and path.is_file() and _OURS.encode() in read_bytes(path, 200):
                path.unlink()


def feedback_pages(results: Results) -> dict[str, str]:
    """By file name. The names differ by more than case, which Windows and macOS ignore."""
    pages, taken = {}, set()
    for row in results.rows:
        if row.marks:
            name = stem = file_stem(row.name)
            number = 1
            while name.casefold() in taken:
                number += 1
                name = f"{stem} {number}"
            taken.add(name.casefold())
            pages[f"{name}.html"] = feedback_page(results, row)
    return pages


def feedback_archive(results: Results) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, html in feedback_pages(results).items():
            archive.writestr(name, html.encode("utf-8", "replace"))
    return file.getvalue()


def feedback_page(results: Results, row: Row) -> str:
    """It says nothing of any other learner."""
    most, percent = results.assignment.points, results.percent(row)
    html = report.labelled(row.name, f"{row.total:g} of {most} points ({percent}%)")
    for number, mark in enumerate(row.marks, 1):
        flawless = bool(mark.tries) and mark.tries[0].right
        html += report.mark_account(results, number, mark, picture=not flawless)
    if rules := insights.rules_to_revisit(row):
        html += heading("Rules to look at again") + "".join(map(rule_text, rules))
    return _page(results.assignment.title, html)


def report_page(results: Results) -> str:
    html = "".join(map(paragraph, report.summary(results)))
    if unsure := results.with_status(Status.UNSURE):
        html += heading("Unsure matches")
        html += "".join(paragraph(report.doubt_text(row)) for row in unsure)
    sections = {
        "Marks": report.marks_table,
        "Rules": report.rules_map,
        "Most common wrong answers": report.wrong_answers,
        "Games": report.deals,
        "Files": report.files,
    }
    html += "".join(heading(title) + draw(results) for title, draw in sections.items())
    return _page(results.assignment.title, html, "body { max-width: 1100px }")


def _page(title: str, html: str, style: str = "") -> str:
    body = f'<h1>{escape(title)}</h1><div class="{ROOT_CLASSES}">{html}</div>'
    return _OURS + page(title, body, style=stylesheet() + report.style() + style)
