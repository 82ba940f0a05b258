"""One table for friends on their own devices. The host plays in the notebook."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.engine.game import Game
from tutor.live.console.alerts import Alerts
from tutor.live.console.desk import Desk
from tutor.live.console.doorway import Doorway
from tutor.live.console.friends import FriendsPane, saved_in
from tutor.live.console.pane import PupilScreen
from tutor.live.console.results import close_room
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class Friends(Screen):
    def __init__(self, game: Game, learner: str, back: Callable[[str], object]) -> None:
        """The table is set up like `game`. `back` is given a sentence on where the games went."""
        super().__init__("ct-console")
        self.add_styles("drawing/room/console.css")
        self.desk = desk = Desk(self, following=self.keeps_time)
        self.on_close(desk.close)
        self.doorway = Doorway(desk, partial(self._close_room, back))
        self.pane = FriendsPane(desk, self, game, learner, partial(back, ""))
        self.table = PupilScreen(desk)
        door = FlowView(self, self.doorway).widget.add_class("ct-doorway")
        pane = FlowView(self, self.pane).widget.add_class("ct-pane")
        table = FlowView(self, self.table).widget

        def arrange() -> None:
            set_class(table, "ct-gone", on=bool(self.pane.question) or not desk.running)
            set_class(door, "ct-gone", on=bool(self.pane.question))
            set_class(door, "ct-after", on=bool(desk.running))

        self.show(door, table, pane, FlowView(self, Alerts(desk)).widget)
        desk.listen(arrange)
        arrange()

    def _close_room(self, back: Callable[[str], object]) -> None:
        back(saved_in(close_room(self.desk, Path())))
