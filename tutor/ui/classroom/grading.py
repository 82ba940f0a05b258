"""The grading screen: choosing an assignment, bringing in files, and taking the results away."""

import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.classroom.folders import HAND_INS, KEY_FILE, MARKING, RESULTS
from tutor.classroom.grading import sample, teacher_folders
from tutor.classroom.grading.collecting import Pile, collect
from tutor.classroom.grading.grader import tabulate
from tutor.classroom.grading.results import Results
from tutor.classroom.names import file_stem
from tutor.classroom.reports import pages
from tutor.classroom.reports.saving import save_results
from tutor.classroom.reports.spreadsheet import marks_csv, marks_workbook
from tutor.drawing.html import message, paragraph
from tutor.engine.errors import TutorError
from tutor.engine.words import sentence
from tutor.storage.file_names import as_path
from tutor.ui import kernel
from tutor.ui.classroom.gradebook import GradebookForm
from tutor.ui.classroom.parts import STYLES, short_path
from tutor.ui.classroom.report import Report
from tutor.ui.fields import field, form, offer
from tutor.ui.screen import Files, Screen
from tutor.ui.uploads import most_megabytes
from tutor.ui.widgets import set_class

_DOWNLOADS: dict[str, tuple[str, Callable[[Results], bytes | str]]] = {
    "Marks for Excel": ("marks.xlsx", marks_workbook),
    "Marks as CSV": ("marks.csv", marks_csv),
    "Feedback pages": ("feedback.zip", pages.feedback_archive),
    "This report": ("report.html", pages.report_page),
}
_NO_ASSIGNMENT = (
    "Make one in the notebook make-an-assignment, add the key of one that you made elsewhere, "
    "or try a simulated class."
)
_WRITING = threading.Lock()


class Grading(Screen):
    def __init__(self, folder: Path | None, roster: Path | None) -> None:
        super().__init__()
        self.add_styles(*STYLES)
        self.results: Results | None = None
        self._pile: Pile | None = None
        self._news = ""  # to be told once the class is graded
        self._rosters = {folder: roster}
        self._cancel: Callable[[], None] = lambda: None
        self.assignment = self.watch(field("Dropdown", "Assignment", "roomy"), self._picked)
        self.elsewhere = field(
            "Text", "Or the path of another folder", "roomy", continuous_update=False
        )
        self._status = self.surface()
        self.report = Report(self._tabulate)
        self._downloads = form(
            *(
                self.button(f"Download: {label}", partial(self._download, label))
                for label in _DOWNLOADS
            )
        )
        self.gradebook = GradebookForm()
        self._adders = [
            self.upload("Add hand-ins", self.add_hand_ins, multiple=True),
            self.upload("Add the roster", self.add_roster),
        ]
        self.show(
            form(self.assignment, *self._adders, self.button("Grade", self.grade, "ct-primary")),
            self._status,
            self.report,
            self._downloads,
            self.gradebook,
            form(
                self.elsewhere,
                self.button("Use that folder", self._use_elsewhere),
                self.upload("Add a key", self.add_key),
                self.button("Try a simulated class", self._simulate, "ct-once"),
            ),
        )
        self._list(folder or teacher_folders.last_graded(Path.cwd()))
        self.grade()

    def grade(self) -> None:
        self._cancel()
        self._list(self.assignment.value)
        self._pile = self.results = None
        unasked = kernel.runs_by_itself()
        self._show_results(shown=False)
        if (folder := self.assignment.value) is None:
            self._status.paint(status=message("There is no assignment yet.", _NO_ASSIGNMENT))
            return

        def read() -> Pile | TutorError:
            try:
                return collect(folder)
            except TutorError as error:
                return error

        self._status.paint(status=message("Grading…"))
        self._cancel = self.background(read, partial(self._collected, save=not unasked))

    def add_hand_ins(self, files: Files) -> None:
        for name, data in files:
            teacher_folders.file_hand_in(self.assignment.value, name, data)
        self.grade()

    def add_roster(self, files: Files) -> None:
        typed = [each.work.name for each in self._pile.hand_ins] if self._pile else []
        for kept in teacher_folders.file_roster(self.assignment.value, *files[0], typed):
            self._news = f"The roster before this one is kept as {short_path(kept)}."
        self._rosters.pop(self.assignment.value, None)
        self.grade()

    def add_key(self, files: Files) -> None:
        self._choose(teacher_folders.file_key(Path.cwd(), *files[0]))

    def _use_elsewhere(self) -> None:
        # Windows puts quotation marks round a path that is copied.
        if not (text := self.elsewhere.value.strip(' "')):
            raise TutorError("type the path of the folder that holds the key and the hand-ins")
        self._choose(as_path(text))

    def _simulate(self) -> None:
        folder = Path.cwd() / MARKING / sample.TITLE
        if not (folder / KEY_FILE).exists():
            self._status.paint(status=message("Simulating a class…"))
            sample.write_sample_class(folder, 30, mishaps=True)
        self._choose(folder)

    def _choose(self, folder: Path | None) -> None:
        self._list(folder)
        self._picked()

    def _picked(self) -> None:
        self.grade()
        if self.assignment.value:
            teacher_folders.remember_graded(Path.cwd(), self.assignment.value)

    def _list(self, chosen: Path | None) -> None:
        folders = teacher_folders.marking_folders(Path.cwd())
        if chosen and chosen.absolute() not in folders:
            folders.insert(0, chosen.absolute())
        options = [(short_path(each).removeprefix(f"{MARKING}/"), each) for each in folders]
        shown = chosen.absolute() if chosen else next(iter(folders), None)
        with self.filling():
            offer(self.assignment, options, shown)
        for button in self._adders:
            button.disabled = not folders

    def _collected(self, pile: Pile | TutorError, *, save: bool) -> None:
        self._status.paint(status="")
        if isinstance(pile, TutorError):
            raise pile
        self.say(self._news)
        self._pile, self._news = pile, ""
        self._tabulate(save=save)
        text = f"Upload at most {most_megabytes()} MB at a time, or put any amount in "
        text += f"{short_path(pile.folder / HAND_INS)} and click Grade. "
        text += "Results are saved" if save else "Click Grade to save the results"
        text += f" in {short_path(pile.folder / RESULTS)}."
        self._status.paint(status=paragraph(text, "ct-small"))

    def _tabulate(self, *, save: bool = True) -> None:
        if self._pile:
            self.results = tabulate(self._pile, self._rosters.get(self._pile.folder))
            self.report.present(self.results)
            self.gradebook.present(self.results)
            self._show_results(shown=True)
            if save:
                self.background(partial(self._save, self.results), self._saved)

    def _save(self, results: Results) -> list[str]:
        with _WRITING:
            latest = self.results or results
            if latest is not results and latest.folder == results.folder:
                return []
            try:
                saved = save_results(results)
            except TutorError as error:
                return [sentence(str(error))]
            return [*saved.news, *saved.troubles[:3]]

    def _saved(self, news: list[str]) -> None:
        if news:
            self.say(" ".join(news).replace(f"{Path.cwd()}{os.sep}", ""), tone="warn")

    def _show_results(self, *, shown: bool) -> None:
        for widget in (self.report, self._downloads, self.gradebook):
            set_class(widget, "ct-gone", on=not shown)

    def _download(self, label: str) -> None:
        if self.results:
            name, make = _DOWNLOADS[label]
            title = file_stem(self.results.assignment.title)
            self.download(f"{title} - {name}", make(self.results))


def grade(
    folder: str | os.PathLike[str] | None = None, *, roster: str | os.PathLike[str] | None = None
) -> Grading:
    """Grade the hand-ins in a `folder` that holds a key; with no folder, choose one.

    `roster` is the file of a class list or a gradebook export, as in `tutor.grade("class 7b",
    roster="7b.csv")`.

    >>> tutor.grade()
    """
    if roster is not None and folder is None:
        raise TutorError("give the folder too, as in tutor.grade('class', roster='list.csv')")
    return Grading(
        None if folder is None else as_path(folder).absolute(),
        None if roster is None else as_path(roster),
    )
