"""The lessons as a course: complete, linked, and true to the engine."""

import ast
import re
from collections import Counter
from itertools import pairwise

import pytest

import tutor
from tests.lessons.reading import (
    LESSONS,
    cells,
    numbers,
    prose,
    run,
    shown_by,
    unsupported,
    wrong_sums,
)
from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.drawing.table import describe
from tutor.engine import catalogue

# Numbers that no demonstration shows. test_claims.py works their sentences out.
CHECKED_IN_TEST_CLAIMS = {
    "no-thanks/02-set-up.ipynb": {5, 6},
    "no-thanks/05-series.ipynb": {12, 14},
    "no-thanks/06-scoring.ipynb": {21},
    "last-one/02-matching.ipynb": {13},
}
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[lesson.notebook for _, lesson in LESSONS]
)
each_game = pytest.mark.parametrize("game", catalogue.names())


@each_game
def test_every_rule_is_taught(game):
    taught = {rule for lesson in lessons(game) for rule in lesson.rules}
    assert taught == {rule.id for rule in tutor.rules(game)}


@each_game
def test_every_exercise_is_in_exactly_one_lesson(game):
    posed = Counter(each for lesson in lessons(game) for each in lesson.exercises)
    assert posed == Counter(exercise.id for exercise in tutor.exercises(game))


@each_game
def test_each_lesson_links_to_its_neighbours(game):
    course = [lesson.notebook for lesson in lessons(game)]
    course.append(syllabus_of(game).TEST)
    for earlier, later in pairwise(course):
        assert f"→]({later.partition('/')[2]})" in cells(earlier)[-1].source
        assert f"]({earlier.partition('/')[2]})" in cells(later)[-1].source
        assert "](../00-start-here.ipynb)" in cells(earlier)[-1].source
    assert f'tutor.final_test("{game}")' in [cell.source for cell in cells(course[-1])]


@each_lesson
def test_the_list_of_lessons_agrees_with_the_notebook(game, lesson):
    assert prose(lesson.notebook).startswith(f"# {lesson.title}\n")
    assert sum(shown_by(lesson.notebook, "exercise"), ()) == lesson.exercises
    assert "## Recap" in prose(lesson.notebook)


@each_lesson
def test_a_lesson_shows_its_rules_at_work_and_practises_them(game, lesson):
    demos = shown_by(lesson.notebook, "demo")
    assert demos
    posed = [each for each in tutor.exercises(game) if each.id in lesson.exercises]
    assert {rule for each in posed for rule in each.rules} >= set(lesson.rules)
    assert {frame.rule for demo in demos for frame in demo} & set(lesson.rules) or any(
        not all(frame.view.counters_shown) for demo in demos for frame in demo
    )


def test_the_only_moves_refused_are_those_that_a_lesson_means_to_be():
    refused = {
        frame.text.split('"')[1]: frame.rule
        for _, lesson in LESSONS
        for demo in shown_by(lesson.notebook, "demo")
        for frame in demo
        if frame.refused
    }
    assert refused == {
        "Ann passes": "nt.forced",
        "Ann plays 7♦": "lo.match",
        "Bo plays 2♣": "lo.match",
        "Bo plays 6♣": "lo.eight",
        "Ann plays joker as J♣": "lo.joker",
        "Bo plays 5♣": "lo.chain",
    }


def test_each_change_that_a_lesson_suggests_works_and_makes_a_difference():
    tried = 0
    for _, lesson in LESSONS:
        for cell, after in pairwise(cells(lesson.notebook)):
            for advice in re.findall("If you are curious.*</code>", after.source):
                old, *news = re.findall("<code>(.*?)</code>", advice)
                for new in news:
                    before, changed = run(cell.source), run(cell.source.replace(old, new))
                    assert changed != before, advice
                    assert sum(f.refused for f in changed) == sum(f.refused for f in before), advice
                    tried += 1
    assert tried >= 10


@each_lesson
def test_every_number_is_a_rule_on_show_or_a_right_sum(game, lesson):
    text = prose(lesson.notebook)
    text = re.sub(
        r"\]\(.*?\)|<code>.*?</code>|lesson \d+\. About \d+ minutes|^\d\. ", "", text, flags=re.M
    )
    frames = [frame for demo in shown_by(lesson.notebook, "demo") for frame in demo]
    sources = [f"{frame.text} {describe(frame.view)}" for frame in frames]
    sources += [f"{rule.text} {rule.ruling}" for rule in tutor.rules(game)]
    sources += [cell.source for cell in cells(lesson.notebook) if "sandbox(" in cell.source]
    assert wrong_sums(text) == []
    assert unsupported(text, numbers(" ".join(sources))) <= CHECKED_IN_TEST_CLAIMS.get(
        lesson.notebook, set()
    )


@each_game
def test_a_lesson_is_plain_calls_and_only_a_cell_that_can_be_hidden_says_to_run_it(game):
    syllabus = syllabus_of(game)
    listed = [each.notebook for each in (*syllabus.LESSONS, *syllabus.PLAYING_WELL)]
    for notebook in (*listed, syllabus.TEST, syllabus.REFERENCE):
        assert not re.search(r"(?i)\b(dear(er|est)?|afresh|heed|shed\w*)\b", prose(notebook))
        for cell in cells(notebook):
            says_run = "run all" in cell.source.lower()
            assert says_run == ("run-all" in cell.metadata.get("tags", ())), notebook
            if cell.cell_type == "code" and cell.source != "import tutor":
                call = ast.parse(cell.source, mode="eval").body
                given = [*call.args, *(keyword.value for keyword in call.keywords)]
                assert all(isinstance(each, ast.Constant) for each in given), notebook


def test_the_checks_on_numbers_can_fail():
    assert wrong_sums("so 3 + 10 − 5 = 9, and 4 − 2 × 5 = −6") == ["3 + 10 − 5 = 9"]
    assert unsupported("the 3 and the 10 cost 3 + 10 = 13, not 14", {3, 10}) == {14}
