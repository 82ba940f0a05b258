"""The game as a user holds it."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from pathlib import Path

from tutor.engine import catalogue
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Event, Line, Move
from tutor.engine.names import name_key
from tutor.engine.position import View
from tutor.engine.record import Entry, Record, as_variation
from tutor.engine.setup import make_setup
from tutor.engine.timeline import Timeline
from tutor.engine.words import listing, who, whose


class Game:
    """A game in progress. It always stands at a decision, or at its end.

    Get one from `new_game`, `loads` or `load`; `Game(record)` makes one from a `Record`. It has
    `name`, `players`, `seed`, `to_move`, `scores`, `winners` and `record`, and the methods
    `legal_moves`, `play`, `undo` and `view`. In a notebook it draws its table.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> while game.to_move:
    ...     events = game.play(game.legal_moves()[0])
    >>> game.winners
    ['Bo', 'Cy']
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
        """Each distinct correct move, once. A move is a string.

        >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
        >>> game.legal_moves()
        ['take', 'pass']
        """
        timeline = self._timeline
        return timeline.rules.legal_moves(timeline.live)

    def view(self, player: str) -> View:
        """What the `player` of this name may know. Hints and computer players are given one.

        Every view has you, seat, players, to_move, history and legal_moves(). No Thanks! adds
        offered, pot, counters, counted, cards, cards_left and unseen. Last One adds hand, top,
        suit, pile, phase, hand_sizes, stock_size, totals, aggressor, defender and more.

        >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
        >>> game.view("Ann").counters
        11
        """
        return self._timeline.view(self._timeline.setup.seat_of(player))

    def play(self, move: str) -> list[Event]:
        """Make a `move`, run on to the next decision, and return the events on the way.

        Moves are "take" and "pass" in No Thanks!, and such as "play 4H", "play 8C naming D", "play
        JOKER as 5D", "draw" and "pass" in Last One. Each event has `.rule` and `.text`.

        >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
        >>> game.play("pass")[0].rule
        'nt.pass'
        """
        timeline = self._timeline
        events = timeline.decide(self._read(move))
        return events + timeline.run_on() if timeline.live.turn is None else events

    def undo(self) -> None:
        """Take back one decision, and what followed from it.

        >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
        >>> events = game.play("pass")
        >>> game.undo()
        >>> game.to_move
        'Ann'
        """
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
        return catalogue.still_picture(view)


def new_game(game: str, players: Iterable[str], seed: int | None = None, **options: object) -> Game:
    """Start a game, and return it as a `Game`.

    `game` is "No Thanks!" or "Last One". `players` lists the names in seat order: 3 to 7 for No
    Thanks!, and 2 to 6 for Last One. `seed` is the deal number: the same one always gives the same
    cards, and None picks one. The `options`, with their defaults, are:

        No Thanks!   open_counters=False   show everybody's counters
                     tactical=False        10 counters each, and no 10, 20 or 30; 3 to 5 players
        Last One     hand_size=8           the cards dealt, 4 to 9
                     limit=100             the total that puts a player out; 1 for a single round
                     two_draws=1           the cards drawn for a two, 1 or 2

    >>> game = tutor.new_game("Last One", ["Ann", "Bo"], seed=7, hand_size=4)
    >>> game.to_move
    'Ann'
    """
    return Game(Record(make_setup(game, players, seed, options)))


# The rest of the package reaches inside a game through these, which are not public.


def timeline_of(game: Game) -> Timeline:
    """The game's lines, states and events, to read. Change them only through the game."""
    return game._timeline


def header_of(game: Game) -> dict[str, str]:
    """The game's title, seats and other free header lines, to read or change."""
    return game._record.header


def places_of(game: Game) -> dict[str, int]:
    return dict(zip(game.players, places_in(game._timeline), strict=True))


def places_in(timeline: Timeline) -> list[int]:
    """Each seat's place: winners first, then by the rounds that they lasted, then by score."""
    rules, state = timeline.rules, timeline.live
    winners = rules.winners(state) if state.over else []
    rounds = rules.knockout.rounds_played(state) if rules.knockout else [0] * len(state.players)
    lasted = [inf if seat in winners else each for seat, each in enumerate(rounds)]
    return rules.best.places(rules.scores(state), lasted)


def has_loose_notes(game: Game) -> bool:
    """Whether annotated play was undone back to a bare position, where no record can hang it."""
    return not game._timeline.lines and any(each.is_annotated for each in game._record.entries)


def files_of(game: Game) -> dict[Path, str]:
    """A digest of each file as this game last read or wrote it."""
    return game._files
