"""A score pad. Where a game can be followed move by move too, that is its guest."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.course.learner.learner import Learner
from tutor.drawing.html import standalone
from tutor.drawing.markup import Markup
from tutor.drawing.pads import ScoringPad, asking, can_be_followed, score_pad_of
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.frame import Action, Frame
from tutor.flows.memory import Remembered
from tutor.flows.real_table.table import ENTER, SET_ASIDE, STYLES, RealTable
from tutor.flows.table.commands import Command

_FOLLOWING = "following"
_ROW = "fields"


class ScoredTable(RealTable[ScoringPad]):
    def __init__(self, door: Door, learner: Learner, game: str) -> None:
        super().__init__(door, learner, game, score_pad_of(game))
        if can_be_followed(game):  # whose games have the usual kind of place
            follow = partial(self.host, _FOLLOWING, back="")
            self._aside, self._other_way = (
                "score pad",
                Command("follow", "Follow every move", follow),
            )

    def draw_pad(self) -> Frame:
        pad, actions, banner = self.pad, [], self.pad.banner()
        if field := pad.field():
            banner = asking(banner, field)
            typed = Action("typed", field.label, "field", value=field.text, row=_ROW)
            actions.append(self.bound(typed._replace(placeholder=field.example), pad.type_in))
        for number, (label, click) in enumerate(pad.buttons()):
            run = self._entering(partial(pad.click, click))
            actions.append(self.button(click, label, run, "tool" if number else "next", once=True))
        undo = self._entering(pad.undo)
        actions.append(self.button("undo", "Undo", undo, enabled=pad.can_undo, classes="push"))
        row = tuple(each._replace(row=_ROW) for each in actions)
        above, below = (row, ()) if pad.buttons_first else ((), row)
        parts = {
            "asking": Frame(regions={"banner": banner}, actions=above, classes="pad-top"),
            "pad": Frame(regions={"laying": pad.table(), "totals": pad.sheet()}, classes="pad"),
            "tools": Frame(actions=(*below, *self.other_games())),
        }
        return Frame(parts=parts, styles=(STYLES,))

    def clicked(self, target: str) -> None:
        if target.startswith((ENTER, "tab:")):
            self._stamp += self.pad.buttons_first  # its field is for another question now
            self.enter(partial(self.pad.click, target.removeprefix(ENTER)))

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        from tutor.flows.real_table.following import FollowedTable  # a pad opens sooner without it

        back = Command("pad", "Score pad", self.guest_left)
        make = partial(FollowedTable, self.door, self.learner, self.game, back)
        table = Remembered(make, self.learner.place("at the real table", self.game))
        table.shows_way_back = True
        return table

    def still(self) -> Markup | str:
        if self._seating or self.guest:
            return super().still()
        return standalone(self.pad.banner() + self.pad.sheet())

    def _advice(self) -> str:
        left = (each.name for each in self.learner.unclaimed(SET_ASIDE))
        if self._other_way and any(name.startswith(self.game) for name in left):
            return f"{super()._advice()} Games that were left here are under “Follow every move”."
        return super()._advice()

    def _entering(self, change: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self._stamp += 1
            self.enter(change)

        return run
