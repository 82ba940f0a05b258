"""A key carries facts. Its words are found when it is read, and never change what it asks."""

import json
from dataclasses import replace

import pytest

from tests.classroom import simulated
from tutor import TutorError
from tutor.classroom import formats
from tutor.classroom.assignments import sources
from tutor.classroom.assignments.assignment import Assignment, SetQuestion
from tutor.classroom.assignments.builder import DrillTask, Item, build, suggested
from tutor.classroom.assignments.notebook import packed, unpacked
from tutor.classroom.assignments.work import Response, Work
from tutor.classroom.grading.grader import grade
from tutor.classroom.grading.marking import Marker
from tutor.classroom.grading.sample import simulated_work
from tutor.classroom.reports import insights
from tutor.course import drills, question_bank
from tutor.course.exercises import library
from tutor.course.exercises.checking import finding, solution
from tutor.course.exercises.exercise_text import write_exercise
from tutor.course.training.puzzles import stock
from tutor.engine import catalogue

COURSE = [library.find(name) for name in ("setup-counters", "series-join", "stock-top-stays")]
PUZZLES = question_bank.topics("Last One")[-1]


def made(*tasks, test=False, varied=False):
    return build("Friday", list(map(Item, tasks)), test=test, varied=varied, secret="s")


def mixed(**settings):
    tasks = [DrillTask(topic, 2, 1) for topic in (*drills.topics(), PUZZLES)]
    return made(*tasks, *COURSE, library.find(simulated.SUM), **settings)


def reread(key):
    return Assignment.loads(key.dumps(formats.KEY), formats.KEY)


def carried(exercise, source):
    data = json.dumps(SetQuestion.of([exercise], 1, source).to_data())
    return SetQuestion.from_data(json.loads(data)).exercise(0)


def test_every_question_of_the_tutors_comes_back_with_all_its_words():
    for exercise in library.exercises():
        assert carried(exercise, sources.source_of(exercise)) == exercise
    for game in catalogue.names():
        for puzzle in stock(game)[::25]:
            assert carried(puzzle.exercise(), sources.PUZZLE) == puzzle.exercise()
    for topic in drills.topics():
        for number in range(9):
            asked = drills.question(topic.name, number % 3 + 1, number)
            again = carried(asked, sources.DRILL + topic.name)
            assert again == replace(asked, id=again.id, position=again.position)


def test_a_key_has_no_english_but_the_courses_questions_and_a_teachers_own_exercise():
    key = mixed()
    text = key.dumps(formats.KEY)
    *tutors, own = (question.exercise(0) for question in key.questions)
    for number, exercise in enumerate(tutors):
        words = [exercise.title, exercise.praise, *exercise.hints]
        words += [say for _, say in exercise.mistakes] + [exercise.question] * (number < 10)
        assert not [each for each in words if each and json.dumps(each)[1:-1] in text]
    assert key.questions[-1].versions == (write_exercise(own),)
    assert own == library.find(simulated.SUM)


def test_an_edited_exercise_of_the_course_is_a_teachers_own():
    edited = replace(COURSE[1], hints=("Ask me.",))
    assert reread(made(edited)).exercise(1, "Ann") == edited


def test_a_test_says_where_its_words_come_from_and_gives_no_answer():
    key = mixed(test=True)
    learners = unpacked(packed(key))
    text = learners.dumps(formats.ASSIGNMENT)
    for giveaway in ("top-stays", "answer:", "accept:", "goal:", "then:", "hint:", "title:"):
        assert giveaway not in text
    for ours, theirs in zip(key.questions, learners.questions, strict=True):
        marked, posed = ours.exercise(0), theirs.exercise(0)
        assert posed == replace(marked.without_answers(), id=posed.id, title="")
    chosen = learners.questions[-2]
    assert sources.original(chosen.exercise(0), chosen.source) == COURSE[2]


def test_it_marks_the_same_with_no_course_no_puzzles_and_no_drills(monkeypatch):
    key = mixed(test=True, varied=True)
    works = [simulated_work(key, name) for name in ("Ann", "Bo", "Cy", "Di")]

    def marks(key):
        return [[mark.points for mark in Marker(key).marks(work)] for work in works]

    before = marks(key)
    monkeypatch.setattr(library, "_files", lambda _game: {})
    monkeypatch.setattr(sources, "stock", lambda _game: ())
    monkeypatch.setattr(drills, "_topics", dict)
    monkeypatch.setattr(drills, "wordings_of", lambda _game: {})
    bare = reread(key)
    assert marks(bare) == before
    assert {points for row in before for points in row} == {0, 1}
    assert "upgrade" in bare.exercise(1, "Ann").question
    assert (bare.exercise(12, "Ann").question, bare.exercise(12, "Ann").hints) == (
        COURSE[0].question,
        (),
    )


def test_another_generator_changes_no_question(monkeypatch):
    key = made(*(DrillTask(topic, 3, 1) for topic in drills.topics()))
    link, asked = packed(key), [question.exercise(0) for question in key.questions]
    monkeypatch.setattr(drills.Dice, "between", None)
    assert [question.exercise(0) for question in unpacked(link).questions] == asked


@pytest.mark.parametrize(
    ("exercise", "change", "explained"),
    [
        (COURSE[1], {"question": "Put otherwise."}, True),
        (COURSE[1], {"position": library.find("series-gap").position}, False),
        (COURSE[1], {"goals": ("cards taken by You is 0",)}, False),
        (COURSE[0], {}, True),
        (COURSE[0], {"question": "Seven people sit down. How many?"}, False),
        (COURSE[0], {"choices": COURSE[0].choices[::-1]}, False),
    ],
)
def test_a_later_course_explains_a_question_only_while_it_is_the_same(
    monkeypatch, exercise, change, explained
):
    link = packed(made(exercise))
    later = replace(exercise, hints=("A newer hint.",), **change)
    monkeypatch.setattr(library, "_shipped", lambda _path: later)
    posed = unpacked(link).exercise(1, "Ann")
    for name in ("question", "position", "choices", "goals"):
        assert getattr(posed, name) == getattr(exercise, name)
    assert solution(posed) == solution(exercise)
    assert posed.hints == ("A newer hint.",) * explained


@pytest.mark.parametrize("told", [[], [1, 5], [1, 5, 10**9], [1, 5, "x"], [[1]], ["4H"] * 99])
@pytest.mark.parametrize("topic", ["nt-turns", "chains", "next-player"])
def test_facts_that_fit_no_question_are_damage(topic, told):
    data = made(DrillTask(drills.topic(topic), 2, 1)).questions[0].to_data()
    data = json.loads(json.dumps(data | {"told": [told]}))
    with pytest.raises(TutorError, match="it is damaged"):
        SetQuestion.from_data(data).exercise(0)


@pytest.mark.parametrize("game", catalogue.names())
@pytest.mark.parametrize(("varied", "most"), [(False, 1250), (True, 7200)])
def test_the_suggested_assignment_stays_small(game, varied, most):
    key = build("Friday", suggested(game, 1), test=False, varied=varied, secret="s")
    assert len(packed(key)) < most


def test_a_report_groups_a_mistake_by_its_id_whatever_its_words(tmp_path):
    key = made(DrillTask(drills.topic("series"), 3, 1), test=True, varied=True)
    works = []
    for number, wanted in enumerate(["counters-added"] * 5 + ["highest-counts"] * 3):
        name = f"Pupil {number}"
        slips = {slip.id: slip.answer for slip in finding(key.exercise(1, name)).slips}
        works.append(Work(key.id, key.title, name, responses={1: Response([slips[wanted]])}))
    results = grade(simulated.class_folder(tmp_path, *works, key=key))
    for row in results.rows:  # Ukrainian has no [a-z].
        object.__setattr__(row.marks[0].tries[0], "feedback", "Ні.")
    found = [(each.example.mistake, each.learners) for each in insights.wrong_answers(results)]
    assert found == [("counters-added", 5), ("highest-counts", 3)]
