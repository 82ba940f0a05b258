"""The teacher's console: the doorway, a tab for each thing to do, and whatever is projected."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets

from tutor.classroom.projector.slides import ShowData, show_of
from tutor.classroom.rosters.roster import understand
from tutor.drawing.html import tabs
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.room.console import watching
from tutor.drawing.room.invitation import poster
from tutor.live.console import choices
from tutor.live.console.alerts import Alerts
from tutor.live.console.desk import Desk
from tutor.live.console.doorway import Doorway
from tutor.live.console.entrance import Entrance
from tutor.live.console.pane import PupilScreen
from tutor.live.console.register import RegisterPane, offer_roster
from tutor.live.console.results import Outlets, ResultsPane, close_room
from tutor.live.console.starting import ListPane, TablesPane, VotePane
from tutor.live.wire import Data
from tutor.records import loads
from tutor.ui.flow_view import FlowView
from tutor.ui.projector.stage import Projector, Stage
from tutor.ui.room.poster import Poster
from tutor.ui.screen import Files, Screen
from tutor.ui.widgets import set_class

TOGETHER, OWN_PACE, TABLES, PUPILS, RESULTS = "together", "own pace", "tables", "pupils", "results"
_TOGETHER = "You project a question, and everybody votes on their own device."
_OWN_PACE = "Each pupil works alone. You see who is where, and who is stuck."
_BACK = "Back to the room"


class Console(Screen):
    def __init__(self) -> None:
        super().__init__("ct-console")
        self.add_styles("drawing/room/console.css", "drawing/classroom/assignment.css")
        self._place = Path().absolute()
        self.desk = desk = Desk(self, following=self.keeps_time)
        self.on_close(desk.close)
        outlets = Outlets(self.download, self._review, self._project, self._grade, self._poster)
        together, alone = choices.to_do_together, choices.to_do_alone
        self.entrance = Entrance(desk, self)
        self.doorway = Doorway(desk, self._close_room, self._project_invitation)
        self.activities = {
            TOGETHER: ListPane(
                desk, outlets, [TOGETHER], _TOGETHER, partial(together, self._place)
            ),
            OWN_PACE: ListPane(
                desk, outlets, [OWN_PACE, "assignment"], _OWN_PACE, partial(alone, self._place)
            ),
            TABLES: TablesPane(desk, outlets),
        }
        self.panes = self.activities | {
            PUPILS: RegisterPane(desk),
            RESULTS: ResultsPane(desk, outlets),
        }
        self.tab = TOGETHER
        self._running: Data = {}
        self._tabs, self._whose = self.surface(self._turn_to), self.surface()
        self._views: dict[str, Any] = {}  # each is made when it is first shown
        self._body = ipywidgets.VBox(layout=self.plain_layout)
        door = FlowView(self, self.doorway).widget.add_class("ct-doorway")
        self._inside = ipywidgets.VBox([door, self._tabs, self._body], layout=self.plain_layout)
        self.alerts = Alerts(desk)
        self._alerts = FlowView(self, self.alerts).widget
        entrance = FlowView(self, self.entrance).widget.add_class("ct-entrance")
        self.show(entrance, self._inside, self._alerts)
        desk.listen(self._arrange_tabs)
        self._arrange_tabs()
        self.guard(partial(self.entrance.look_round, enter=True))()

    def _turn_to(self, target: str) -> None:
        self.tab = target.removeprefix("tab:")
        if isinstance(pane := self.panes[self.tab], ListPane):
            pane.look_again()
        self.desk.watch(None)
        self._arrange_tabs()

    def _arrange_tabs(self) -> None:
        desk = self.desk
        set_class(self._inside, "ct-gone", on=not desk.state)
        set_class(self, "ct-keep-open", on=bool(desk.state))
        if not desk.state:
            return
        running = next((tab for tab, pane in self.activities.items() if pane.is_running), "")
        if self._running != desk.running:
            self._running, self.tab = desk.running, running or self.tab
        titles = {tab: tab.capitalize() + " ●" * (tab == running) for tab in self.panes}
        self._tabs.paint(choices=tabs(titles, self.tab))
        if watched := desk.pupil(desk.watched):
            names = ["watching"]
            self._whose.paint(whose=watching(watched["name"]))
        else:
            names = [*["stage"] * (self.tab == running == TOGETHER), self.tab]
        self.alerts.set_projecting(bool(self.guest) or "stage" in names)
        self._body.children = tuple(map(self._view, names))
        set_class(self._body, "ct-gone", on=desk.is_cut_off)

    def _view(self, name: str) -> Any:
        if name not in self._views:
            self._views[name] = self._make_view(name)
            self.own(self._views[name])
        return self._views[name]

    def _make_view(self, name: str) -> Any:
        if name == "stage":
            return Stage(lambda _screen: VotePane(self.desk))
        if name == "watching":
            heading = self.row(self._whose, self.button(_BACK, partial(self.desk.watch, None)))
            return ipywidgets.VBox([heading, FlowView(self, PupilScreen(self.desk)).widget])
        view = FlowView(self, self.panes[name]).widget.add_class("ct-pane")
        if name != PUPILS:
            return view
        upload = self.upload("Upload a class list", self._take_roster, accept=".csv,.txt,.xlsx")
        another = self.button("Another room", self.desk.leave)
        return ipywidgets.VBox([view, self.row(upload, another, classes=["ct-ending"])])

    def _take_roster(self, files: Files) -> None:
        (file, data), *_ = files
        self.say_html(offer_roster(self.desk, understand(data, file)))

    def _close_room(self) -> None:
        folder = close_room(self.desk, self._place)
        saved = f"Its results are in “{folder.relative_to(self._place)}”." if folder else ""
        self.say(saved or "It had no results to save.", title="The room is closed.", tone="good")

    def _project_invitation(self) -> None:
        self._poster(lambda: poster(self.doorway.invitation(), self.desk.state["title"]))

    def _poster(self, draw: Callable[[], Markup]) -> None:
        self._host(Poster(self.desk, lambda: draw() if self.desk.state else NOTHING, self._back))

    def _project(self, show: ShowData) -> None:
        self._host(Projector([show_of(show)], self._back, _BACK))

    def _review(self, record: str) -> None:
        from tutor.ui.replay.viewer import review_screen  # loads the coach and charts

        self._host_with_way_back(review_screen(loads(record), None))

    def _grade(self, folder: Path) -> None:
        from tutor.ui.classroom.grading import grade

        self._host_with_way_back(grade(folder))

    def _host_with_way_back(self, guest: Screen) -> None:
        self._host(guest, self.row(self.button(_BACK, self._back)))

    def _host(self, guest: Screen, *above: Any) -> None:
        self.say("")  # it may hold names
        self.host(guest, above, [self._alerts])
        self._arrange_tabs()

    def _back(self) -> None:
        self.close_guest()
        self._arrange_tabs()
