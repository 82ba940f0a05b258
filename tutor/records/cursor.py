"""Where a reader stands in a record, and how much of it they may see."""

from collections.abc import Callable, Mapping
from typing import Any

from tutor.engine.game import Game
from tutor.engine.moves import Event
from tutor.engine.position import View
from tutor.engine.record import Entry, Record
from tutor.engine.timeline import Moment
from tutor.engine.words import who
from tutor.records.replaying import replaying_of
from tutor.records.tree import Branch, Place, Round, Route, Tree

MISTAKES = ("?!", "?", "??")
_REMEMBERED = ("seat", "spoilers", "guessing", "every_move", "_guess_from")


class Cursor:
    """Everything that a replay shows is read through here, so that nothing hidden slips out.

    `seat` is the seat to watch from, or None to have every hand open. An author sees every hand,
    so from one seat the notes are withheld unless `spoilers` is set.
    """

    def __init__(self, record: Record) -> None:
        self.tree = Tree(record)
        self.place = Place()
        self.event: int | None = None  # how far into the latest line, if not at its end
        self.seat: int | None = None
        self.spoilers = False
        self.guessing = False  # hide whatever follows an open question
        self.every_move = False  # each of the seat's decisions is a question
        self._passed: set[Place] = set()
        self._guess_from = 0

    @property
    def memory(self) -> dict[str, Any]:
        facts = {name.lstrip("_"): getattr(self, name) for name in _REMEMBERED}
        passed = sorted(map(str, self._passed))
        return {**facts, "passed": passed, "place": str(self.place), "event": self.event}

    def recall(self, memory: Mapping[str, Any]) -> None:
        """In a record that has changed since, it goes as near to its place as it can."""
        for name in _REMEMBERED:
            setattr(self, name, memory[name.lstrip("_")])
        self._passed = set(map(Place.parse, memory["passed"]))
        self.go(Place.parse(memory["place"]))
        if memory["event"] is not None and str(self.place) == memory["place"]:
            self._show_event(memory["event"])

    @property
    def record(self) -> Record:
        return self.tree.record

    @property
    def branch(self) -> Branch:
        return self.tree.branch(self.place.route)

    @property
    def moment(self) -> Moment:
        if self.event is None:
            return self.tree.moment(self.place)
        return self.branch.timeline.steps(self._lines_played)[self.event].moment

    def view(self, bottom: int = 0) -> View:
        """The table. With every hand open, `bottom` is the seat nearest to the reader."""
        seat = bottom if self.seat is None else self.seat
        return self.branch.timeline.view(seat, self.moment, all_open=self.seat is None)

    def game(self) -> Game:
        """A new game without annotations, at this position or at the decision that follows."""
        branch, end = self.branch, self.place.length
        while end < len(branch.entries) and branch.entries[end].line.move is None:
            end += 1
        entries = [Entry(line) for line in branch.timeline.lines[: branch.start + end]]
        return Game(Record(self.record.setup, entries=entries))

    def events(self) -> list[Event]:
        """What has happened since the previous stop."""
        branch, length = self.branch, self.place.length
        if not length:
            return [] if self.place.route else branch.timeline.events[: self.moment.told]
        since = branch.moment(self._stop_from(length - 1, -1)).told
        return branch.timeline.events[since : self.moment.told]

    # What the reader may see

    @property
    def shows_notes(self) -> bool:
        return self.seat is None or self.spoilers

    def seen(self, entry: Entry) -> Entry:
        """An entry with only those annotations that the reader may see."""
        if self.shows_notes:
            return entry
        return Entry(entry.line, entry.mark if entry.line.seat == self.seat else "")

    def text(self, entry: Entry) -> str:
        setup = self.record.setup
        return replaying_of(setup.game).caption(entry.line, setup.players, self.seat)

    def watch(self, seat: int | None) -> None:
        self.seat, self.spoilers = seat, False
        self.every_move = self.every_move and seat is not None
        self._guess_from = self.place.in_main_line
        self.go(self.place)

    def guess(self, on: bool, *, every_move: bool = False) -> None:
        """Start or stop guessing, from here on."""
        self.guessing, self.every_move = on, on and every_move and self.seat is not None
        self._guess_from = self.place.in_main_line
        self._passed.clear()
        self.go(self.place)

    def question(self, place: Place) -> str:
        """What the reader is asked at a place, if anything."""
        state, entry = self.tree.moment(place).state, self.tree.next_entry(place)
        # Another seat's options would show its hand.
        if state.to_move is None or self.seat not in (None, state.turn):
            return ""
        written = entry.ask if entry else "" if place.route else self.record.ask
        if written and self.shows_notes:
            return written
        every = self.every_move and entry is not None and not place.route
        if written or (every and len(self.record.setup.rules.legal_moves(state)) > 1):
            return f"What should {who(state.to_move)} do?"
        return ""

    @property
    def open_question(self) -> str:
        """The question that waits for the reader's guess here, if one does."""
        waits = self.guessing and self.event is None and self.place not in self._passed
        return self.question(self.place) if waits else ""

    def pass_question(self) -> None:
        """The question here is answered or skipped, so what follows may be shown."""
        self._passed.add(self.place)

    def horizon(self, route: Route = ()) -> int:
        """How many entries of a branch may be shown."""
        entries = self.tree.branch(route).entries
        if self.guessing:
            for length in range(0 if route else self._guess_from, len(entries)):
                entry = entries[length]
                if entry.ask or (self.every_move and entry.line.seat == self.seat):
                    place = Place(route, length)
                    if place not in self._passed and self.question(place):
                        return length
        return len(entries)

    @property
    def hides_the_rest(self) -> bool:
        return self.horizon() < len(self.record.entries)

    # Moving. Each step says whether it moved.

    def go(self, place: Place) -> None:
        """Go to a place, or as near to it as the reader may."""
        route: Route = ()
        length = place.length
        for index, choice in place.route:
            entries = self.tree.branch(route).entries
            if index >= self.horizon(route) or choice >= len(self.seen(entries[index]).variations):
                length = index + 1
                break
            route += ((index, choice),)
        self.place, self.event = Place(route, max(0, min(length, self.horizon(route)))), None

    def forward(self) -> bool:
        if self.event is not None:
            self.event = None
            return True
        if self.place.length >= self.horizon(self.place.route):
            return False
        self.go(self.place.at(self._stop_from(self.place.length + 1, 1)))
        return True

    def back(self) -> bool:
        route, length = self.place
        if route and length <= 1:
            self.go(Place(route[:-1], route[-1][0]))
        elif length:
            self.go(self.place.at(self._stop_from(length - 1, -1)))
        return bool(route or length)

    def next_event(self) -> bool:
        if self.event is not None:
            self._show_event(self.event + 1)
        elif self.place.length < self.horizon(self.place.route):
            self.place = self.place.at(self.place.length + 1)
            self._show_event(0)
        else:
            return False
        return True

    def previous_event(self) -> bool:
        route, length = self.place
        event = self._events_in_line - 1 if self.event is None else self.event
        if event > 0 and (length or not route):
            self._show_event(event - 1)
        elif route and length <= 1:
            return self.back()
        elif length:
            self.go(self.place.at(length - 1))
        else:
            return False
        return True

    def next_comment(self) -> bool:
        return self._seek(lambda entry: bool(entry.comment))

    def next_mistake(self, seat: int | None = None) -> bool:
        return self._seek(lambda entry: entry.mark in MISTAKES and seat in (None, entry.line.seat))

    def rounds(self) -> list[Round]:
        horizon = self.horizon()
        return [each for each in self.tree.rounds() if each.start <= horizon]

    def adopt(self, record: Record) -> None:
        """Go on in a copy of the record that has other annotations."""
        self.tree = Tree(record)
        self.recall(self.memory)

    def _seek(self, is_wanted: Callable[[Entry], bool]) -> bool:
        """Look on along this branch, and then along those that it left. A question stops it."""
        place = self.place
        while True:
            entries, horizon = self.tree.branch(place.route).entries, self.horizon(place.route)
            ahead = range(place.length, horizon)
            found = next((at + 1 for at in ahead if is_wanted(self.seen(entries[at]))), None)
            if found or horizon < len(entries):
                before = self.place
                self.go(place.at(found or horizon))
                return self.place != before
            if not place.route:
                return False
            place = place.fork

    def _stop_from(self, length: int, direction: int) -> int:
        while not self.branch.is_stop(length):
            length += direction
        return length

    def _show_event(self, event: int) -> None:
        self.event = event if event < self._events_in_line - 1 else None

    @property
    def _lines_played(self) -> int:
        return self.branch.start + self.place.length

    @property
    def _events_in_line(self) -> int:
        moment, played = self.branch.timeline.moment, self._lines_played
        return moment(played).told - (moment(played - 1).told if played else 0)
