"""An exercise while a teacher is writing it. It holds whatever was typed, right or wrong."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from tutor.classroom.authoring.layout import Layout
from tutor.course.exercises.exercise import Answer, Exercise, Kind, Mistake, position_text
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.exercises.playing import Run
from tutor.course.exercises.quantities import NOBODY, read_goal
from tutor.engine.errors import IllegalMove, RecordError, TutorError, quoted
from tutor.engine.record import Record
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.timeline import Timeline
from tutor.records import read
from tutor.records.source import text_lines, tidy

FORMAT = 2  # the first had no `notes`
MOVING = (Kind.GOAL, Kind.ACCEPT)
MEASURING = (Kind.PREDICT, Kind.WORK_OUT)


@dataclass
class ExerciseDraft:
    """Fields of several lines hold one item a line. Those that the kind does not use are kept."""

    layout: Layout
    taken: str = ""  # a record that leads to the position; it stands until the layout is changed
    you: str = ""  # empty for whoever decides
    all_open: bool = False
    kind: str = Kind.ACCEPT.value
    accepted: list[str] = field(default_factory=list)
    goals: list[list[str]] = field(default_factory=list)  # quantity, comparison and value
    moves: int = 1
    others: str = ""
    replies: str = ""
    then: str = ""
    quantity: str = ""
    choices: str = ""
    answer: str = ""  # of a multiple choice
    title: str = ""
    rules: list[str] = field(default_factory=list)
    question: str = ""
    hints: str = ""
    praise: str = ""
    mistakes: list[list[str]] = field(default_factory=list)  # an answer and its feedback
    notes: list[str] = field(default_factory=list)  # lines of its file that learners do not see

    @classmethod
    def blank(cls, game: str) -> Self:
        return cls(Layout(game, list(YOU_AND_OTHERS[:3])))

    @classmethod
    def of(cls, exercise: Exercise) -> Self:
        draft = cls.blank(exercise.game)
        if exercise.position:
            draft.take(exercise.record)
            draft.you = exercise.record.setup.players[exercise.seat]
        draft.goals = [_goal_row(exercise, text) for text in exercise.goals]
        draft.kind = exercise.kind.value
        draft.mistakes = [[exercise.as_written(wrong), say] for wrong, say in exercise.mistakes]
        draft.accepted, draft.rules = list(exercise.accepted), list(exercise.rules)
        draft.notes = list(exercise.notes)
        for name in ("replies", "then", "choices", "hints"):
            setattr(draft, name, "\n".join(getattr(exercise, name)))
        for name in ("all_open", "moves", "others", "quantity", "title", "question", "praise"):
            setattr(draft, name, getattr(exercise, name))
        draft.answer = exercise.as_written(exercise.answer) if exercise.kind is Kind.CHOICE else ""
        return draft

    def take(self, record: Record) -> None:
        """Use the position at the end of a record."""
        setup = record.setup
        state = Timeline.of(record).state
        if setup.game != self.layout.game:
            self.rules = []
        self.taken, self.you = position_text(record), ""
        try:
            self.layout = Layout.of(setup, state)
        except TutorError:  # such as a finished game, which only its record can describe
            self.layout = Layout(setup.game, list(setup.players), dict(setup.options), setup.seed)

    def position(self) -> Record:
        """The position, or a TutorError that says in plain words why it is impossible."""
        try:
            return read(self.taken) if self.taken else self.layout.record()
        except RecordError as error:
            raise _plain(error) from None

    def posed(self) -> Exercise:
        """The exercise as it is typed, not yet checked."""
        kind, position, you = Kind(self.kind), "", ""
        laid = any(self.layout.at(place.key) for place in self.layout.places())
        if kind is not Kind.CHOICE or self.taken or laid:
            record = self.position()
            timeline = Timeline.of(record)
            position, you = position_text(record), self.you or timeline.state.to_move or ""
        goals = [" ".join(row) for row in self.goals if row[0]]
        return Exercise(
            id="",
            game=self.layout.game,
            rules=tuple(self.rules),
            kind=kind,
            question=tidy(self.question),
            title=tidy(self.title),
            position=position,
            you=you,
            all_open=self.all_open,
            goals=tuple(goals) if kind is Kind.GOAL else (),
            moves=self.moves if kind is Kind.GOAL else 1,
            replies=lines(self.replies) if kind in MOVING else (),
            others=self.others if kind in MOVING else "",
            accepted=tuple(self.accepted) if kind is Kind.ACCEPT else (),
            quantity=self.quantity if kind in MEASURING else "",
            then=lines(self.then) if kind in MEASURING else (),
            choices=lines(self.choices) if kind in (*MEASURING, Kind.CHOICE) else (),
            answer=self.answer if kind is Kind.CHOICE else "",
            hints=lines(self.hints),
            praise=tidy(self.praise),
            mistakes=tuple(Mistake(*map(tidy, row)) for row in self.mistakes if row[1].strip()),
            notes=tuple(self.notes),
        )

    def exercise(self) -> Exercise:
        """The finished exercise, checked as any exercise file is."""
        posed = self.posed()
        if missing := self._missing(posed):
            raise TutorError(missing)
        try:
            return read_exercise(write_exercise(posed))
        except RecordError as error:
            raise _plain(error, quoting=True) from None

    def _missing(self, posed: Exercise) -> str:
        kind = posed.kind
        unexplained = [row[0] for row in self.mistakes if row[0].strip() and not row[1].strip()]
        valueless = any(row[0] and not row[2].strip() for row in self.goals)
        lacks = {
            "choose at least one right move": kind is Kind.ACCEPT and not posed.accepted,
            "choose what the goal is about": kind is Kind.GOAL and not posed.goals,
            "give the goal a value": kind is Kind.GOAL and valueless,
            "the learner needs at least one move": posed.moves < 1,
            "choose what the learner must find": kind in MEASURING and not posed.quantity,
            "write at least two choices": kind is Kind.CHOICE and len(posed.choices) < 2,
            "say which choice is right": kind is Kind.CHOICE and not posed.answer,
            "choose the rule that it practises": kind is Kind.CHOICE and not posed.rules,
            "write the question": not posed.question,
            "write the feedback for each wrong answer that you have named": bool(unexplained),
        }
        return next((advice for advice, lacking in lacks.items() if lacking), "")

    def next_lines(self) -> list[str]:
        """The moves that could be added to `then`, each with its player's name."""
        run = Run(self.posed())
        for line in lines(self.then):
            run.play_line(line)
        timeline = run.timeline
        timeline.run_on()
        return [f"{timeline.state.to_move} {move}" for move in run.legal_moves()]

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)})

    @classmethod
    def loads(cls, text: str) -> Self:
        try:
            saved = json.loads(text)
            if saved.pop("format") > FORMAT:
                raise TutorError("this draft is in a newer format: upgrade card-tutor")
            draft = cls(Layout(**saved.pop("layout")), **saved)
            _check_types(draft, cls.blank(draft.layout.game))
            _check_types(draft.layout, cls.blank(draft.layout.game).layout)
            draft.layout.check()
            Kind(draft.kind)
            for rows, width in ((draft.goals, 3), (draft.mistakes, 2)):
                if any(list(map(type, row)) != [str] * width for row in rows):
                    raise ValueError
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise TutorError("this is not a saved draft") from None
        return draft


def lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text_lines(text)))


def written(answer: Answer) -> str:
    """An answer as an exercise's text spells it."""
    return (", ".join(answer) or NOBODY) if isinstance(answer, list) else str(answer)


def _check_types(saved: Any, blank: Any) -> None:
    if any(type(value) is not type(getattr(blank, name)) for name, value in vars(saved).items()):
        raise TypeError


def _goal_row(exercise: Exercise, text: str) -> list[str]:
    players = exercise.record.setup.players
    measure, comparison, value = read_goal(exercise.game, players, text)
    subject = measure.quantity.phrase
    subject += f" {players[measure.seat]}" if measure.quantity.names_a_player else ""
    return [subject, comparison, written(value)]


def _plain(error: RecordError, *, quoting: bool = False) -> TutorError:
    """The error without its line number, as the teacher has never seen the text."""
    cause = f"{quoted(error.text)}: {error.cause}" if quoting and error.text else error.cause
    return IllegalMove(cause, error.rule) if error.rule else TutorError(cause)
