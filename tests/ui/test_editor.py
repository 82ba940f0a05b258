from pathlib import Path
from random import Random

import pytest

import tutor
from tests.classroom.simulated import SUM
from tests.ui.driving import click, live_widgets, monkey, named, press, targets, text
from tutor.course.exercises.checking import check
from tutor.course.exercises.library import find

TITLE = "Title, which also names the file"
RIGHT_MOVES = "Right moves (Ctrl or ⌘ picks several)"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def editor():
    editor = tutor.exercise_editor()
    click(editor, "card 14", "card 13", "card 15")
    named(editor, RIGHT_MOVES).value = ("take",)
    named(editor, TITLE).value = "The gap"
    named(editor, "Question").value = "Take it?"
    return editor


def saved():
    return sorted(path.name for path in Path("my-exercises").iterdir())


def test_an_exercise_is_clicked_together_tried_and_saved(editor):
    assert named(editor, "A wrong answer").options == ("pass",)
    named(editor, "A wrong answer").value = "pass"
    named(editor, "Feedback for it").value = "It fills the gap."
    named(editor, "Hints, one a line, gentlest first").value = "Look.\n\nLook again."
    press(editor, "Try it")
    press(editor.guest, "No thanks!")
    assert "It fills the gap." in text(editor.guest)
    press(editor, "Save")
    exercise = find("my-exercises/The gap.exercise")
    assert exercise.hints == ("Look.", "Look again.")
    assert exercise.timeline().state.cards[0] == (13, 15)
    assert check(exercise, ["take"]).right


def test_saving_again_updates_the_file_but_never_another(editor):
    press(editor, "Save")
    named(editor, "Question").value = "Well?"
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]
    Path("my-exercises/The gap.exercise").write_text("somebody else's", encoding="utf-8")
    press(editor, "Save")
    assert saved() == ["The gap 2.exercise", "The gap.exercise"]
    assert find("my-exercises/The gap 2.exercise").question == "Well?"


def test_an_exercise_that_was_opened_is_saved_in_its_place(editor):
    press(editor, "Save")
    press(editor, "New exercise")
    named(editor, "Start from an exercise").value = str(Path("my-exercises/The gap.exercise"))
    named(editor, "Question").value = "Changed?"
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]
    assert find("my-exercises/The gap.exercise").question == "Changed?"


def test_an_impossible_position_is_not_saved_and_nothing_typed_is_lost(editor):
    named(editor, "Counters: You").value = 30
    named(editor, "Counters: Bo").value = 30
    press(editor, "Save")
    assert "The position has 60 counters, but this game has 33." in text(editor.verdict)
    assert not Path("my-exercises").exists()
    named(editor, "Game").value = "Last One"
    named(editor, "Game").value = "No Thanks!"
    again = tutor.exercise_editor()
    assert named(again, "Question").value == "Take it?"
    assert named(again, "Counters: Bo").value == 30
    press(again, "New exercise")
    assert named(again, "Question").value == ""
    press(again, "Undo")
    assert named(again, "Question").value == "Take it?"


def test_a_position_from_a_replay_keeps_the_words_and_its_history(editor):
    press(editor, "Take it from a game…")
    press(editor, "Use this position")
    assert "Open a game in the replay first" in text(editor)
    click(editor, next(name for _, name, _ in targets(editor) if "The long chain" in name))
    game = editor.guest.viewer.game
    press(editor, "Use this position")
    assert named(editor, "Question").value == "Take it?"
    assert [move for _, move in named(editor, RIGHT_MOVES).options] == game.legal_moves()
    assert editor.draft.position().entries


def test_a_source_does_not_cost_the_earlier_draft(editor, tutor_home):
    other = tutor.exercise_editor(tutor.new_game("Last One", ["Ann", "Bo"], seed=1))
    assert named(other, "Game").value == "Last One"
    press(other, "Undo")
    assert named(other, "Question").value == "Take it?"


def test_a_prediction_is_built_from_the_listed_moves(editor):
    named(editor, "The learner must").value = "predict"
    named(editor, "What to find").value = "next player"
    named(editor, "Add a move to it").value = "You pass"
    named(editor, "Add a move to it").value = "Bo take"
    assert "A right answer: Bo." in text(editor.verdict)


@pytest.mark.parametrize("seed", range(2))
def test_random_clicks_break_nothing_and_leak_nothing(seed):
    before = live_widgets()
    screen = tutor.exercise_editor("chain-answer" if seed else "series-join")
    monkey(screen, Random(seed), 80, skip=("Take it from a game…",))
    screen.close()
    assert live_widgets() == before


LONG = "You own the 13 and the 15, and the 14 is on offer. "


def test_an_untitled_exercise_never_replaces_another_that_starts_alike(editor):
    named(editor, TITLE).value = ""
    for ending in ("Is 1 counter enuogh?", "Is 1 counter enough?", "Is 2 counter enough?"):
        named(editor, "Question").value = LONG + ending
        press(editor, "Save")
    questions = {find(Path("my-exercises", name)).question for name in saved()}
    assert questions == {LONG + "Is 1 counter enough?", LONG + "Is 2 counter enough?"}
    click(editor, "Delete the earlier one")
    (name,) = saved()
    assert "Is 2" in find(Path("my-exercises", name)).question


@pytest.mark.parametrize("source", [None, "my-exercises/The gap.exercise"])
def test_a_correction_after_a_restart_makes_no_twin(editor, source):
    press(editor, "Save")
    again = tutor.exercise_editor(source)
    named(again, "Question").value = "Corrected?"
    press(again, "Save")
    assert saved() == ["The gap.exercise"]
    assert find("my-exercises/The gap.exercise").question == "Corrected?"


def test_undo_brings_back_a_draft_with_its_file(editor):
    press(editor, "Save")
    press(editor, "New exercise")
    press(editor, "Undo")
    named(editor, "Question").value = "Corrected?"
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]


def test_lines_with_unknown_keys_are_named_and_outlast_a_restart_and_a_save():
    tutor.exercise_editor(f"author: Jo\ndifficulty: hard{SUM}")
    editor = tutor.exercise_editor()
    assert '"difficulty: hard" starts with no key' in text(editor)
    press(editor, "Save")
    (path,) = Path("my-exercises").iterdir()
    assert find(path).notes == ("author: Jo", "difficulty: hard")


@pytest.mark.parametrize("question", ["Take it?", "And now?"])
def test_another_exercise_under_the_same_title_is_saved_beside_the_first(editor, question):
    press(editor, "Save")
    first = find("my-exercises/The gap.exercise")
    click(editor, "card 30")
    named(editor, "Question").value = question
    press(editor, "Save")
    press(editor, "Save")
    assert saved() == ["The gap 2.exercise", "The gap.exercise"]
    assert "The gap.exercise is kept too" in text(editor)
    assert find("my-exercises/The gap.exercise") == first
    assert find("my-exercises/The gap 2.exercise").position != first.position


def test_another_question_and_answer_on_one_position_is_another_exercise(editor):
    press(editor, "Save")
    named(editor, RIGHT_MOVES).value = ("pass",)
    named(editor, "Question").value = "Which move costs a counter?"
    press(editor, "Save")
    assert len(saved()) == 2
    named(editor, RIGHT_MOVES).value = ("take", "pass")  # only the answer is corrected
    press(editor, "Save")
    assert len(saved()) == 2


def test_another_multiple_choice_under_the_same_title_is_saved_beside_the_first():
    editor = tutor.exercise_editor(
        "title: Quiz\nrules: nt.goal\nquestion: Do points help?\nchoice: Yes\nchoice: No\n"
        "answer: No\ngame: No Thanks!"
    )
    press(editor, "Save")
    named(editor, "Question").value = "Can eight people play?"
    press(editor, "Save")
    assert saved() == ["Quiz 2.exercise", "Quiz.exercise"]
    assert named(editor, "The rule that it practises").options[0] == ("choose…", "")


def test_the_editor_says_which_rule_the_tutor_chose_and_saves_it(editor):
    assert "It practises the rule “Series”." in text(editor)
    press(editor, "Save")
    assert find("my-exercises/The gap.exercise").rules == ("nt.series",)


def test_the_same_sum_for_a_player_with_a_like_name_is_another_exercise():
    editor = tutor.exercise_editor(
        "title: Sum\nquestion: What does Ann score?\nwork out: score of Ann\ngame: No Thanks!\n"
        "players: You, Ann, Dan\nposition\nAnn owns 13\nDan owns 30\noffer 20\nYou to move"
    )
    press(editor, "Save")
    editor.draft.question, editor.draft.quantity = "What does Dan score?", "score of Dan"
    press(editor, "Save")
    assert saved() == ["Sum 2.exercise", "Sum.exercise"]
