"""The controls for an answer that is not a move: choices, ticks, a number, and Check."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from tutor.course.exercises.answers import form_of, options_of
from tutor.course.exercises.exercise import Answer, Exercise
from tutor.course.exercises.quantities import Form, value_text
from tutor.engine.errors import TutorError
from tutor.engine.numbers import read_number
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_FITS_A_ROW = 44  # characters; longer choices go one under another
_WAIT_FOR_TEXT = 0.5  # seconds


class AnswerRow:
    """Its widgets are made when first needed and then reused, so a long drill makes no more."""

    def __init__(self, screen: Screen, on_answer: Callable[[Answer], object]) -> None:
        self._screen, self._on_answer = screen, on_answer
        self._form: Form = "moves"
        self._options: list[int | str] = []
        self._buttons: list[Any] = []
        self._ticks: list[Any] = []
        self._number: Any = None
        self._enabled = False
        self._check = screen.button("Check", self._submit, "ct-primary", "ct-once")
        self.picked: set[str] = set()  # cards, which are clicked on the table
        self.widget = screen.row()
        self.widget.add_class("ct-answers")

    def pose(self, exercise: Exercise) -> None:
        self._enabled = False
        self._form, self._options = form_of(exercise), options_of(exercise)
        self.picked = set()
        labels = [value_text(option) for option in self._options]
        if self._form == "moves":
            shown = []
        elif self._form == "cards":
            shown = [self._check]
        elif self._form == "several":
            shown = [*self._labelled(self._ticks, self._new_tick, labels), self._check]
            for tick in self._ticks:
                tick.value = False
        elif labels:
            shown = self._labelled(self._buttons, self._new_button, labels)
        else:
            shown = [self._number_box(), self._check]
        self.widget.children = shown
        set_class(self.widget, "ct-gone", on=not shown)
        set_class(
            self.widget,
            "ct-sentences",
            on=sum(map(len, labels)) > _FITS_A_ROW and self._form == "one",
        )

    def enable(self, *, on: bool) -> None:
        self._enabled = on
        for widget in self.widget.children:
            widget.disabled = not on

    def toggle(self, card: str) -> None:
        if self._enabled and card in self._options:
            self.picked ^= {card}

    def _labelled(self, pool: list[Any], new: Callable[[], Any], labels: list[str]) -> list[Any]:
        while len(pool) < len(labels):
            pool.append(new())
        for widget, label in zip(pool, labels, strict=False):
            widget.description = label
        return pool[: len(labels)]

    def _new_button(self) -> Any:
        choose = partial(self._choose, len(self._buttons))
        return self._screen.button("", choose, "ct-primary", "ct-once")

    def _new_tick(self) -> Any:
        return self._screen.watch(ipywidgets.ToggleButton(_dom_classes=["ct-switch"]), lambda: None)

    def _number_box(self) -> Any:
        if self._number is None:
            self._number = text_box(
                self._screen, self._submit, description="Your answer", _dom_classes=["ct-number"]
            )
        self._number.value = ""
        return self._number

    def _choose(self, index: int) -> None:
        if self._enabled and index < len(self._options):
            self._on_answer(self._options[index])

    def _submit(self) -> None:
        # A late click on Check may arrive after another question has been put.
        if not self._enabled or self._check not in self.widget.children:
            return
        if self._form == "number":
            if not self._number.value.strip():
                raise TutorError("type a number first, such as 12")
            self._on_answer(read_number(self._number.value))
        elif self._form == "cards":
            self._on_answer([str(card) for card in self._options if card in self.picked])
        else:
            ticked = zip(self._options, self._ticks, strict=False)
            self._on_answer([str(name) for name, tick in ticked if tick.value])


def text_box(screen: Screen, on_enter: Callable[[], object], **settings: Any) -> Any:
    """A Text that calls back on Enter, with all that was typed.

    The browser reports Enter before the text, and sends no text if it has not changed.
    """
    box = ipywidgets.Text(continuous_update=False, **settings)
    entered = False

    def finish() -> None:
        nonlocal entered
        if entered:
            entered = False
            on_enter()

    def receive(_box: object, sent: object, _buffers: object) -> None:
        nonlocal entered
        if sent == {"event": "submit"}:
            entered = True
            screen.later(_WAIT_FOR_TEXT, finish)

    box.on_msg(screen.guard(receive))
    return screen.watch(box, finish)
