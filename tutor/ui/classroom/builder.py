"""The assignment builder."""

from dataclasses import replace
from pathlib import Path

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import MOST_POINTS
from tutor.classroom.assignments.builder import (
    MOST_PER_DRILL,
    DrillTask,
    Item,
    Written,
    build,
    suggested,
    write_assignment,
)
from tutor.classroom.assignments.draft import Draft, new_secret
from tutor.course.exercises.exercise import Exercise
from tutor.drawing.classroom.builder import Amount, ItemRow, item_table
from tutor.drawing.classroom.parts import heading
from tutor.drawing.html import message
from tutor.drawing.markup import join
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import count
from tutor.storage.reading import read_limited
from tutor.storage.state_file import StateFile
from tutor.ui.classroom.parts import STYLES, short_path
from tutor.ui.classroom.pickers import LEVEL_NAMES, Pickers, preview
from tutor.ui.fields import field, form
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_KINDS = [
    ("Practice: hints, feedback, more tries", False),
    ("Test: no hints, no feedback, one try", True),
]
_SPREADS = [("The same for everybody", False), ("Different for each name", True)]
_DRAFT_IS_BACK = "Your last draft is back, just as you left it."
_WRITTEN_BEFORE = "This is the assignment that you wrote last. Change it, or click New assignment."


class Builder(Screen):
    """Every change is kept as a draft, which is back when the builder is next opened."""

    def __init__(self) -> None:
        super().__init__()
        self.add_styles(*STYLES)
        self.written: Written | None = None
        self._kept = StateFile("builder", "draft.json")
        self.game = field("Dropdown", "Game", options=catalogue.names())
        self.title = field("Text", "Title", "roomy")
        self.test = field("Dropdown", "Kind", "roomy", options=_KINDS)
        self.varied = field("Dropdown", "Drill questions", "roomy", options=_SPREADS)
        self.list, self._preview, self._outcome = (
            self.surface(self._edit),
            self.surface(),
            self.surface(),
        )
        self.pickers = Pickers(self.add, self._keep)
        self._downloads = [
            self.button("Download the notebook", self._download_notebook, "ct-next"),
            self.button("Download the key, for me alone", self._download_key, "ct-push"),
        ]
        self.watch(self.game, self._game_changed)
        for setting in (self.title, self.test, self.varied):
            self.watch(setting, self._changed)
        again = self.button("New assignment", self._ask_to_start_again, "ct-push")
        self.show(
            form(self.game, self.title, self.test, self.varied, again),
            self.list,
            form(self.button("Write the assignment", self.write, "ct-primary"), *self._downloads),
            self._outcome,
            self._preview,
            self.pickers,
        )
        self._open(_fresh_draft(self.game.value))
        try:
            if last := self._kept.load(Draft.loads):
                self._open(last)
                self.say(_WRITTEN_BEFORE if last.written else _DRAFT_IS_BACK, tone="good")
        except TutorError as error:
            self.show_error(error)

    @property
    def items(self) -> list[Item]:
        return self._draft.items

    def add(self, item: Item) -> None:
        if not isinstance(item.task, DrillTask) and any(
            each.task == item.task for each in self.items
        ):
            raise TutorError(f"{quoted(item.title)} is in the assignment already")
        self.items.append(item)
        self._draft.suggested = False
        self._changed()

    def write(self) -> None:
        draft = self._draft
        assignment = build(
            draft.title, draft.items, test=draft.test, varied=draft.varied, secret=draft.secret
        )
        self.say("")
        self._preview.paint(example="")
        self._set_written(write_assignment(assignment, Path.cwd()))
        draft.written = True
        self._keep()

    def _open(self, draft: Draft) -> None:
        self._draft, self._handed_out = draft, draft.written
        with self.filling():
            self.game.value, self.title.value = draft.game, draft.title
            self.test.value, self.varied.value = draft.test, draft.varied
        self.pickers.set_game(draft.game, draft.picks)
        self._paint()

    def _ask_to_start_again(self) -> None:
        def start_again() -> None:
            self._open(_fresh_draft(self.game.value))
            self._keep()

        if self._draft.written:
            start_again()
        else:
            self.ask("This assignment has not been written.", "Discard it", start_again)

    def _game_changed(self) -> None:
        """What the teacher has not changed follows the game."""
        draft, game = self._draft, self.game.value
        if draft.title == draft.game:
            with self.filling():
                self.title.value = game
        if draft.suggested:
            draft.items = suggested(game, fresh_seed())
        draft.game = game
        self.pickers.set_game(game, {})
        self._changed()

    def _edit(self, click: str) -> None:
        action, index = click.split(":")[0], int(click.split(":")[1])
        item = self.items[index]
        if action == "preview":
            self._preview.paint(example=preview(item))
            return
        if action == "remove":
            del self.items[index]
        elif action == "up":
            self.items.insert(max(index - 1, 0), self.items.pop(index))
        elif action in ("longer", "shorter") and isinstance(drill := item.task, DrillTask):
            questions = min(max(drill.count + (1 if action == "longer" else -1), 1), MOST_PER_DRILL)
            self.items[index] = replace(item, task=replace(drill, count=questions))
        else:
            points = item.points + (1 if action == "more" else -1)
            self.items[index] = replace(item, points=min(max(points, 1), MOST_POINTS))
        self._draft.suggested = False
        self._changed()

    def _changed(self) -> None:
        draft = self._draft
        draft.title, draft.test, draft.varied = self.title.value, self.test.value, self.varied.value
        if self._handed_out:  # The class may have seen the questions that this secret draws.
            draft.secret = new_secret()
        draft.written = self._handed_out = False
        self._paint()
        self._keep()

    def _keep(self) -> None:
        self._draft.picks = self.pickers.picks()
        try:
            self._kept.save(self._draft.dumps())
        except TutorError as error:
            self.show_error(
                error, "You can carry on, but the draft will not outlast this notebook."
            )

    def _paint(self) -> None:
        self.say("")
        self._set_written(None)
        self._preview.paint(example="")
        rows, number = [], 1
        for item in self.items:
            rows.append(_item_row(item, number))
            number += item.questions
        points = sum(item.points * item.questions for item in self.items)
        title = heading(f"{count(number - 1, 'question')}, {count(points, 'point')}")
        # A click that was aimed at an earlier order of the rows is dropped.
        stamp = hash(tuple(item.title for item in self.items)) % 10**9
        self.list.paint(items=join([title, item_table(rows)]), stamp=stamp)

    def _set_written(self, written: Written | None) -> None:
        self.written = written
        for button in self._downloads:
            set_class(button, "ct-gone", on=written is None)
        messages = []
        if written:
            text = f"{short_path(written.notebook)}. Learners need no other file."
            text = f"{text} {written.news}".strip()
            messages.append(message("Hand out this notebook:", text, tone="good"))
            text = f"{short_path(written.key)}. The grading notebook finds it there."
            messages.append(message("Keep the key to yourself:", text, tone="warn"))
        self._outcome.paint(written=join(messages))

    def _download_notebook(self) -> None:
        if self.written:
            self.download(self.written.notebook.name, _content(self.written.notebook))

    def _download_key(self) -> None:
        if self.written:
            name = f"KEY - do not hand out - {self.written.key.parent.name}.json"
            self.download(name, _content(self.written.key))


def _fresh_draft(game: str) -> Draft:
    return Draft(game, game, suggested(game, fresh_seed()))


def _content(path: Path) -> bytes:
    return read_limited(path, formats.LIMITS[formats.KEY], "an assignment")


def _item_row(item: Item, first: int) -> ItemRow:
    task, last = item.task, first + item.questions - 1
    numbers = f"{first}–{last}" if last > first else str(first)
    kind, questions = "exercise" if isinstance(task, Exercise) else "game", None
    if isinstance(task, DrillTask):
        kind, questions = f"{LEVEL_NAMES[task.level]} drill", Amount(task.count, MOST_PER_DRILL)
    return ItemRow(numbers, item.title, kind, questions, Amount(item.points, MOST_POINTS))


def make_assignment() -> Builder:
    """Choose questions, and write a notebook to hand out and a key to keep. It takes no arguments.

    >>> tutor.make_assignment()
    """
    return Builder()
