"""Plays an exercise out on the engine: the learner's moves, the replies and the `then` lines."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from tutor.coach.bots import bot
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.exercises.quantities import Measure, Outcome, measure, questions_of
from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.keyboards import plain
from tutor.engine.moves import Move, NewRound
from tutor.engine.names import name_key
from tutor.engine.position import View
from tutor.engine.setup import Setup
from tutor.engine.timeline import Moment, Step

MOST_POSITIONS = 5000
_MOST_REPLIES = 200


class Run:
    """One try at an exercise. It never goes beyond the end of the round."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.timeline = exercise.timeline()
        self.moves: list[Move] = []  # the learner's own
        self._questions = questions_of(exercise.game)
        self._replies = tuple(read_reply(self.timeline.setup, text) for text in exercise.replies)
        self._earlier: list[tuple[int, tuple[tuple[int, Move], ...]]] = []
        if exercise.kind in (Kind.GOAL, Kind.ACCEPT, Kind.PICK):
            self._run_on()
        self.start = len(self.timeline.lines)

    def view(self, moment: Moment | None = None) -> View:
        return self.timeline.view(self.exercise.seat, moment, all_open=self.exercise.all_open)

    def legal_moves(self) -> list[Move]:
        return self.timeline.rules.legal_moves(self.timeline.state)

    @property
    def unsettled(self) -> bool:
        """Whether the latest move is still running its course, as an open attack is."""
        return bool(self._questions.unsettled(self.timeline.state, self.exercise.seat))

    @property
    def waiting(self) -> bool:
        """Whether the learner has a move still to make."""
        if self.timeline.state.turn != self.exercise.seat:
            return False
        if self.exercise.kind is Kind.GOAL:
            return len(self.moves) < self.exercise.moves or self.unsettled
        return self.exercise.kind is Kind.ACCEPT and not self.moves

    @property
    def outcome(self) -> Outcome[Any]:
        before, told, _ = self.timeline.moment(self.start)
        return Outcome(before, self.timeline.state, tuple(self.timeline.events[told:]))

    def steps(self, since: int | None = None) -> list[Step]:
        """Each event after the position, or after `since` lines, with the table that it left."""
        first = self.start if since is None else since
        indices = range(first + 1, len(self.timeline.lines) + 1)
        return [step for index in indices for step in self.timeline.steps(index)]

    def play(self, move: Move) -> None:
        """Make the learner's move and the replies to it. An illegal move changes nothing."""
        earlier = len(self.timeline.lines), self._replies
        self.timeline.decide(move)
        self._earlier.append(earlier)
        self.moves.append(move)
        for _ in range(_MOST_REPLIES):
            self._run_on()
            reply = self._reply()
            if reply is None:
                break
            self.timeline.decide(reply)

    def take_back(self) -> None:
        length, self._replies = self._earlier.pop()
        self.timeline.rewind(length)
        self.moves.pop()

    def play_line(self, text: str) -> None:
        """Play a `then` line, which is a move or a line of a record."""
        timeline = self.timeline
        try:
            seat, move = read_reply(timeline.setup, text)
        except TutorError:
            words = _words(timeline.setup, text)
            named, words = next(iter(timeline.setup.named_seats(words)), (None, words))
            timeline.add(timeline.rules.read_line(timeline.state, named, words))
            return
        self._run_on()
        if timeline.state.turn not in (seat, None):
            reason = f"it is for {timeline.state.to_move} to decide here"
            raise IllegalMove(reason, timeline.rules.governing_rule(timeline.state))
        timeline.decide(move)

    def settle(self) -> None:
        """Let chance act, and play an open attack to its end: whoever can answer does."""
        self._run_on()
        if not asked(self.exercise).quantity.at_once:
            while self._questions.unsettled(self.timeline.state, None):
                self.timeline.decide(self._usual_move())
                self._run_on()

    def _run_on(self) -> None:
        timeline = self.timeline
        while timeline.state.turn is None and not timeline.state.over:
            under_way = bool(timeline.lines or timeline.setup.position)
            events = timeline.add(timeline.rules.chance(timeline.state, timeline.setup.seed))
            if isinstance(events[0], NewRound) and under_way:
                timeline.rewind(len(timeline.lines) - 1)
                return

    def _reply(self) -> Move | None:
        state, exercise = self.timeline.state, self.exercise
        if state.turn is None:
            return None
        legal = self.legal_moves()
        if state.turn == exercise.seat:
            return legal[0] if len(legal) == 1 and self._questions.is_formality(state) else None
        for index, (seat, move) in enumerate(self._replies):
            meant = [each for each in legal if begins_with(each, move)]
            if seat == state.turn and meant:
                self._replies = self._replies[:index] + self._replies[index + 1 :]
                return meant[0]
        goes_on = len(self.moves) < exercise.moves or exercise.others or self.unsettled
        return self._usual_move() if goes_on else None

    def _usual_move(self) -> Move:
        view = self.timeline.view(self.timeline.state.turn or 0)
        return bot(self.exercise.others or "casual")(view)


def asked(exercise: Exercise) -> Measure:
    """What a prediction or a sum asks for."""
    return measure(exercise.game, exercise.record.setup.players, exercise.quantity)


def predicted(exercise: Exercise) -> Run:
    """The run that answers a prediction or a sum."""
    run = Run(exercise)
    for line in exercise.then:
        run.play_line(line)
    run.settle()
    return run


def read_reply(setup: Setup, text: str) -> tuple[int, Move]:
    for seat, words in setup.named_seats(_words(setup, text)):
        return seat, setup.rules.parse_move(" ".join(words))
    raise TutorError(f"{quoted(text)} should be a player's name and then a move")


def _words(setup: Setup, text: str) -> list[str]:
    return name_key(plain(text, setup.players).replace(",", " ")).removesuffix(".").split()


def begins_with(move: str, start: str) -> bool:
    """Whether a move is `start`, or adds to it: "play 8C naming D" adds to "play 8C"."""
    return f"{move} ".startswith(f"{start} ")


def continuations(
    run: Run, pattern: Sequence[str] = (), most_moves: int | None = None
) -> Generator[Run, None, None]:
    """The run itself, after each further legal move, depth first. It is left as it was found.

    The first moves must begin with those of `pattern`.
    """
    depth, visited = len(run.moves), 0

    def explore() -> Iterator[Run]:
        nonlocal visited
        made = len(run.moves)
        for move in run.legal_moves() if run.waiting and made != most_moves else ():
            if made < len(pattern) and not begins_with(move, pattern[made]):
                continue
            visited += 1
            if visited > MOST_POSITIONS:
                raise TutorError(
                    f"there are more than {MOST_POSITIONS} ways to play this, too many to check: "
                    "allow fewer moves, or give the learner fewer cards"
                )
            run.play(move)
            yield run
            yield from explore()
            run.take_back()

    try:
        yield from explore()
    finally:
        while len(run.moves) > depth:
            run.take_back()
