"""What the real tables of all games share: starting a game, and going back to an earlier one."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Generic, TypeVar
from uuid import uuid4

from tutor.course.learner.learner import Learner
from tutor.course.learner.places import Saved
from tutor.drawing.html import message
from tutor.drawing.pads import Pad
from tutor.engine.errors import TutorError
from tutor.engine.setup import SOME_NAMES
from tutor.flows.door import Door
from tutor.flows.flow import Action, Frame, Memory
from tutor.flows.form import Form
from tutor.flows.set_up_fields import seating_fields, section, setup_from
from tutor.flows.table.commands import Command

P = TypeVar("P", bound=Pad)
ENTER = "enter:"
STYLES = "drawing/card_rows.css"
SET_ASIDE = "real table"  # the kind of place for each game that has made way for another


class RealTable(Form, Generic[P]):
    """The form that starts a game, or else its pad."""

    remembers = ("_seating",)

    def __init__(self, door: Door, learner: Learner, game: str, part: Any) -> None:
        """`part` is the game's `ScoreOnly` or `MoveByMove`."""
        super().__init__(door, learner)
        self.game = game
        self._part, self._aside = part, SET_ASIDE
        self._other_way: Command | None = None  # of keeping this game
        self._pad: P | None = None
        self._id = ""  # of the game, which has it for life, and is kept under it when it is over
        self._seating = True

    @property
    def pad(self) -> P:
        assert self._pad
        return self._pad

    @abstractmethod
    def draw_pad(self) -> Frame: ...

    def pad_changed(self) -> None:
        """Something has been entered or undone."""

    def draw(self) -> Frame:
        frame = self._draw_seating() if self._seating else self.draw_pad()
        return frame._replace(classes=f"notice-below {frame.classes}")

    @property
    def memory(self) -> Memory:
        return {**super().memory, **(self._game_memory() if self._pad else {})}

    def recall(self, memory: Memory) -> None:
        if "pad" in memory:
            self._take_up(memory)
        super().recall(memory)
        if not (self._seating or self.guest):
            self.door.say("Your last game is back, just as you left it.", tone="good")

    def enter(self, change: Callable[[], object]) -> None:
        change()
        self.door.say("")
        self.pad_changed()

    def other_games(self) -> list[Action]:
        """The buttons that lead away from this one."""
        new = Command("new", "New game", partial(self._turn, seating=True))
        commands = filter(None, (None if self._seating else new, self._other_way))
        return [self.button(key, label, run, row="fields") for key, label, run, _ in commands]

    def _game_memory(self) -> Memory:
        """All that goes with the game when it is set aside."""
        return {"pad": self.pad.dumps(), "unwritten": self.pad.unwritten, "id": self._id}

    def _take_up(self, memory: Memory) -> None:
        pad = self._part.loads(memory["pad"])
        pad.unwritten = memory.get("unwritten", pad.unwritten)
        self._pad, self._id = pad, memory["id"]

    def _kept_id(self, pad: P) -> str:
        """The id under which a game that had no owner is among the finished games, if it is."""
        return ""

    def _draw_seating(self) -> Frame:
        last = self._pad and self._pad.setup
        players, options = (last.players, last.options) if last else (SOME_NAMES[:3], {})
        fields = [self.kept(each) for each in seating_fields(self.game, players, options)]
        wanted = ("players", *(f"option {name}" for name in self._part.options))
        actions = [each for each in fields if each.key in wanted]
        start = partial(self._start, [each.key for each in fields])
        actions.append(self.button("start", "Start", start, "decision", row="fields"))
        if self._pad:
            back = partial(self._turn, seating=False)
            actions.append(self.button("return", "Back to the game", back, row="fields"))
        actions += self.other_games()
        parts = {}
        if own := self._listed(self.learner.places(self._aside)):
            parts["earlier"] = section(
                "Your earlier games",
                self.kept(Action("earlier", "Earlier game", "choice", options=own, classes="wide")),
                self.button("go on", "Go on with it", self._go_on, once=True),
            )
        if left := self._listed(self.learner.unclaimed(self._aside)):
            parts["unclaimed"] = section(
                "Games that were left on this computer, and are nobody's yet",
                self.kept(Action("left", "Game left here", "choice", options=left, classes="wide")),
                self.button("claim", "Make it mine", self._claim, once=True),
            )
        banner = message(self._part.purpose, self._advice())
        form = Frame(regions={"banner": banner}, actions=tuple(actions), classes="pad-top")
        return Frame(parts={"form": form, **parts}, styles=(STYLES,))

    def _advice(self) -> str:
        return str(self._part.order)

    def _listed(self, places: Sequence[Saved]) -> tuple[tuple[str, str], ...]:
        return tuple(
            (each.name, f"{datetime.fromtimestamp(each.time):%Y-%m-%d %H:%M}: {self._about(each)}")
            for each in places
            if each.name.startswith(self.game) and each.memory.get("id") != self._id
        )

    def _about(self, saved: Saved) -> str:
        try:
            players = saved.memory.get("players")
            return ", ".join(players or self._part.loads(saved.memory["pad"]).setup.players)
        except TutorError:
            return "This one cannot be opened."

    def _start(self, keys: Sequence[str]) -> None:
        setup = setup_from(self.game, {key: self.value(key) for key in keys})
        self._change_to({"pad": self._part.start(setup).dumps(), "id": uuid4().hex})

    def _go_on(self) -> None:
        if memory := self.learner.place(self._aside, self.value("earlier")).get():
            self._change_to({"id": uuid4().hex, **memory})

    def _claim(self) -> None:
        """It is filed under its id, so that no later claim can take its place."""
        name = self.value("left")
        left = {each.name: each.memory for each in self.learner.unclaimed(self._aside)}.get(name)
        pad = self._part.loads(left["pad"]) if left else None
        if not (left and pad and self.learner.claim(self._aside, name)):
            raise TutorError("somebody else has claimed that game meanwhile")
        memory = {**left, "id": self._kept_id(pad) or uuid4().hex}
        self._file(memory, pad)
        self.learner.place(self._aside, name).put(None)
        self._change_to(memory)

    def _change_to(self, memory: Memory) -> None:
        if set_aside := bool(self._pad and self._pad.can_undo):
            self._file(self._game_memory(), self.pad)
        self._take_up(memory)
        self._turn(seating=False)
        if set_aside:
            self.door.say("The game before this one is kept. New game leads back to it.")

    def _file(self, memory: Memory, pad: Pad) -> None:
        place = self.learner.place(self._aside, f"{self.game} {memory['id']}")
        place.put({**memory, "players": pad.setup.players})

    def _turn(self, *, seating: bool) -> None:
        self._seating, self.values = seating, {}
        self._stamp += 1
        self.door.say("")
