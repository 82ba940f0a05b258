"""Moving through a game: buttons, keys, the slider, rounds and autoplay."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from tutor.records.cursor import Cursor
from tutor.records.tree import Place
from tutor.ui.replay.fields import Field, numbered
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

KEYS = {
    "Home": "Start",
    "ArrowLeft": "Back",
    "ArrowRight": "Next",
    "End": "End",
    "ArrowUp": "Previous event",
    "ArrowDown": "Next event",
    "c": "Next comment",
    "m": "Next mistake",
}
_SECONDS_A_MOVE, _SECONDS_A_WORD = 1.0, 0.25
_ANSWER_FIRST = "Make your guess on the table first, or click Skip."
_NO_MORE = {
    "Next comment": "There is no later comment to show.",
    "Next mistake": "No later move is marked as a mistake. The Chart tab can look for more.",
}


class Navigation:
    """With a `learner`, only that seat's mistakes are jumped to."""

    def __init__(
        self, screen: Screen, cursor: Cursor, refresh: Callable[[], None], learner: int | None
    ) -> None:
        self._screen, self._cursor, self._refresh = screen, cursor, refresh
        self._cancel_autoplay: Callable[[], None] | None = None
        self._playing = False
        self._actions: dict[str, Callable[[], object]] = {
            "Start": lambda: cursor.go(Place()),
            "Back": cursor.back,
            "Next": cursor.forward,
            "End": lambda: cursor.go(Place((), len(cursor.record.entries))),
            "Previous event": cursor.previous_event,
            "Next event": cursor.next_event,
            "Next comment": cursor.next_comment,
            "Next mistake": lambda: cursor.next_mistake(learner),
        }
        buttons = {
            label: screen.button(label, partial(self._act, label)) for label in self._actions
        }
        buttons["Next"].add_class("ct-next")
        for key, label in KEYS.items():
            buttons[label].tooltip = f"{label} (key: {key.removeprefix('Arrow')})"
        self._autoplay = screen.button("Autoplay", self._toggle_autoplay)
        self.slider = Field(
            screen, "IntSlider", "Move", self._slide, "replay-quiet", "replay-grows", readout=False
        )
        self.round = Field(screen, "Dropdown", "Round", self._go_to_round, "replay-quiet")
        in_order = list(buttons.values())
        self.steps = (*in_order[:4], self.slider.widget)
        self.jumps = (self._autoplay, *in_order[4:], self.round.widget)

    def show(self) -> None:
        length, rounds = self._cursor.place.in_main_line, self._cursor.rounds()
        self.slider.show(length, max=max(self._cursor.horizon(), 1))
        set_class(self.round.widget, "ct-gone", on=len(rounds) < 2)
        if rounds:
            labels = numbered([f"Round {each.number}" for each in rounds])
            current = max(0, bisect_right([each.start for each in rounds], length) - 1)
            self.round.show(current, options=labels)

    def press(self, key: str) -> None:
        if key in KEYS:
            self._act(KEYS[key])

    def go(self, place: Place) -> None:
        self.pause()
        self._cursor.go(place)
        self._screen.say("")
        self._refresh()

    def pause(self) -> None:
        if self._cancel_autoplay:
            self._cancel_autoplay()
        self._playing = False
        self._autoplay.description = "Autoplay"

    def _act(self, label: str) -> None:
        self.pause()
        stuck = self._actions[label]() is False
        if stuck and label.startswith("Next") and self._cursor.open_question:
            self._screen.say(_ANSWER_FIRST)
        else:
            self._screen.say(_NO_MORE.get(label, "") if stuck else "")
        self._refresh()

    def _slide(self, length: int) -> None:
        self.go(Place((), length))

    def _go_to_round(self, index: int) -> None:
        self.go(Place((), self._cursor.rounds()[index].dealt))

    def _toggle_autoplay(self) -> None:
        if self._playing:
            self.pause()
        elif self._cursor.open_question:
            self._screen.say(_ANSWER_FIRST)
        else:
            self._playing, self._autoplay.description = True, "Pause"
            self._play_on()

    def _play_on(self) -> None:
        """Take a step, and leave time to read its comment."""
        cursor = self._cursor
        moved = cursor.forward()
        self._refresh()
        if not moved or cursor.open_question:
            self.pause()
            return
        entry = cursor.tree.entry(cursor.place)
        words = len(cursor.seen(entry).comment.split()) if entry else 0
        wait = _SECONDS_A_MOVE + _SECONDS_A_WORD * words
        self._cancel_autoplay = self._screen.later(wait, self._play_on)
