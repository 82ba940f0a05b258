"""The host's side of a table for friends: who has come, and dealing."""

from collections.abc import Callable
from pathlib import Path

from tutor.course.progress.store import GUEST
from tutor.drawing.html import message, paragraph
from tutor.drawing.markup import NOTHING, join
from tutor.engine import catalogue
from tutor.engine.game import Game, timeline_of
from tutor.engine.names import same_name
from tutor.engine.words import is_you, listing
from tutor.flows.flow import Action, Frame
from tutor.flows.scheduler import OneJob, Scheduler
from tutor.flows.table.seating import PERSON, USUAL_LEVEL, players_for
from tutor.live.console import client
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane
from tutor.live.console.results import close_room
from tutor.live.console.starting import tables_plan
from tutor.live.door import as_player
from tutor.live.wire import Data, frame_from

_BACK = Action("back", "Back")
_STARTING = Frame(0, {"about": paragraph("Setting the table up…")}, (_BACK,))
_CLOSED = Frame(0, {"about": paragraph("This table has been closed.")}, (_BACK,))
_MOST_GAMES = 99
_TITLE = "Cards with friends"


class FriendsPane(Pane):
    """It opens a room, or goes back to the one that friends were last invited to.

    If that has another host, or an unfinished game of another kind, there is a `question` first.
    """

    def __init__(
        self, desk: Desk, scheduler: Scheduler, game: Game, learner: str, back: Callable[[], object]
    ) -> None:
        super().__init__(desk)
        self._back, self._outside = back, _STARTING
        self.question = NOTHING
        self._saved = ""
        levels = [each for each in players_for(game) if each != PERSON]
        table = {"size": len(game.players), "level": [*levels, USUAL_LEVEL][0], "one_table": True}
        options = dict(timeline_of(game).setup.options)
        self._plan = tables_plan(game.name, options, games=_MOST_GAMES, **table)
        named = "Host" if learner == GUEST else as_player(learner)
        self._host = named if is_you(game.players[0]) else game.players[0]
        OneJob(scheduler).background(client.start, lambda _: self._open())

    def frame(self, seat: int = 0) -> Frame:
        return super().frame() if self.desk.state else self._outside

    @property
    def _seated_host(self) -> Data:
        return next(each for each in self.desk.pupils if each["kind"] == "host")

    @property
    def _is_own(self) -> bool:
        return bool(same_name(self._host, [self._seated_host["name"]]))

    def _open(self) -> None:
        desk = self.desk
        if earlier := [room for room in desk.open_rooms() or () if room["friends"]]:
            desk.enter(earlier[-1]["code"])
            self._look_at_the_old_table()
        else:
            self._open_another()
        desk.watch(self._seated_host["id"])
        self._outside = _CLOSED
        desk.tell()

    def _open_another(self) -> None:
        self.desk.open(_TITLE)
        self.desk.call("host", name=self._host)

    def _look_at_the_old_table(self) -> None:
        desk = self.desk
        if not self._is_own:
            title = f"A table is still open, at which you play as {self._seated_host['name']}."
            text = "A new table closes it and saves its games. Its friends have to join again."
            self.question = message(title, text)
        elif desk.running:
            old = desk.call("results", number=desk.running["number"])
            if old["plan"] == self._plan:
                return
            if not old["withheld"]:
                desk.call("end")
                return
            title = f"A game of {old['plan']['game']} with your friends is not finished."
            text = "A new table ends it for everybody. It is saved when you close the room."
            self.question = message(title, text)

    def _answer(self, *, anew: bool) -> None:
        desk = self.desk
        if anew and self._is_own:
            desk.call("end")
        elif anew:
            self._saved = saved_in(close_room(desk, Path()))
            self._open_another()
        self.question = NOTHING
        desk.watch(self._seated_host["id"])
        desk.tell()

    def _draw(self) -> Frame:
        if self.question:
            old = Action("old", "Go back to that table", "next", once=True)
            new = Action("new", f"Set up a new table for {self._plan['game']}", once=True)
            return Frame(-2, {"about": self.question}, (old, new, _BACK))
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
        game = paragraph(self._plan["game"], "ct-heading")
        about = join([game, paragraph(words), paragraph(self._saved)])
        return Frame(-1, {"about": about}, (deal,))

    def _act(self, key: str, value: str, seat: int) -> None:
        if key not in [each.key for each in self.frame().actions]:
            return
        if key == _BACK.key:
            self._back()
        elif key in ("old", "new"):
            self._answer(anew=key == "new")
        elif key == "deal":
            self.desk.call("start", plan=self._plan)
        else:
            self.desk.steer(key, value)


def saved_in(folder: Path | None) -> str:
    return f"The games are saved in “{folder}”." if folder else ""
