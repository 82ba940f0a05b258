"""An assignment: as the teacher's key holds it, and as the learners get it.

Both hold the full text of every question, so neither depends on the course or on a generator.
"""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self

from tutor.classroom import formats, names
from tutor.classroom.assignments.deals import Deal
from tutor.classroom.assignments.work import Work
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.exercises.released import released_answer
from tutor.engine.errors import RecordError

MOST_QUESTIONS = 60
MOST_POINTS = 100


@dataclass(frozen=True)
class SetQuestion:
    """A deal to play, or an exercise in one or more versions of equal difficulty."""

    title: str
    points: int
    versions: tuple[str, ...] = ()
    deal: Deal | None = None
    _read: dict[int, Exercise] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def variety(self) -> int:
        return len(self.versions) or 1

    def exercise(self, version: int) -> Exercise:
        if version not in self._read:
            try:
                self._read[version] = read_exercise(self.versions[version])
            except RecordError as error:
                raise formats.Damaged(f"a question cannot be read: {error}") from None
        return self._read[version]

    def without_answers(self) -> "SetQuestion":
        if self.deal:
            return self
        # A title or an id could give the answer away too.
        bare = (
            replace(self.exercise(version).without_answers(), id="test", title="")
            for version in range(len(self.versions))
        )
        return SetQuestion("", self.points, tuple(map(write_exercise, bare)))

    def to_data(self) -> formats.Data:
        task = {"deal": self.deal.to_data()} if self.deal else {"versions": self.versions}
        return {"title": self.title, "points": self.points, **task}

    @classmethod
    def from_data(cls, data: formats.Data) -> Self:
        title, points = formats.field(data, "title", str), formats.field(data, "points", int)
        if not 1 <= points <= MOST_POINTS:
            raise formats.Damaged(f"a question must have 1 to {MOST_POINTS} points")
        if "deal" in data:
            return cls(title, points, deal=Deal.from_data(data["deal"]))
        if not (versions := formats.list_field(data, "versions", str)):
            raise formats.Damaged("a question is empty")
        return cls(title, points, tuple(versions))


@dataclass(frozen=True)
class Assignment:
    id: str
    title: str
    test: bool
    questions: tuple[SetQuestion, ...]

    @property
    def points(self) -> int:
        return sum(question.points for question in self.questions)

    def exercise(self, number: int, name: str) -> Exercise:
        """The version of a question, counted from 1, that a name gets."""
        return self.questions[number - 1].exercise(self._version(number, name))

    def versions_for(self, name: str) -> list[int]:
        return [self._version(number, name) for number in range(1, len(self.questions) + 1)]

    def versions_of(self, work: Work) -> list[int]:
        """Those that were asked, whatever the learner has been called since."""
        if not work.versions:
            return self.versions_for(work.name)
        if len(work.versions) != len(self.questions) or not all(
            0 <= version < question.variety
            for version, question in zip(work.versions, self.questions, strict=True)
        ):
            raise formats.Damaged("it lists questions that this assignment does not have")
        return work.versions

    def take_up(self, work: Work) -> Work:
        """Bring stored work up to date, in place: format 1 has no versions, and choices as text."""
        work.versions = self.versions_of(work)
        for number, question in enumerate(self.questions, 1):
            response = work.response(number)
            if not question.deal and any(isinstance(each, str) for each in response.tries):
                asked = self.asked(number, work)
                response.tries = [released_answer(asked, each) for each in response.tries]
        return work

    def asked(self, number: int, work: Work) -> Exercise:
        return self.questions[number - 1].exercise(self.versions_of(work)[number - 1])

    def _version(self, number: int, name: str) -> int:
        """This must never change."""
        digest = sha256(f"{self.id}/{number}/{names.identity(name)}".encode()).digest()
        return int.from_bytes(digest) % self.questions[number - 1].variety

    def for_learners(self) -> "Assignment":
        if not self.test:
            return self
        return replace(self, questions=tuple(each.without_answers() for each in self.questions))

    def dumps(self, kind: str) -> str:
        questions = [question.to_data() for question in self.questions]
        return formats.pack(kind, {**vars(self), "questions": questions})

    @classmethod
    def loads(cls, data: bytes | str, kind: str) -> Self:
        content = formats.unpack(kind, data)
        questions = formats.list_field(content, "questions", dict)
        if not 1 <= len(questions) <= MOST_QUESTIONS:
            raise formats.Damaged(f"it must have 1 to {MOST_QUESTIONS} questions")
        return cls(
            formats.field(content, "id", str),
            names.tidy(formats.field(content, "title", str)),
            formats.field(content, "test", bool),
            tuple(map(SetQuestion.from_data, questions)),
        )
