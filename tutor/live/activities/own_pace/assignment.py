"""An assignment done in the room. The key stays here, and the work becomes ordinary hand-ins."""

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.work import Work
from tutor.classroom.grading.marking import Mark, Marker
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise import Answer
from tutor.engine.words import signed
from tutor.flows.assignment.flow import AssignmentFlow
from tutor.flows.questions.question import QuestionFlow
from tutor.live.activities.activity import ActivityResults, Class, Waiting, Whereabouts
from tutor.live.activities.own_pace.grid import OwnPace, Task, Tried
from tutor.live.ledger import LedgerShelf
from tutor.live.pupils import Pupil

_DONE = Whereabouts(
    Waiting("You have handed this test in.", "It is open again for those who have not.")
)


class AssignmentWork(OwnPace):
    """The plan has the "key". Each pupil has their "work", and the "question" on show.

    "handed in" is the work's count of changes when the pupil last said that it was done. A plan
    that is started again has "done by": the pupils who had said so by then.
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
        flow = self._flow(pupil)
        return Whereabouts(flow, where=f"{self._key.title} · question {flow.number}")

    def tasks(self, pupil: Pupil) -> list[Task]:
        text = self.shelf.get("work", "", pupil=pupil.id)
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
        return int(self.shelf.get("question", 1, pupil=pupil.id)) - 1

    def question_of(self, pupil: Pupil) -> QuestionFlow | None:
        flow = self._flow(pupil)
        return None if flow.table else flow.question

    def solution_for(self, pupil: Pupil, question: QuestionFlow) -> Answer:
        flow = self._flow(pupil)
        return solution(self._key.asked(flow.number, flow.work))

    def remark_on(self, pupil: Pupil) -> str:
        return "handed in" if self.has_finished(pupil) else super().remark_on(pupil)

    def has_finished(self, pupil: Pupil) -> bool:
        said = self.shelf.get("handed in", pupil=pupil.id)
        return said is not None and said == self._work(pupil).changes

    def pupils_changed(self) -> None:
        super().pupils_changed()
        for pupil in self.room.pupils:
            if pupil.id in self.flows and self._flow(pupil).work.name != pupil.name:
                self.flows.pop(pupil.id).close()

    def results(self) -> ActivityResults:
        """Simulated pupils hand nothing in, so that they never reach a gradebook."""
        begun = self.shelf.by_pupil("work")
        real = (each for each in self.room.pupils if each.id in begun and each.kind != "simulated")
        hand_ins = {work.file_name: work.dumps() for work in map(self._work, real)}
        return super().results()._replace(hand_ins=hand_ins)

    def close(self) -> None:
        super().close()
        self._is_over, self._marked = True, {}

    def _work(self, pupil: Pupil) -> Work:
        if not (text := self.shelf.get("work", pupil=pupil.id)):
            return Work(self._key.id, self._key.title, pupil.name)
        work = Work.loads(text, formats.WORK)
        work.versions, work.name = self._key.versions_of(work), pupil.name
        return work

    def _flow(self, pupil: Pupil) -> AssignmentFlow:
        def keep(work: Work) -> None:
            self.shelf.put("work", work.dumps(formats.WORK), pupil=pupil.id)

        def hand_in(work: Work) -> None:
            keep(work)
            self.shelf.put("handed in", work.changes, pupil=pupil.id)

        def turned() -> None:
            if flow.number and flow.number != self.shelf.get("question", 1, pupil=pupil.id):
                self.shelf.put("question", flow.number, pupil=pupil.id)

        if not isinstance(known := self.flows.get(pupil.id), AssignmentFlow):
            work, scheduler = self._work(pupil), self.room.scheduler
            flow = AssignmentFlow(
                self._handed_out, work, scheduler, on_work=keep, on_hand_in=hand_in
            )
            if (number := self.shelf.get("question", 1, pupil=pupil.id)) != flow.number:
                flow.go_to(number)
            if self.shelf.get("handed in", pupil=pupil.id) == work.changes:
                flow.hand_in()
            flow.listen(turned)
            self.adopt(pupil, flow)
            return flow
        return known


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
