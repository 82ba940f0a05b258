"""An assignment done in the room. The key stays here, and the work becomes ordinary hand-ins."""

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.work import Work
from tutor.classroom.grading.marking import Mark, Marker
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise import Answer
from tutor.drawing.course.ending import EndingLine
from tutor.engine.errors import TutorError
from tutor.engine.words import signed
from tutor.flows.assignment.ending import MARKED_LATER, outcomes_in
from tutor.flows.assignment.flow import AssignmentFlow
from tutor.flows.questions.ending import score_line
from tutor.flows.questions.question import QuestionFlow
from tutor.live.activities.activity import (
    ActivityResults,
    Class,
    Plan,
    Takeaway,
    Waiting,
    Whereabouts,
)
from tutor.live.activities.own_pace.grid import OwnPace, Task, Tried
from tutor.live.ledger import LedgerShelf
from tutor.live.pupils import Pupil

_DONE = Whereabouts(
    Waiting("You have handed this test in.", "It is open again for those who have not.")
)


class AssignmentWork(OwnPace):
    """The plan has the "key", and each pupil's memory is their "work".

    A plan that is started again has "done by": the pupils who had handed in by then.
    """

    def __init__(self, room: Class, shelf: LedgerShelf) -> None:
        super().__init__(room, shelf)
        self._key = Assignment.loads(self.plan["key"], formats.KEY)
        self._handed_out, self._marker = self._key.for_learners(), Marker(self._key)
        self.columns = [question.title for question in self._key.questions]
        self._marked: dict[int, tuple[str, list[Task]]] = {}  # by pupil, with the work marked
        self._is_over = False

    def place(self, pupil: Pupil) -> Whereabouts:
        if self._key.test and pupil.id in self.plan.get("done by", ()) and self.has_finished(pupil):
            return _DONE
        where = f"{self._key.title} · question {self._flow(pupil).number}"
        return Whereabouts(self.flows[pupil.id], where=where)

    def tasks(self, pupil: Pupil) -> list[Task]:
        text = self.memory_of(pupil, "work").get("work", "")
        if pupil.id not in self._marked or self._marked[pupil.id][0] != text:
            work = self._work(pupil)
            if not self._is_over:  # A grid that the class can see must not confirm a guess.
                for response in work.responses.values():
                    response.draft = None
            marks = enumerate(self._marker.marks(work), 1)
            tasks = [_task(mark, len(work.response(number).moves)) for number, mark in marks]
            self._marked[pupil.id] = text, tasks
        return self._marked[pupil.id][1]

    def column_of(self, pupil: Pupil) -> int | None:
        return int(self.memory_of(pupil, "work").get("number", 1)) - 1

    def question_of(self, pupil: Pupil) -> QuestionFlow | None:
        flow = self._flow(pupil)
        return None if flow.table else flow.question

    def solution_for(self, pupil: Pupil, question: QuestionFlow) -> Answer:
        flow = self._flow(pupil)
        return solution(self._key.asked(flow.number, flow.work))

    def remark_on(self, pupil: Pupil) -> str:
        return "handed in" if self.has_finished(pupil) else super().remark_on(pupil)

    def has_finished(self, pupil: Pupil) -> bool:
        said = self.memory_of(pupil, "work").get("handed_in")
        return said is not None and said == self._work(pupil).changes

    def results(self) -> ActivityResults:
        """Simulated pupils hand nothing in, so that they never reach a gradebook."""
        real = (each for each in self.room.pupils if each.kind != "simulated")
        begun = (each for each in real if self._work(each).changes or self.has_finished(each))
        hand_ins = {work.file_name: work.dumps() for work in map(self._work, begun)}
        return super().results()._replace(hand_ins=hand_ins)

    def takeaway(self, pupil: Pupil) -> Takeaway:
        if not (work := self._work(pupil)).changes:
            return Takeaway()
        if outcomes := [each for each in outcomes_in(self._key, work) if each.result]:
            return Takeaway([score_line(self._key.title, outcomes)], outcomes)
        return Takeaway([EndingLine("plain", self._key.title, remark=MARKED_LATER)])

    def close(self) -> None:
        super().close()
        self._is_over, self._marked = True, {}

    def _work(self, pupil: Pupil) -> Work:
        if not (text := self.memory_of(pupil, "work").get("work")):
            return Work(self._key.id, self._key.title, pupil.name)
        work = self._key.take_up(Work.loads(text, formats.WORK))
        work.name = pupil.name
        return work

    def _flow(self, pupil: Pupil) -> AssignmentFlow:
        def make() -> AssignmentFlow:
            fresh = Work(self._key.id, self._key.title, pupil.name)
            flow = AssignmentFlow(self._handed_out, fresh, self.room.scheduler)
            flow.starts_by_chance = True  # its questions follow from a name, which may change
            return flow

        flow = self.flow_of(pupil, "work", make)
        flow.work.name = pupil.name  # they may have been renamed since
        return flow


def set_again(plan: Plan, shelf: LedgerShelf) -> bool:
    """If the shelf has this same assignment, it takes the plan, so that nobody has a second try."""
    if "key" not in plan or plan["key"] != _as_written_now(shelf.get("plan")):
        return False
    done = [
        id_ for id_, held in shelf.by_pupil("work").items() if held.get("handed_in") is not None
    ]
    shelf.put("plan", plan | {"done by": done})
    return True


def _as_written_now(plan: Plan) -> str:
    """Its key, if it has one that can be read. An earlier release may have stored it."""
    try:
        return Assignment.loads(plan["key"], formats.KEY).dumps(formats.KEY)
    except (KeyError, TutorError):
        return ""


def _task(mark: Mark, moves: int) -> Task:
    if exercise := mark.exercise:
        return Task(
            [
                Tried(exercise, t.given, t.right, t.mistake, t.rule or exercise.rules[0])
                for t in mark.tries
            ]
        )
    if mark.outcome and mark.outcome.finished:
        return Task(game=f"score {signed(mark.outcome.score)}", done=True)
    return Task(game=f"move {moves}" * bool(moves))
