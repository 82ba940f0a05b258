"""The host's side of a table for friends: who has come, and dealing."""

from collections.abc import Callable

from tutor.course.progress.store import GUEST
from tutor.drawing.html import paragraph
from tutor.engine import catalogue
from tutor.engine.game import Game, timeline_of
from tutor.engine.words import is_you, listing
from tutor.flows.flow import Action, Frame
from tutor.flows.scheduler import OneJob, Scheduler
from tutor.flows.table.seating import PERSON, USUAL_LEVEL, players_for
from tutor.live.console import client
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane
from tutor.live.console.starting import tables_plan
from tutor.live.door import as_player
from tutor.live.wire import frame_from

_BACK = Action("back", "Back")
_STARTING = Frame(0, {"about": paragraph("Setting the table up…")}, (_BACK,))
_CLOSED = Frame(0, {"about": paragraph("This table has been closed.")}, (_BACK,))
_MOST_GAMES = 99


class FriendsPane(Pane):
    """It opens a room, or goes back to the one that friends were last invited to."""

    def __init__(
        self, desk: Desk, scheduler: Scheduler, game: Game, learner: str, back: Callable[[], object]
    ) -> None:
        super().__init__(desk)
        self._back, self._outside = back, _STARTING
        levels = [each for each in players_for(game) if each != PERSON]
        table = {"size": len(game.players), "level": [*levels, USUAL_LEVEL][0], "one_table": True}
        options = dict(timeline_of(game).setup.options)
        self._plan = tables_plan(game.name, options, games=_MOST_GAMES, **table)
        named = "Host" if learner == GUEST else as_player(learner)
        self._host = named if is_you(game.players[0]) else game.players[0]
        OneJob(scheduler).background(client.start, lambda _: self._open())

    def frame(self, seat: int = 0) -> Frame:
        return super().frame() if self.desk.state else self._outside

    def _open(self) -> None:
        desk = self.desk
        if earlier := [room for room in desk.open_rooms() or () if room["friends"]]:
            desk.enter(earlier[-1]["code"])
        else:
            desk.open(f"A game of {self._plan['game']}")
            desk.call("host", name=self._host)
        desk.watch(next(each["id"] for each in desk.pupils if each["kind"] == "host"))
        self._outside = _CLOSED

    def _draw(self) -> Frame:
        if self.desk.running:
            live = frame_from(self.desk.state["overview"])
            actions = tuple(each for each in live.actions if each.key in ("next", "finish"))
            return Frame(live.stamp, {}, actions)
        names = [each["name"] for each in self.desk.pupils]
        most = catalogue.ruleset(self._plan["game"]).seats[-1]
        words = f"Here so far: {listing(names)}. Computers fill any empty seats."
        if len(names) > most:
            words = f"{len(names)} are here and a table has {most} seats, so there will be more."
        deal = Action("deal", "Deal", "next", once=True)
        return Frame(-1, {"about": paragraph(words)}, (deal,))

    def _act(self, key: str, value: str, seat: int) -> None:
        if key not in [each.key for each in self.frame().actions]:
            return
        if key == _BACK.key:
            self._back()
        elif key == "deal":
            self.desk.call("start", plan=self._plan)
        else:
            self.desk.steer(key, value)
