"""The editor's screen: its three steps, then checking, trying and saving."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.exercise_file import ExerciseFile
from tutor.course.exercises import library
from tutor.course.exercises.answers import answer_text
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise_text import warnings_about, write_exercise
from tutor.drawing.html import download_link, link, message, paragraph, refusal
from tutor.drawing.markup import join
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.words import sentence
from tutor.storage.folders import files_here
from tutor.storage.state_file import StateFile
from tutor.storage.writing import as_bytes
from tutor.ui.editor.binding import Binding
from tutor.ui.editor.position import PositionStep
from tutor.ui.editor.task import TaskStep, WordsStep
from tutor.ui.fields import field, form, heading, offer
from tutor.ui.position_picker import PositionPicker
from tutor.ui.screen import Screen

Step = PositionStep | TaskStep | WordsStep

_STATE_FILES = ("draft.json", "draft-file.json")
_UNDOABLE = "Undo brings back the draft that you had before."
_PAUSE = 0.25  # seconds without a keystroke before the draft is checked and kept
_MOST_UNDONE = 200


class Editor(Screen):
    def __init__(self, draft: ExerciseDraft | None, file: ExerciseFile) -> None:
        super().__init__()
        self.add_styles("ui/card_rows.css", "ui/editor/editor.css")
        self._kept, self._kept_file = (StateFile("editor", name) for name in _STATE_FILES)
        self._left: ExerciseFile | None = None
        self._cancel: Callable[[], None] = lambda: None
        last, last_file = None, ExerciseFile()
        try:
            last = self._kept.load(ExerciseDraft.loads)
            last_file = self._kept_file.load(ExerciseFile.loads) or last_file
        except TutorError as error:
            self.show_error(error)
        start = draft or last or ExerciseDraft.blank(catalogue.names()[0])
        self._file = last_file if last and not draft else file
        self._history = [(last.dumps(), last_file)] if last and draft else []
        self._binding = Binding(self, start, self._settle, self._typed)
        self._build()
        self._settle(typed_too=True)
        if last and draft:
            self.say(_UNDOABLE)
        elif last and last != ExerciseDraft.blank(last.layout.game):
            self.say("Your last draft is back, just as you left it.", tone="good")

    @property
    def draft(self) -> ExerciseDraft:
        return self._binding.draft

    def _build(self) -> None:
        binding = self._binding
        self.position = PositionStep(binding, self._pick)
        self._steps: list[Step] = [self.position, TaskStep(binding), WordsStep(binding)]
        self._undo = self.button("Undo", self._take_back)
        self._opening = field("Dropdown", "Start from an exercise", "roomy")
        binding.on_edit(self._opening, self._open)
        self.verdict = self.surface(self._drop_earlier)
        titles = ("1. The position", "2. The task", "3. The words")
        self._form: list[Any] = [
            form(self._opening, self.button("New exercise", self._new), self._undo)
        ]
        for title, step in zip(titles, self._steps, strict=True):
            self._form += [heading(self, title), *step.widgets]
        buttons = self.button("Try it", self._try), self.button("Save", self._save, "ct-primary")
        self._form += [heading(self, "4. Try it and save it"), self.verdict, form(*buttons)]
        self.show(*self._form)

    def _typed(self) -> None:
        self._cancel()
        self._cancel = self.later(_PAUSE, self._settle)

    def _settle(self, *, typed_too: bool = False) -> None:
        """Keep the draft, and bring the lists, the preview and the verdict up to date.

        What is typed is written back only when the draft is another one, as typing may go on.
        """
        self._cancel()
        version = (self.draft.dumps(), self._file)
        if self._history[-1:] != [version]:
            self._history = [*self._history[-_MOST_UNDONE:], version]
            self._left = None
            self._keep()
            self.close_guest()
        self._undo.disabled = len(self._history) < 2
        with self.filling():
            if typed_too:
                self._binding.fill()
            for step in self._steps:
                step.fill(typed_too=typed_too)
            self._list_exercises()
        self.verdict.paint(readiness=self._judge())

    def _keep(self) -> None:
        try:
            self._kept.save(self.draft.dumps())
            self._kept_file.save(self._file.dumps())
        except TutorError as error:
            title = "You can carry on, but the draft will not outlast this notebook."
            self.show_error(error, title)

    def _judge(self) -> str:
        try:
            exercise = self.draft.exercise()
        except TutorError as error:
            return refusal(error, "Not ready yet.")
        text = sentence(f"A right answer: {answer_text(exercise, solution(exercise))}")
        if not self.draft.rules:
            text += f" It practises the rule “{catalogue.rule(exercise.rules[0]).title}”."
        unshown = (message("", each, tone="warn") for each in warnings_about(exercise)[:3])
        return join([message("It works.", text, tone="good"), *unshown])

    def _list_exercises(self) -> None:
        own = [(path.as_posix(), str(path)) for path in files_here(library.SUFFIX)]
        course = library.exercises(self.draft.layout.game)
        options = [("choose…", ""), *own, *((each.title or each.id, each.id) for each in course)]
        offer(self._opening, options, "")

    def _replace(self, draft: ExerciseDraft, file: ExerciseFile, notice: str = "") -> None:
        self._settle()
        self._binding.draft, self._file = draft, file
        self.say(notice)
        self._settle(typed_too=True)

    def _open(self) -> None:
        if source := self._opening.value:
            self._replace(
                ExerciseDraft.of(library.find(source)), ExerciseFile.opened(source), _UNDOABLE
            )

    def _new(self) -> None:
        self._replace(ExerciseDraft.blank(self.draft.layout.game), ExerciseFile(), _UNDOABLE)

    def _take_back(self) -> None:
        self._settle()
        if len(self._history) > 1:
            self._history.pop()
            text, self._file = self._history.pop()
            self._binding.draft = ExerciseDraft.loads(text)
            self.say("")
            self._settle(typed_too=True)

    def _pick(self) -> None:
        def take(game: Game) -> None:
            draft = ExerciseDraft.loads(self.draft.dumps())
            draft.take(game.record)
            draft.accepted = []
            self._replace(draft, self._file)
            self.close_guest()

        self._settle()
        self.host(PositionPicker("Use this position", take, self.close_guest))

    def _try(self) -> None:
        from tutor.ui.course.question import Question

        self._settle()
        try:
            self.host(Question(self.draft.exercise()), above=self._form)
        except TutorError as error:
            self.verdict.paint(readiness=refusal(error, "It cannot be tried yet."))

    def _save(self) -> None:
        self._settle()
        try:
            exercise = self.draft.exercise()
            path, left = self._file.save(exercise)
        except TutorError as error:
            self.verdict.paint(readiness=refusal(error, "Not saved, but your draft is kept."))
            return
        self._keep()
        self._settle()
        done = "The projector and the assignment builder now offer it."
        saved = [message(f"Saved as {path}.", done, tone="good")]
        content = as_bytes(write_exercise(replace(exercise, id="")))
        saved.append(paragraph(download_link(path.name, content)))
        self._left = left = left or self._left  # A second click keeps the offer.
        if left:
            question = f"{Path(left.path).name} is kept too. Was this only a correction of it?"
            saved.append(paragraph(join([question, link("Delete the earlier one", "drop")], " ")))
        self.verdict.paint(readiness=join(saved))

    def _drop_earlier(self, target: str) -> None:
        if target == "drop" and self._left:
            left, self._left = self._left, None
            left.remove()
            self._settle()
            deleted = f"{Path(left.path).name} is deleted."
            self.verdict.paint(readiness=message(deleted, tone="good"))
