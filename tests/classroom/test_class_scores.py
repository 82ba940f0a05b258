import pytest

import tutor
from tutor.classroom.projector.comparison import Result, merged
from tutor.classroom.projector.typed_scores import typed_scores


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (
            "Ann Lee: 34, Bo −2\n\n12 55; Cy\t-7",
            [("Ann Lee", 34), ("Bo", -2), ("", 12), ("", 55), ("Cy", -7)],
        ),
        ("Table 1: 34", [("Table 1", 34)]),
        ("Table 1: 34 Table 2: -5", [("Table 1", 34), ("Table 2", -5)]),
        ("Table 1\t34\n2\t12", [("Table 1", 34), ("2", 12)]),
        ("Table 1: 34 12", [("Table 1", 34), ("", 12)]),
        ("Ann 34 Bo 12", [("Ann", 34), ("Bo", 12)]),
        ("Ann, 34\nBo;-2", [("Ann", 34), ("Bo", -2)]),
        ('"Lee, Ann","34"', [("Lee Ann", 34)]),
        ("Bo − 2, Cy: - 3, Di - -4, Ed - 0", [("Bo", -2), ("Cy", -3), ("Di", -4), ("Ed", 0)]),
        ("1. Ann = 34 points.\n• Bo 2 pts", [("Ann", 34), ("Bo", 2)]),
        ("Ann minus 2 and Bo 12", [("Ann", -2), ("Bo", 12)]),
        ("Ann and Bo 12", [("Ann and Bo", 12)]),
        ("34,12,-5", [("", 34), ("", 12), ("", -5)]),
    ],
)
def test_scores_are_read_as_a_teacher_types_them(typed, read):
    assert typed_scores(typed) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Bo - 2", 'could mean 2 or −2: write "Bo 2" or "Bo -2"'),
        ("Bo- 2", "could mean 2 or −2"),
        ("Table 1 - 34", 'write "Table 1: 34" or "Table 1: -34"'),
        ("Ann 34, Bo, Cy 50", '"Bo" has no score'),
        ("Ann 3, Bo", '"Bo" has no score'),
        ("Table 1 34", "put a colon"),
        ("Table 1 left: 34", "unclear"),
        ("Ann 3.5", "has no score"),
    ],
)
def test_what_is_unclear_is_refused(typed, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        typed_scores(typed)


@pytest.mark.parametrize(
    ("typed", "scores", "note"),
    [
        ("zoe o'neil 34", [34], ""),
        ("Zoë 34, Bo 34", [34, 34], ""),
        ("Zoë O'Neil 43", [34], "counts as in the saved game"),
        ("34 12", [12, 34], "is taken for a saved game's score"),
        ("34, Zoë 34", [34, 34], ""),
        ("Zoë Lee 34", [34, 34], ""),
        ("Table 1, 50\nTable 2, 60", [1, 2, 34, 50, 60], '"Table" has 2 scores'),
    ],
)
def test_a_learner_counts_once(typed, scores, note):
    game = Result("Zoë O_Neil", 34, ("take",))
    results, notes = merged(typed_scores(typed), [game, game])
    assert sorted(each.score for each in results) == scores
    assert [note in each for each in notes] == [True] * bool(note)
