import subprocess
import sys

import pytest

import tutor
from tests.classroom import simulated
from tests.classroom.simulated import RIGHT_MOVES, RIGHT_SUM, WRONG_SUM
from tests.flows.scheduling import ManualScheduler
from tutor.classroom.assignments.builder import Item, build
from tutor.classroom.assignments.deals import Deal
from tutor.classroom.assignments.work import Response, Work
from tutor.classroom.grading.marking import Marker
from tutor.course.exercises.answers import form_of
from tutor.course.exercises.checking import solution
from tutor.flows.assignment.flow import HAND_IN, LEAVE, NEXT, AssignmentFlow


class Pupil:
    """Keeps the work only as text, as a server would."""

    def __init__(self, key):
        self.key, self.scheduler, self.hand_ins = key, ManualScheduler(), []
        self.stored = Work(key.id, key.title, "Ann").dumps()
        self.come_back()

    def come_back(self):
        self.flow = AssignmentFlow(
            self.key.for_learners(),
            Work.loads(self.stored),
            self.scheduler,
            on_hand_in=lambda work: self.hand_ins.append(work.dumps()),
            on_leave=lambda: None,
        )
        self.flow.listen(self.keep)

    def keep(self):
        self.stored = self.flow.work.dumps()

    def act(self, key, value=""):
        self.flow.act(key, value, stamp=self.flow.stamp())
        self.scheduler.settle()

    def type(self, text):
        (field,) = [each for each in self.flow.frame().actions if each.kind == "field"]
        self.act(field.key, str(text))

    def move(self, text):
        question = self.flow.question
        question._make(question.exercise.record.setup.rules.parse_move(text))
        if not question.is_answered:
            question._on_moves(list(question._moves))
        self.scheduler.settle()

    def points(self):
        self.act(HAND_IN)
        return [mark.points for mark in Marker(self.key).marks(Work.loads(self.hand_ins[-1]))]


def key_of(*tasks):
    return build("Friday", [Item(task) for task in tasks], test=True, varied=False, secret="s")


def test_a_test_gets_full_marks_however_often_it_is_rebuilt():
    pupil = Pupil(simulated.assignment())
    pupil.type(RIGHT_SUM)
    pupil.act("check")
    pupil.act(NEXT)
    for move in RIGHT_MOVES:
        pupil.come_back()
        assert "SECRET" not in repr(pupil.flow.frame())
        pupil.move(move)
    pupil.act(NEXT)
    for turn in range(200):
        if turn == 2:
            pupil.flow.close()
            pupil.come_back()
        pupil.scheduler.settle()
        assert "worth" not in pupil.flow.frame().regions["table"]
        pupil.flow.table.move_for(0)
    assert "All done" in pupil.flow.frame().regions["steps"]
    assert not {"hint", "undo"} & {each.key for each in pupil.flow.frame().actions}
    assert pupil.points() == [2, 3, 5]


@pytest.mark.parametrize("test", [True, False])
@pytest.mark.parametrize("way_on", [NEXT, LEAVE, "question:3"])
def test_a_typed_answer_stays_a_draft_whichever_way_the_pupil_goes_on(way_on, test):
    pupil = Pupil(simulated.assignment(test=test))
    pupil.type(WRONG_SUM)
    pupil.act(way_on)
    pupil.come_back()
    assert Work.loads(pupil.stored).response(1).tries == []
    assert [a.value for a in pupil.flow.frame().actions if a.kind == "field"] == [str(WRONG_SUM)]
    pupil.type(RIGHT_SUM)
    pupil.act(NEXT)
    assert "Question 1: not checked yet" in pupil.flow.frame().regions["steps"]
    assert pupil.points()[0] == 2
    assert Work.loads(pupil.hand_ins[-1]).response(1) == Response([RIGHT_SUM])


def test_half_picked_cards_can_be_added_to_after_a_look_at_another_question():
    cards = (e for e in tutor.exercises() if form_of(e) == "cards")
    exercise = next(e for e in cards if len(solution(e)) > 1)
    pupil, (first, *others) = Pupil(key_of(exercise, simulated.DEAL)), solution(exercise)
    pupil.act(f"card:{first}")
    pupil.act(NEXT)
    pupil.come_back()
    for card in others:
        pupil.act(f"card:{card}")
    pupil.act("check")
    assert pupil.points()[0] == 1


def test_a_draft_that_says_none_is_kept_too():
    pupil = Pupil(key_of(next(e for e in tutor.exercises() if form_of(e) == "cards")))
    pupil.act("none", "on")
    pupil.come_back()
    assert [a.value for a in pupil.flow.frame().actions if a.key == "none"] == ["on"]


def test_hand_in_goes_back_to_text_that_is_no_number():
    pupil = Pupil(simulated.assignment())
    pupil.type("2o")
    pupil.act(NEXT)
    with pytest.raises(tutor.TutorError, match="question 1"):
        pupil.act(HAND_IN)
    assert (pupil.flow.number, pupil.flow.to_do, pupil.hand_ins) == (1, [1, 2, 3], [])


def test_check_with_nothing_picked_uses_no_try_and_picked_cards_are_handed_in():
    exercise = next(e for e in tutor.exercises() if form_of(e) == "cards" and solution(e))
    pupil = Pupil(key_of(exercise))
    (check,) = [each for each in pupil.flow.frame().actions if each.label == "Check"]
    with pytest.raises(tutor.TutorError):
        pupil.act(check.key)
    assert pupil.flow.to_do == [1]
    for card in solution(exercise):
        pupil.act(f"card:{card}")
    assert pupil.points() == [1]


def test_a_tests_picture_is_bare():
    (chain,) = [each for each in tutor.exercises() if each.id == "chain-king"]
    for task in (chain, simulated.assignment().exercise(1, "Ann"), simulated.DEAL):
        regions = Pupil(key_of(task)).flow.frame().regions
        shown = regions["table"] + regions["panel"]
        assert not [word for word in ("at stake", "worth", "Scores") if word in shown]


@pytest.mark.parametrize("test", [True, False])
def test_no_frame_holds_the_deal_number(test):
    deal = Deal("No Thanks!", 918273645, 3, "casual", {})
    pupil = Pupil(build("Friday", [Item(deal)], test=test, varied=False, secret="s"))
    for _ in range(5):
        assert "918273645" not in repr(pupil.flow.frame())
        pupil.flow.table.move_for(0)
        pupil.scheduler.settle()


def test_practice_has_more_tries_but_no_points_after_the_solution():
    pupil = Pupil(simulated.assignment(test=False))
    pupil.flow.question.answer(WRONG_SUM)
    assert "every card" in repr(pupil.flow.frame())
    pupil.act("again")
    pupil.flow.question.answer(RIGHT_SUM)
    pupil.act(NEXT)
    while not pupil.flow.state(2):
        pupil.act("hint")
    pupil.act("again")
    pupil.flow.question.answer(RIGHT_MOVES)
    assert pupil.points() == [2, 0, 0]


def test_every_sequence_of_moves_can_be_resumed_after_each():
    sequences = [each for each in tutor.exercises() if each.moves > 1]
    pupil = Pupil(key_of(*sequences))
    for number, exercise in enumerate(sequences, 1):
        for move in solution(exercise):
            pupil.act(f"question:{number}")
            pupil.move(move)
    assert pupil.points() == [1] * len(sequences)


def test_a_double_click_moves_on_once_and_nonsense_changes_nothing():
    flow = Pupil(simulated.assignment()).flow
    stamp = flow.stamp()
    for key in ("question:0", "question:4", "question:x", NEXT, NEXT):
        flow.act(key, stamp=stamp)
    assert flow.number == 2 and flow.work.changes == 0


def test_it_needs_no_widgets():
    program = "import sys, tutor.flows.assignment.flow; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
