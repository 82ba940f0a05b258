"""The grading screen's gradebook: the column that gets the marks, its maximum, and the download."""

from functools import partial

from tutor.classroom.gradebooks import choice as choices
from tutor.classroom.gradebooks.choice import NEW, Column, ColumnChoice
from tutor.classroom.gradebooks.gradebook import Undecided, fill_gradebook
from tutor.classroom.gradebooks.targets import Target, find_targets
from tutor.classroom.grading.results import Results
from tutor.classroom.names import file_stem
from tutor.classroom.rosters.sheets import letter
from tutor.drawing.html import message, paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.errors import TutorError
from tutor.engine.words import sentence
from tutor.ui.fields import field, form, offer
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class GradebookForm(Screen):
    _results: Results

    def __init__(self) -> None:
        super().__init__("ct-notice-below")
        self._choice = ColumnChoice()
        self._shown_maximum = ""
        self.column = field("Dropdown", "Gradebook column", "roomy")
        self.maximum = field("Text", "Out of", "short", continuous_update=False)
        self.watch(self.column, lambda: self._choose(ColumnChoice(self.column.value)))
        self.watch(self.maximum, self._take_maximum)
        self._account = self.surface()
        download = self.button("Download: Marks in my gradebook", self._download)
        self.show(form(self.column, self.maximum, download), self._account)

    def present(self, results: Results) -> None:
        self._results = results
        self._choice = choices.saved_choice(results) if results.reading else ColumnChoice()
        self._fill()

    def _choose(self, choice: ColumnChoice) -> None:
        self._choice = choice
        self._fill()
        choices.save_choice(self._results, choice)

    def _take_maximum(self) -> None:
        if (typed := self.maximum.value) != self._shown_maximum:
            maximum = choices.maximum_in(typed) if typed.strip() else None
            # With its column, so that it holds for the next export too.
            column = self._choice.column if self.column.value == NEW else self.column.value
            self._choose(ColumnChoice(column, maximum))

    def _fill(self) -> None:
        self.say("")
        targets, account = [], NOTHING
        try:
            if self._results.reading:
                targets = list(find_targets(self._results, self._choice))
        except TutorError as error:
            account = paragraph(sentence(str(error)), "ct-small")
        for widget in (self.column, self.maximum):
            set_class(widget, "ct-gone", on=not targets)
        if targets:
            # Of several tables, one that waits for the teacher is shown.
            shown = next((each for each in targets if each.maximum is None), targets[0])
            self._shown_maximum = f"{shown.maximum:g}" if shown.maximum else ""
            with self.filling():
                offer(self.column, _options([shown, *targets]), _column_of(shown))
                self.maximum.value = self._shown_maximum
            account = self._explained(shown)
        self._account.paint(account=account)

    def _explained(self, target: Target) -> Markup:
        if target.maximum is None:
            return message("", target.remark, tone="warn")
        points = self._results.assignment.points
        scale = f"Full marks, {points} of {points}, are written as {target.maximum:g}."
        return paragraph(join([scale, target.remark], " "), "ct-small")

    def _download(self, *, replace: bool = False) -> None:
        """The teacher is asked before a grade that is there already is replaced."""
        self._take_maximum()
        try:
            book = fill_gradebook(self._results, self._choice, replace=replace)
        except Undecided:
            raise TutorError("answer the question above first") from None
        title = file_stem(self._results.assignment.title)
        self.download(f"{title} - gradebook{book.suffix}", book.data)
        text = " ".join(book.notes)
        text += f" Not placed: {'; '.join(book.unplaced)}." * bool(book.unplaced)
        if book.clashes:
            text += f" These grades were there already, and are kept: {'; '.join(book.clashes)}."
            self.ask(text, "Download with them replaced", partial(self._download, replace=True))
        else:
            self.say(text, tone="warn" if book.unplaced else "good")


def _column_of(target: Target) -> Column | None:
    columns = (column for column, index in target.table.columns.items() if index == target.column)
    return NEW if target.new_name else next(columns, None)


def _options(targets: list[Target]) -> list[tuple[str, Column]]:
    labels = {NEW: f"A new column: {targets[0].table.target(ColumnChoice(NEW)).new_name}"}
    for target in targets:
        for column, index in target.table.columns.items():
            labels.setdefault(column, f"{letter(index)}: {column.heading[:80]}")
    return [(label, column) for column, label in labels.items()]
