"""The editor: its three steps, then checking, trying and saving."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.exercise_file import FOLDER, ExerciseFile
from tutor.classroom.authoring.layout import CardPlace, Layout
from tutor.classroom.authoring.suggestions import Suggestions, suggestions
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import warnings_about, write_exercise
from tutor.course.learner.learner import Learner
from tutor.drawing.html import message, refusal
from tutor.drawing.markup import Markup
from tutor.engine.errors import TutorError
from tutor.engine.words import sentence
from tutor.flows.door import Door
from tutor.flows.editor import fields, pictures
from tutor.flows.editor.editing import Editing
from tutor.flows.editor.fields import DraftField
from tutor.flows.flow import Memory
from tutor.flows.form import Form, options
from tutor.flows.frame import TYPED, Action, Frame
from tutor.flows.scheduler import OneJob
from tutor.flows.set_up_fields import ABREAST, Options, game_field, section
from tutor.storage.folders import files_here
from tutor.storage.ownership import digest

_PAUSE = 0.25  # seconds without a keystroke before the draft is checked
_STYLES = (ABREAST, "drawing/card_rows.css", "drawing/editor.css")
_NOT_SAVED = "Not saved, but your draft is kept."
_REFUSALS = {"try": "It cannot be tried yet.", "save": _NOT_SAVED}
_TRIAL, _DRAFT = "trial", "draft:"


class _Checked(NamedTuple):
    """All that is too slow to work out at every keystroke."""

    laying: Markup
    preview: Markup
    verdict: Markup
    offered: Suggestions
    exercises: Options


class ExerciseEditor(Form):
    remembers = ("_place", "_layouts", "_pressed", "_left", "_tried")

    def __init__(self, door: Door, learner: Learner) -> None:
        super().__init__(door, learner)
        self.editing = Editing()
        self._place = ""  # the key of the place that cards are clicked into
        self._layouts: dict[str, Any] = {}  # so that a slip on the Game list loses no cards
        self._pressed = ""  # "try", "save" or "drop", if the draft has not changed since
        self._left: dict[str, str] = {}  # the file that the last save did not replace
        self._tried = ""  # the text of the exercise on trial
        self._pause = OneJob(door)
        self._checked: _Checked | None = None

    @property
    def draft(self) -> ExerciseDraft:
        return self.editing.draft

    def start_from(self, draft: ExerciseDraft, file: ExerciseFile, warnings: Sequence[str]) -> None:
        """A cell that is run again finds the work that has been done on its source."""
        editing, source = self.editing, digest(draft.dumps().encode())
        if source != editing.source and not (file.path and file == editing.file):
            with self._one_change():
                self.guest_left()
                self._replace(draft, file, source)
        self._warn(warnings)

    def draw(self) -> Frame:
        checked = self._checked = self._checked or self._check()
        draft, offered = self.draft, checked.offered
        pick = partial(self.host, "pick", "Use this position", back="Cancel")
        position = section(
            "1. The position",
            self.bound(game_field(draft.layout.game), self._change_game),
            *self._fields(fields.seating(draft)),
            self.button("pick", "Take it from a game…", pick, row="fields push"),
        )
        cards = {"laying": checked.laying, "foreseen": checked.preview}
        ending = section(
            "4. Try it and save it",
            self.button("try", "Try it", self._try),
            self.button("save", "Save", self._save, classes="primary"),
        )
        parts = {
            "position": position._replace(classes="abreast"),
            "cards": Frame(0, cards, self._fields(fields.settings(draft)), classes="layout"),
            "task": section("2. The task", *self._fields(fields.task(draft, offered))),
            "goals": Frame(actions=self._fields(fields.goals(draft, offered))),
            "details": Frame(actions=self._fields(fields.details(draft, offered))),
            "words": section("3. The words", *self._fields(fields.words(draft, offered))),
            "ending": ending._replace(regions={**ending.regions, "readiness": checked.verdict}),
        }
        if self._tried:
            parts[_TRIAL] = Frame(parts={_TRIAL: self.part(_TRIAL)}, classes="app")
        opening = Action("from", "Start from an exercise", "choice", options=checked.exercises)
        top = (
            self.bound(opening._replace(row="fields", classes="roomy"), self._open),
            self.button("new", "New exercise", self._new, row="fields"),
            self.button("undo", "Undo", self._undo, enabled=bool(self.editing.steps), row="fields"),
        )
        return Frame(actions=top, parts=parts, styles=_STYLES)

    def clicked(self, target: str) -> None:
        verb, *about = target.split(":")
        if verb == "place":
            self._place = about[0]
        elif verb == "drop":
            ExerciseFile(**self._left).remove()
            self._pressed = "drop"
        elif verb in ("put", "remove"):
            self._edit(partial(self._lay, verb, *about))
        self._checked = None

    def guest_left(self, result: Any = None) -> None:
        super().guest_left()
        if result:
            draft = deepcopy(self.draft)
            draft.take(result.record)
            draft.accepted = []
            self._replace(draft, self.editing.file, self.editing.source)
            self.door.say("")
            self._changed()

    @property
    def memory(self) -> Memory:
        return {**super().memory, **self.editing.memory}

    def recall(self, memory: Memory) -> None:
        self.editing.recall(memory)
        self._checked = None
        if self.draft != ExerciseDraft.blank(self.draft.layout.game):
            self.door.say("Your last draft is back, just as you left it.", tone="good")
        super().recall(memory)

    def recalled(self) -> None:
        if self._tried:
            self.add_part(_TRIAL, self.make_guest("question", self._tried))

    # Editing

    def _fields(self, wanted: Iterable[DraftField]) -> tuple[Action, ...]:
        actions = []
        for action, write in wanted:
            action = action._replace(row="fields") if action.row == "controls" else action
            typed_in = action.key * (action.kind in TYPED)
            if write:
                actions.append(self.bound(action, partial(self._write, write, typed_in)))
            else:
                actions.append(self.kept(action, partial(self._edit, self._read, typed_in)))
        return tuple(actions)

    def _write(self, write: Callable[[str], object], typed_in: str, value: str) -> None:
        self._edit(partial(write, value), typed_in)

    def _read(self) -> None:
        with suppress(TutorError):  # The preview and the verdict say what is wrong.
            fields.read_entered(self.draft, self.values)

    def _edit(self, change: Callable[[], object], typed_in: str = "") -> None:
        with self.editing.step(typed_in):
            change()
            self._read()
        # A trial is only hidden. Closing it would change the stamp, and cost keystrokes.
        self._pressed, self._left, self._tried = "", {}, ""
        if typed_in:
            self._pause.later(_PAUSE, self._check_again)
        else:
            self._checked = None

    def _lay(self, verb: str, card: str, place: str = "", *_holders: str) -> None:
        layout, chosen = self.draft.layout, self._chosen_place()
        if verb == "remove":
            layout.remove(card, place)
        else:
            layout.put(card, chosen.key)
            first, second, *_ = layout.places()
            if first.single and chosen == first and sum(map(len, layout.cards.values())) == 1:
                self._place = second.key
        self.draft.taken = ""

    def _chosen_place(self) -> CardPlace:
        places = self.draft.layout.places()
        return next((place for place in places if place.key == self._place), places[0])

    def _change_game(self, game: str) -> None:
        def change() -> None:
            draft, earlier = self.draft, deepcopy(self._layouts.get(game))
            self._layouts[draft.layout.game] = asdict(draft.layout)
            draft.layout = Layout(**earlier) if earlier else ExerciseDraft.blank(game).layout
            draft.taken, draft.you, draft.rules, draft.accepted = "", "", [], []

        self._begin_afresh()
        self._edit(change)

    def _open(self, source: str) -> None:
        if memory := self._set_aside().get(source.removeprefix(_DRAFT)):
            self._replace(ExerciseDraft.loads(memory["draft"]), ExerciseFile.loads(memory["file"]))
        else:
            exercise = library.find(source)
            self._replace(ExerciseDraft.of(exercise), ExerciseFile.opened(source))
            self._warn(warnings_about(exercise))

    def _warn(self, warnings: Sequence[str]) -> None:
        if warnings:
            self.door.say(" ".join(map(sentence, warnings)), tone="warn")

    def _set_aside(self) -> dict[str, Memory]:
        """Drafts that met another under one name, as when an earlier release is still in use."""
        return {each.name: each.memory for each in self.learner.places("editor") if each.name}

    def _new(self) -> None:
        self._replace(ExerciseDraft.blank(self.draft.layout.game), ExerciseFile())

    def _replace(self, draft: ExerciseDraft, file: ExerciseFile, source: str = "") -> None:
        self.editing.replace(draft, file, source)
        self._begin_afresh()
        if self.editing.steps:
            self.door.say("Undo brings back the draft that you had before.")

    def _undo(self) -> None:
        self.editing.undo()
        self._begin_afresh()

    def _begin_afresh(self) -> None:
        """The draft is another one, so nothing that was typed or pressed is about it."""
        self.values, self._pressed, self._left, self._tried = {}, "", {}, ""
        self._checked = None
        self._stamp += 1
        self.door.say("")

    # Checking, trying and saving

    def _check_again(self) -> None:
        self._checked = None
        self._changed()

    def _check(self) -> _Checked:
        draft = self.draft
        try:
            fields.read_entered(draft, self.values)
            preview = pictures.preview(draft)
        except TutorError as error:
            preview = refusal(error, "Not a possible position yet.")
        own = options(path.as_posix() for path in files_here(library.SUFFIX))
        course = ((each.id, each.title or each.id) for each in library.exercises(draft.layout.game))
        laying = pictures.laying(draft.layout, self._chosen_place())
        drafts = (
            (_DRAFT + name, f"A draft that was set aside ({name.strip()})")
            for name in self._set_aside()
        )
        exercises = (*fields.CHOOSE, *drafts, *own, *course)
        return _Checked(laying, preview, self._verdict(), suggestions(draft), exercises)

    def _exercise(self) -> Exercise:
        fields.read_entered(self.draft, self.values)
        return self.draft.exercise()

    def _verdict(self) -> Markup:
        try:
            exercise = self._exercise()
        except TutorError as error:
            return refusal(error, _REFUSALS.get(self._pressed, "Not ready yet."))
        earlier = Path(self._left["path"]).name if self._left else ""
        if self._pressed == "save":
            return pictures.saved(exercise, FOLDER / Path(self.editing.file.path).name, earlier)
        if self._pressed == "drop":
            return message(f"{earlier} is deleted.", tone="good")
        return pictures.it_works(exercise, rule_was_chosen=bool(self.draft.rules))

    def _press(self, button: str) -> Exercise | None:
        """The exercise, if it is ready. Otherwise the verdict says why it is not."""
        self._left = {} if self._pressed == "drop" else self._left
        self._pressed, self._checked = button, None
        try:
            return self._exercise()
        except TutorError:
            return None

    def _try(self) -> None:
        if exercise := self._press("try"):
            self._tried = write_exercise(exercise)
            self.recalled()

    def _save(self) -> None:
        if exercise := self._press("save"):
            try:
                left = self.editing.file.save(exercise)
            except TutorError as error:
                self._pressed = ""
                self.door.show_error(error, _NOT_SAVED)
            else:
                self._left = asdict(left) if left else self._left  # A second click keeps the offer.
