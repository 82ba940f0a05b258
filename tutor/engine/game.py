"""The game as a user holds it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from tutor.engine.catalogue import Part
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Event, Line, Move
from tutor.engine.position import View
from tutor.engine.record import Entry, Record, as_variation
from tutor.engine.setup import make_setup, name_key
from tutor.engine.timeline import Timeline
from tutor.engine.words import listing, who, whose

_still_picture_of = Part[Callable[[View], str]]("still_picture")


class Game:
    """A game in progress. It always stands at a decision, or at its end.

    Get one from `new_game`, `loads` or `load`.
    """

    def __init__(self, record: Record) -> None:
        if not isinstance(record, Record):
            raise TutorError("to get a game, call new_game, loads or load")
        # The record's entries may lag behind the timeline, as most lines are never annotated,
        # or run ahead of it, when annotated play was undone. `_settle` brings them into step.
        self._record = record.copy()
        self._timeline = Timeline.of(record)
        self._agreed = len(record.entries)  # this many entries are known to match the timeline
        self._files: dict[Path, str] = {}
        self._timeline.run_on()

    @property
    def name(self) -> str:
        return self._timeline.setup.game

    @property
    def players(self) -> list[str]:
        return list(self._timeline.setup.players)

    @property
    def seed(self) -> int:
        return self._timeline.setup.seed

    @property
    def to_move(self) -> str | None:
        """The name of whoever must decide; None once the game is over."""
        state = self._timeline.live
        return None if state.turn is None else state.players[state.turn]

    @property
    def scores(self) -> dict[str, int]:
        scores = self._timeline.rules.scores(self._timeline.live)
        return dict(zip(self.players, scores, strict=True))

    @property
    def winners(self) -> list[str]:
        """Names in seat order; empty until the game is over."""
        state = self._timeline.live
        seats = self._timeline.rules.winners(state) if state.over else []
        return [state.players[seat] for seat in seats]

    @property
    def record(self) -> Record:
        """A copy of the header and the annotated tree of moves, up to the present position."""
        self._settle()
        record = self._record.copy()
        length = len(self._timeline.lines)
        undone = record.entries[length:]
        del record.entries[length:]
        if record.entries and any(entry.is_annotated for entry in undone):
            # No move has replaced the undone play yet, so it hangs from the line before it.
            last = record.entries[-1]
            last.variations += (as_variation([Entry(last.line), *undone]),)
        return record

    def legal_moves(self) -> list[Move]:
        timeline = self._timeline
        return timeline.rules.legal_moves(timeline.live)

    def view(self, player: str) -> View:
        """What one player may know."""
        return self._timeline.view(self._timeline.setup.seat_of(player))

    def play(self, move: str) -> list[Event]:
        """Make a move, given as a move or its text, and run on to the next decision."""
        timeline = self._timeline
        events = timeline.decide(self._read(move))
        return events + timeline.run_on() if timeline.live.turn is None else events

    def undo(self) -> None:
        """Take back one decision, and what followed from it."""
        index = self._timeline.last_decision()
        if index is None:
            raise TutorError("there is nothing to undo: nobody has made a move yet")
        if self._record.ask or len(self._record.entries) > self._agreed:
            self._settle()
        self._timeline.rewind(index)
        self._agreed = min(self._agreed, index)

    def _read(self, move: object) -> Move:
        rules = self._timeline.rules
        if not isinstance(move, str):
            raise TutorError(
                f"a move is text or one of legal_moves(), not {type(move).__name__}{self._advice()}"
            )
        try:
            return rules.parse_move(move)
        except IllegalMove:
            raise
        except TutorError as unreadable:
            state = self._timeline.live
            for seat, rest in self._timeline.setup.named_seats(name_key(move).split()):
                if seat == state.turn or state.to_move is None:
                    return rules.parse_move(" ".join(rest))
                raise IllegalMove(
                    f"it is {whose(state.to_move)} turn, so {who(state.players[seat])} must wait",
                    rules.governing_rule(state),
                ) from None
            raise TutorError(f"{unreadable}{self._advice()}") from None

    def _advice(self) -> str:
        moves = [f'"{move}"' for move in self.legal_moves()]
        shown = moves if len(moves) <= 8 else [*moves[:7], moves[-1]]
        return f". You could play {listing(shown, 'or')}" if moves else ""

    def _settle(self) -> None:
        lines = self._timeline.lines
        for index in range(self._agreed, len(lines)):
            self._enter(index, lines[index])
        self._agreed = len(lines)

    def _enter(self, index: int, line: Line) -> None:
        """Put `line` in the record at `index`. Annotated play in its way becomes a variation."""
        record = self._record
        if index < len(record.entries) and record.entries[index].line == line:
            return
        old = record.entries[index:]
        branches: list[list[Entry]] = []
        ask = ""
        if old:
            ask, others = old[0].ask or record.ask, old[0].variations
            old[0] = replace(old[0], ask="", variations=())
            keep = any(entry.is_annotated for entry in old)
            branches = [*([old] if keep else []), *others]
        elif line.move is not None:
            ask = record.ask
        if ask == record.ask:
            record.ask = ""
        taken = next((branch for branch in branches if branch[0].line == line), [Entry(line)])
        rest = tuple(as_variation(branch) for branch in branches if branch is not taken)
        record.entries[index:] = taken
        first = record.entries[index]
        first.ask = first.ask or ask
        first.variations += rest

    def __reduce__(self) -> tuple[type["Game"], tuple[Record]]:
        return Game, (self.record,)

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in self.scores.items())
        status = f"{self.to_move} to move" if self.to_move else f"won by {listing(self.winners)}"
        return f"<{self.name}: {scores}; {status}>"

    def _repr_html_(self) -> str:
        state = self._timeline.live
        view = self._timeline.view(state.turn or 0)
        return _still_picture_of(self.name)(view)


def new_game(game: str, players: Iterable[str], seed: int | None = None, **options: object) -> Game:
    """Start a game. The same seed always gives the same deals."""
    return Game(Record(make_setup(game, players, seed, options)))


# The rest of the package reaches inside a game through these, which are not public.


def timeline_of(game: Game) -> Timeline:
    """The game's lines, states and events, to read. Change them only through the game."""
    return game._timeline


def header_of(game: Game) -> dict[str, str]:
    """The game's title, seats and other free header lines, to read or change."""
    return game._record.header


def has_loose_notes(game: Game) -> bool:
    """Whether annotated play was undone back to a bare position, where no record can hang it."""
    return not game._timeline.lines and any(each.is_annotated for each in game._record.entries)


def files_of(game: Game) -> dict[Path, str]:
    """A digest of each file as this game last read or wrote it."""
    return game._files
