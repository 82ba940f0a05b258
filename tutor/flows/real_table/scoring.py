"""A score pad, for a game that is too quick or too secret to follow."""

from functools import partial

from tutor.drawing.html import standalone
from tutor.drawing.markup import Markup
from tutor.drawing.pads import ScoringPad
from tutor.flows.frame import Frame
from tutor.flows.real_table.table import ENTER, RealTable


class ScoredTable(RealTable[ScoringPad]):
    def draw_pad(self) -> Frame:
        pad, row = self.pad, "fields"
        finish, undo = partial(self.enter, pad.finish), partial(self.enter, pad.undo)
        playing = not pad.state.over
        actions = (
            self.button("finish", pad.finish_label, finish, "decision", enabled=playing, row=row),
            self.button("undo", "Undo", undo, enabled=pad.can_undo, row=row, classes="push"),
            self.new_game_button(),
        )
        regions = {"banner": pad.banner(), "laying": pad.table(), "totals": pad.sheet()}
        drawn = Frame(regions=regions, actions=actions, classes="pad")
        return Frame(parts={"pad": drawn}, styles=("drawing/card_rows.css",))

    def clicked(self, target: str) -> None:
        if target.startswith(ENTER):
            self.enter(partial(self.pad.click, target.removeprefix(ENTER)))

    def still(self) -> Markup | str:
        return (
            super().still() if self._seating else standalone(self.pad.banner() + self.pad.sheet())
        )
