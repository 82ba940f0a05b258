import re
from collections import Counter

import pytest

from tutor import TutorError
from tutor.course import drills
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.games.last_one.rules.events import CardPlayed


@pytest.mark.parametrize("level", drills.LEVELS)
@pytest.mark.parametrize("topic", [each.name for each in drills.topics()])
def test_questions_are_fresh_and_sound_and_each_wrong_choice_is_a_misunderstanding(topic, level):
    questions = [drills.question(topic, level, seed) for seed in range(25)]
    assert len({each.position for each in questions}) > 15
    assert len({repr(solution(each)) for each in questions}) > 2
    for question in questions:
        verdicts = [check(question, int(choice)) for choice in question.choices]
        assert check(question, solution(question)).right
        assert sum(verdict.right for verdict in verdicts) == bool(verdicts)
        assert all(verdict.right or verdict.feedback for verdict in verdicts)
    written = read_exercise(write_exercise(questions[0]))
    assert (written.id, solution(written)) == (questions[0].id, solution(questions[0]))


@pytest.mark.parametrize("level", drills.LEVELS)
def test_a_chain_is_played_as_its_story_tells_it(level):
    for seed in range(40):
        question = drills.question("chains", level, seed)
        story = re.findall(r"(\w+) (?:plays?|with)(?: a joker as)? the (\w+.)", question.question)
        run = check(question, solution(question)).run
        players = run.timeline.setup.players
        played = [(players[e.seat], e.counts_as.face) for e in run.outcome.of_kind(CardPlayed)]
        assert [(name.title(), card) for name, card in story[:-1]] == played


@pytest.mark.parametrize("topic", ["series", "card-adds", "counters", "hand-values"])
def test_the_right_choice_has_no_fixed_place(topic):
    questions = [drills.question(topic, 2, seed) for seed in range(60)]
    places = Counter(each.choices.index(str(solution(each))) for each in questions)
    assert max(places.values()) < 45


def test_a_seed_gives_the_same_question_on_every_machine():
    question = drills.question("series", 1, 39)
    assert question.question == "You own 23, 24, 25 and 30. How many points do these cards cost?"
    assert question.choices == ("23", "30", "53", "55")


def test_an_unknown_topic_or_level_is_explained():
    with pytest.raises(TutorError, match='choose "series"'):
        drills.topic("poker")
    with pytest.raises(TutorError, match="1, 2 or 3"):
        drills.question("series", 4, 0)
