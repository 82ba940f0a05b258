"""Moving through a game: buttons, keys, the slider, rounds and autoplay."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.flows.form import Form
from tutor.flows.frame import Action
from tutor.flows.scheduler import OneJob
from tutor.records.cursor import Cursor
from tutor.records.tree import Place

MORE_ROW = "replay-more"
_SECONDS_A_MOVE, _SECONDS_A_WORD = 1.0, 0.25
_ANSWER_FIRST = "Make your guess on the table first, or click Skip."


class Stride(NamedTuple):
    label: str
    key: str  # on the keyboard
    onward: bool = False
    stuck: str = ""  # what to say when there is nowhere to go


_STRIDES = {
    "start": Stride("Start", "Home"),
    "previous": Stride("Back", "ArrowLeft"),
    "next": Stride("Next", "ArrowRight", onward=True),
    "end": Stride("End", "End"),
    "previous event": Stride("Previous event", "ArrowUp"),
    "next event": Stride("Next event", "ArrowDown", onward=True),
    "next comment": Stride("Next comment", "c", True, "There is no later comment to show."),
    "next mistake": Stride("Next mistake", "m", True, "No later move is marked as a mistake."),
}
KEYS = {stride.key: name for name, stride in _STRIDES.items()}


class Navigation:
    """With a `seat`, only its mistakes are jumped to."""

    def __init__(
        self, form: Form, cursor: Cursor, changed: Callable[[], None], seat: int | None
    ) -> None:
        self._form, self._door, self._cursor, self._changed = form, form.door, cursor, changed
        self._timer = OneJob(form.door)
        self.playing = False
        self._moves: dict[str, Callable[[], object]] = {
            "start": lambda: cursor.go(Place()),
            "previous": cursor.back,
            "next": cursor.forward,
            "end": lambda: cursor.go(Place((), len(cursor.record.entries))),
            "previous event": cursor.previous_event,
            "next event": cursor.next_event,
            "next comment": cursor.next_comment,
            "next mistake": lambda: cursor.next_mistake(seat),
        }

    def steps(self) -> list[Action]:
        length, most = self._cursor.place.in_main_line, max(self._cursor.horizon(), 1)
        slider = Action("move", "Move", "slider", value=str(length), most=most, classes="quiet")
        return [*map(self._button, list(_STRIDES)[:4]), self._form.bound(slider, self._slide)]

    def jumps(self) -> list[Action]:
        """Those that are behind More."""
        label = "Pause" if self.playing else "Autoplay"
        jumps = [
            self._form.button("autoplay", label, self._toggle_autoplay, row=MORE_ROW),
            *(self._button(name, MORE_ROW) for name in list(_STRIDES)[4:]),
        ]
        if len(rounds := self._cursor.rounds()) > 1:
            options = tuple((str(each.dealt), f"Round {each.number}") for each in rounds)
            begun = bisect_right([each.start for each in rounds], self._cursor.place.in_main_line)
            value = options[max(0, begun - 1)][0]
            choice = Action("round", "Round", "choice", True, value, options, MORE_ROW)
            jumps.append(self._form.bound(choice._replace(classes="quiet"), self._slide))
        return jumps

    def stride(self, name: str) -> None:
        self.pause()
        if self._moves[name]() is not False:
            self._door.say("")
        elif _STRIDES[name].onward and self._cursor.open_question:
            self._door.say(_ANSWER_FIRST)
        else:
            self._door.say(_STRIDES[name].stuck)

    def go(self, place: Place) -> None:
        self.pause()
        self._cursor.go(place)
        self._door.say("")

    def pause(self) -> None:
        self._timer.cancel()
        self.playing = False

    def play_on(self) -> None:
        """Leave time to read the comment on show, and then take a step."""
        entry = self._cursor.tree.entry(self._cursor.place)
        words = len(self._cursor.seen(entry).comment.split()) if entry else 0
        self.playing = True
        self._timer.later(_SECONDS_A_MOVE + _SECONDS_A_WORD * words, self._step)

    def _button(self, name: str, row: str = "controls") -> Action:
        """They are tools, so that no click is dropped for coming quickly after another."""
        label, key, *_ = _STRIDES[name]
        tip = f"{label} (key: {key.removeprefix('Arrow')})"
        classes = "left next" if name == "next" else "left"
        run = partial(self.stride, name)
        return self._form.button(name, label, run, row=row, tip=tip, classes=classes)

    def _slide(self, length: str) -> None:
        self.go(Place((), int(length)))

    def _toggle_autoplay(self) -> None:
        if self.playing:
            self.pause()
        elif self._cursor.open_question:
            self._door.say(_ANSWER_FIRST)
        else:
            self._step()

    def _step(self) -> None:
        if self._cursor.forward() and not self._cursor.open_question:
            self.play_on()
        else:
            self.pause()
        self._changed()
