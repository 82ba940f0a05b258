"""Editing in place: the fields stand where the comment and the log were."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets

from tutor.drawing.replay.notes import MEANINGS, small
from tutor.drawing.replay.page import exported_page
from tutor.engine.errors import TutorError
from tutor.engine.moves import Move
from tutor.records import FileTakenError, dumps, editing
from tutor.records.cursor import Cursor
from tutor.records.editing import RecordFile
from tutor.records.tree import Place, Tree
from tutor.records.unsaved_notes import UnsavedNotes
from tutor.storage.file_names import safe_name
from tutor.ui.replay.fields import Field
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_MARKS = [("none", ""), *((f"{mark}  {meaning}", mark) for mark, meaning in MEANINGS.items())]
_ADVICE = "To add a variation, step to just before a move and play another on the table."


class Editor:
    def __init__(
        self, screen: Screen, cursor: Cursor, file: RecordFile, refresh: Callable[[], None]
    ) -> None:
        self._screen, self._cursor, self._file, self._refresh = screen, cursor, file, refresh
        self.is_open = self.unsaved = False
        self._kept = UnsavedNotes(cursor.record)
        # Text arrives when its field is left, which is before any click that moves the cursor.
        self.comment = Field(
            screen,
            "Textarea",
            "Comment",
            partial(self._change, editing.set_comment),
            continuous_update=False,
        )
        self.mark = Field(
            screen, "Dropdown", "Mark", partial(self._change, editing.set_mark), options=_MARKS
        )
        self.question = Field(
            screen,
            "Text",
            "Question",
            partial(self._change, editing.set_question),
            continuous_update=False,
            placeholder="to ask before this move is shown",
        )
        self.name = Field(screen, "Text", "File name", lambda _name: None, "replay-grows")
        self._remove = screen.button("Remove variation", self._remove_variation)
        self._status = screen.surface()
        self.notes = ipywidgets.Box(
            [self.comment.widget, self.mark.widget, self.question.widget],
            _dom_classes=["replay-editor", "replay-notes"],
        )
        self.saving = screen.row(
            self.name.widget,
            screen.button("Save", self._save, "ct-primary"),
            screen.button("Download", self._download),
            screen.button("Web page", self._download_page),
            self._remove,
            self._status,
        )
        self.saving.add_class("replay-editor").add_class("replay-saving")

    def show(self) -> None:
        """The fields hold the notes as written, so they are filled only while editing."""
        cursor = self._cursor
        entry = cursor.tree.entry(cursor.place) if self.is_open else None
        introduction = cursor.record.introduction if self.is_open else ""
        is_move = entry is not None and entry.line.move is not None
        subject = f"on “{cursor.text(entry)}”" if entry else "to introduce the game"
        self.comment.show(entry.comment if entry else introduction, placeholder=subject)
        self.mark.show(entry.mark if entry else "", disabled=not is_move)
        self.question.show(entry.ask.replace("\n", " ") if entry else "", disabled=not is_move)
        set_class(self._remove, "ct-gone", on=not (self.is_open and cursor.place.route))
        if self.is_open and not self.name.widget.value:
            self.name.show(self._file.suggestion(cursor.record))
        self._status.paint(status=small("Not saved yet. " * self.unsaved + _ADVICE))

    def recover(self) -> None:
        """Bring back notes on this game that were written earlier, and never saved."""
        opened = self._cursor.record

        def discard() -> None:
            self._kept.forget()
            self._cursor.go(Place())
            self._cursor.adopt(opened)
            self.unsaved = False
            self._screen.say("")
            self._refresh()

        if noted := self._kept.recover():
            self._cursor.adopt(noted)
            self.unsaved = True
            text = "Your unsaved notes are back. Edit, then Save, puts them in a file."
            self._screen.ask(text, "Throw them away", discard)

    def add_move(self, move: Move) -> None:
        before = self._cursor.record.copy()
        self._cursor.go(editing.add_move(self._cursor.tree, self._cursor.place, move))
        if self._cursor.record != before:
            self._keep()

    def _keep(self) -> None:
        self.unsaved = True
        try:
            self._kept.keep(self._cursor.record)
        except TutorError as error:
            title = "You can carry on, but unsaved notes will not outlast this notebook."
            self._screen.show_error(error, title)

    def _change(self, setter: Callable[[Tree, Place, str], None], text: str) -> None:
        if self.is_open:
            setter(self._cursor.tree, self._cursor.place, text)
            self._keep()
            self._refresh()

    def _remove_variation(self) -> None:
        place = self._cursor.place

        def remove() -> None:
            self._screen.say("")
            if self._cursor.place == place:
                self._cursor.go(editing.remove_variation(self._cursor.tree, place))
                self._keep()
            self._refresh()

        self._screen.ask("This removes the whole variation, with its notes.", "Remove it", remove)

    def _save(self) -> None:
        name = self.name.widget.value
        try:
            self._save_as(name, replace_other=False)
        except FileTakenError as taken:
            replace = partial(self._save_as, name, replace_other=True)
            self._screen.ask(f"{taken}. Choose another name, or:", "Replace that file", replace)

    def _save_as(self, name: str, *, replace_other: bool) -> None:
        path = self._file.save(self._cursor.record, name, replace_other=replace_other)
        self.unsaved = False
        self._kept.forget(editing.titled(self._cursor.record))
        self._screen.say(f"Saved as {path.absolute()}.", tone="good")
        self._refresh()

    def _download(self) -> None:
        text = dumps(editing.titled(self._cursor.record))
        self._screen.download(self._stem + editing.SUFFIX, text, "It is in your downloads.")

    def _download_page(self) -> None:
        offer = partial(
            self._screen.download,
            f"{self._stem}.html",
            text="This page steps through the game in any browser.",
        )
        self._screen.background(partial(exported_page, self._cursor.record.copy()), offer)

    @property
    def _stem(self) -> str:
        return safe_name(Path(self.name.widget.value).name.removesuffix(editing.SUFFIX))
