"""One of the three things to do: its form, or its live overview once it is running."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence

from tutor.classroom.assignments.deals import LEVELS, lengths
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup, join
from tutor.drawing.room.invitation import at_the_door
from tutor.engine import catalogue
from tutor.flows.flow import Action, Frame
from tutor.flows.table.settings import Style
from tutor.live.activities.activity import POSTER, Plan
from tutor.live.console.choices import Choices
from tutor.live.console.desk import Desk
from tutor.live.console.pane import EMPTY, Pane
from tutor.live.console.results import Outlets, change_activity
from tutor.live.wire import frame_from

_CLOCKS = {
    "0": "none",
    "10": "10 seconds",
    "20": "20 seconds",
    "30": "30 seconds",
    "60": "a minute",
}
_USUAL_SIZE = 4
_VOTE = "together"
_FINISH = Action("finish activity", "End this activity", once=True)


class ActivityPane(Pane):
    kinds: Sequence[str]  # of the activities that it starts and follows

    def __init__(self, desk: Desk, outlets: Outlets) -> None:
        super().__init__(desk)
        self._outlets = outlets
        self.values: dict[str, str] = {}

    @property
    def is_running(self) -> bool:
        return self.desk.running.get("kind") in self.kinds

    @abstractmethod
    def _form(self) -> tuple[str, list[Action]]:
        """A few words, and the settings with the button that starts it."""

    @abstractmethod
    def plan(self) -> Plan: ...

    def _draw(self) -> Frame:
        if self.is_running and self.desk.running["kind"] == _VOTE:  # it has a stage of its own
            return Frame(0, {}, (_FINISH,))
        if self.is_running:
            live = frame_from(self.desk.state["overview"])
            regions = {name: each for name, each in live.regions.items() if POSTER not in name}
            return Frame(live.stamp, regions, (*live.actions, _FINISH))
        words, actions = self._form()
        if other := self.desk.running:
            words += f" Starting this ends “{other['title']}”, whose results are kept."
        elif self.desk.state["activities"]:
            words += " What the class has done so far is under Results."
        return Frame(-1, {"about": paragraph(words)}, tuple(actions))

    def _choice(self, key: str, label: str, options: dict[str, str], usual: str = "") -> Action:
        if self.values.get(key) not in options:
            self.values[key] = usual if usual in options else next(iter(options))
        return Action(key, label, "choice", True, self.values[key], tuple(options.items()))

    def _act(self, key: str, value: str, seat: int) -> None:
        desk, (kind, _, pupil) = self.desk, key.partition(":")
        if not self.is_running:
            if key == "start":
                change_activity(desk, "start", plan=self.plan())
            elif key in [each.key for each in self.frame().actions]:
                self.values[key] = value
        elif key == _FINISH.key:
            change_activity(desk, "end")
        elif key.startswith(POSTER):
            if first := self._poster(key):
                self._outlets.poster(lambda: self._poster(key) or first)
        elif kind == "look" and pupil.isdecimal():
            desk.watch(int(pupil))
        elif show := desk.steer(key, value).get("show"):
            self._outlets.project(show)

    def _poster(self, key: str) -> Markup | None:
        overview = self.desk.state["overview"]
        return frame_from(overview).regions.get(key) if overview else None


class VotePane(Pane):
    """The teacher's seat of the room's vote."""

    def _draw(self) -> Frame:
        if self.desk.running.get("kind") != _VOTE:
            return EMPTY
        frame = frame_from(self.desk.state["overview"])
        # In full screen nothing else of the console is in sight.
        notes = frame.regions.get("caption", ""), at_the_door(len(self.desk.state["claims"]))
        caption = join(filter(None, notes), " · ")
        return frame._replace(regions={**frame.regions, "caption": caption})

    def _act(self, key: str, value: str, seat: int) -> None:
        if self.desk.running.get("kind") == _VOTE:
            self.desk.steer(key, value)


class ListPane(ActivityPane):
    """Its form is one list of things to do."""

    def __init__(
        self,
        desk: Desk,
        outlets: Outlets,
        kinds: Sequence[str],
        about: str,
        choices: Callable[[], Choices],
    ) -> None:
        super().__init__(desk, outlets)
        self.kinds, self._about, self._find = kinds, about, choices
        self._choices: Choices = {}

    def look_again(self) -> None:
        """The teacher may have written an exercise or an assignment since."""
        self._choices = {}
        self._changed()

    def plan(self) -> Plan:
        self._form()
        return {"title": self.values["what"]} | self._choices[self.values["what"]]()

    def _form(self) -> tuple[str, list[Action]]:
        self._choices = self._choices or self._find()
        what = self._choice("what", "What", {label: label for label in self._choices})
        return self._about, [what, Action("start", "Start", "next", once=True)]


class TablesPane(ActivityPane):
    kinds = ("tables",)

    def plan(self) -> Plan:
        self._form()
        values = self.values
        game = values["game"]
        numbers = {name: int(values[name]) for name in ("size", "games", "clock")}
        return tables_plan(game, lengths(game)[values["length"]], level=values["level"]) | {
            **numbers,
            "hints": bool(values["hints"]),
            "one_deal": bool(values["deal"]),
        }

    def _form(self) -> tuple[str, list[Action]]:
        def same(options: Iterable[object]) -> dict[str, str]:
            return {str(each): str(each) for each in options}

        game = self._choice("game", "Game", same(catalogue.names()))
        settings = [
            game,
            self._choice("length", "Length", same(lengths(game.value))),
            self._choice("size", "Seats", same(catalogue.ruleset(game.value).seats), "4"),
            self._choice("games", "Games", same(range(1, 11)), "3"),
            self._choice("hints", "Hints", {"on": "hints and the coach", "": "none"}, "on"),
            self._choice("clock", "Turn clock", _CLOCKS, "30"),
            self._choice("deal", "Cards", {"": "each table its own", "one": "one deal for all"}),
            self._choice("level", "Computers", same(LEVELS), "casual"),
        ]
        words = (
            "The class plays each other, and computers fill the gaps. After each game, players "
            "are seated again by their standing."
        )
        return words, [*settings, Action("start", "Seat the class", "next", once=True)]


def tables_plan(game: str, options: dict[str, int], **others: object) -> Plan:
    usual = {"size": _USUAL_SIZE, "games": 1, "clock": 0, "level": "casual", "pace": Style().pace}
    switches = {"hints": True, "one_deal": False, "one_table": False}
    plan = {"kind": "tables", "title": f"Tables: {game}", "game": game, "options": options}
    return plan | usual | switches | others
