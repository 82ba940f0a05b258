import json
import shutil
from functools import partial
from pathlib import Path

import pytest

import tutor
from tests import driving
from tests.classroom.simulated import SUM
from tests.driving import StandInDoor, click, control, labels, press, targets, text
from tutor.classroom.authoring.sources import draft_from
from tutor.course.exercises.checking import check
from tutor.course.exercises.library import find
from tutor.course.learner.store import home_store
from tutor.flows.editor.editing import MOST_UNDONE
from tutor.flows.editor.flow import ExerciseEditor
from tutor.flows.memory import Remembered

TITLE = "Title, which also names the file"
RIGHT_MOVES = "Right moves (Ctrl or ⌘ picks several)"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened(source=None):
    learner = home_store().chosen
    editor = Remembered(partial(ExerciseEditor, StandInDoor(), learner), learner.place("editor"))
    if source:
        editor.flow.start_from(*draft_from(source))
    return editor


def enter(editor, label, value, index=0):
    driving.enter(editor, label, value, index=index)
    editor.flow.door.settle()


@pytest.fixture
def editor():
    editor = opened()
    click(editor, "card 14", "card 13", "card 15")
    enter(editor, RIGHT_MOVES, "take")
    enter(editor, TITLE, "The gap")
    enter(editor, "Question", "Take it?")
    return editor


def saved():
    return sorted(path.name for path in Path("my-exercises").iterdir())


def test_an_exercise_is_clicked_together_tried_and_saved(editor):
    assert control(editor, "A wrong answer").options == (("pass", "pass"),)
    enter(editor, "A wrong answer", "pass")
    enter(editor, "Feedback for it", "It fills the gap.")
    enter(editor, "Hints, one a line, gentlest first", "Look.\n\nLook again.")
    press(editor, "Try it")
    press(editor, "No thanks!")
    assert "It fills the gap." in text(editor)
    press(editor, "Save")
    exercise = find("my-exercises/The gap.exercise")
    assert exercise.hints == ("Look.", "Look again.")
    assert exercise.timeline().state.cards[0] == (13, 15)
    assert check(exercise, ["take"]).right


def test_saving_again_updates_the_file_but_never_another(editor):
    press(editor, "Save")
    enter(editor, "Question", "Well?")
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]
    Path("my-exercises/The gap.exercise").write_text("somebody else's", encoding="utf-8")
    press(editor, "Save")
    assert saved() == ["The gap 2.exercise", "The gap.exercise"]
    assert find("my-exercises/The gap 2.exercise").question == "Well?"


def test_an_exercise_that_was_opened_is_saved_in_its_place(editor):
    press(editor, "Save")
    press(editor, "New exercise")
    enter(editor, "Start from an exercise", "my-exercises/The gap.exercise")
    enter(editor, "Question", "Changed?")
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]
    assert find("my-exercises/The gap.exercise").question == "Changed?"


def test_an_impossible_position_is_not_saved_and_nothing_typed_is_lost(editor):
    enter(editor, "Counters: You", 30)
    enter(editor, "Counters: Bo", 30)
    press(editor, "Save")
    assert "The position has 60 counters, but this game has 33." in text(editor)
    assert not Path("my-exercises").exists()
    enter(editor, "Game", "Last One")
    enter(editor, "Game", "No Thanks!")
    again = opened()
    assert control(again, "Question").value == "Take it?"
    assert control(again, "Counters: Bo").value == "30"
    press(again, "New exercise")
    assert control(again, "Question").value == ""
    press(again, "Undo")
    assert control(again, "Question").value == "Take it?"


def test_a_position_from_a_replay_keeps_the_words_and_its_history(editor):
    press(editor, "Take it from a game…")
    for wanted in ("Last One", "The long chain"):
        names = (name for part in editor.frame().walk() for name, _, _ in targets(part))
        click(editor, next(name for name in names if wanted in name))
    press(editor, "Use this position")
    assert control(editor, "Question").value == "Take it?"
    position = editor.flow.draft.position()
    assert position.entries
    moves = tutor.loads(tutor.dumps(position)).legal_moves()
    assert [move for move, _ in control(editor, RIGHT_MOVES).options] == moves


def test_a_position_can_come_from_a_finished_game(editor):
    played = tutor.load(tutor.examples("No Thanks!")[0])
    home_store().chosen.games.keep(played)
    press(editor, "Take it from a game…")
    names = (name for part in editor.frame().walk() for name, _, _ in targets(part))
    click(editor, next(name for name in names if "Today" in name))
    press(editor, "Next")
    press(editor, "Use this position")
    assert list(editor.flow.draft.position().setup.players) == list(played.players)


def test_a_source_does_not_cost_the_earlier_draft(editor, tutor_home):
    other = opened(tutor.new_game("Last One", ["Ann", "Bo"], seed=1))
    assert control(other, "Game").value == "Last One"
    press(other, "Undo")
    assert control(other, "Question").value == "Take it?"


def test_a_prediction_is_built_from_the_listed_moves(editor):
    enter(editor, "The learner must", "predict")
    enter(editor, "What to find", "next player")
    enter(editor, "Add a move to it", "You pass")
    enter(editor, "Add a move to it", "Bo take")
    assert "A right answer: Bo." in text(editor)


LONG = "You own the 13 and the 15, and the 14 is on offer. "


def test_an_untitled_exercise_never_replaces_another_that_starts_alike(editor):
    enter(editor, TITLE, "")
    for ending in ("Is 1 counter enuogh?", "Is 1 counter enough?", "Is 2 counter enough?"):
        enter(editor, "Question", LONG + ending)
        press(editor, "Save")
    questions = {find(Path("my-exercises", name)).question for name in saved()}
    assert questions == {LONG + "Is 1 counter enough?", LONG + "Is 2 counter enough?"}
    click(editor, "Delete the earlier one")
    (name,) = saved()
    assert "Is 2" in find(Path("my-exercises", name)).question


@pytest.mark.parametrize("source", [None, "my-exercises/The gap.exercise"])
def test_a_correction_after_a_restart_makes_no_twin(editor, source):
    press(editor, "Save")
    again = opened(source)
    enter(again, "Question", "Corrected?")
    press(again, "Save")
    assert saved() == ["The gap.exercise"]
    assert find("my-exercises/The gap.exercise").question == "Corrected?"


def test_undo_brings_back_a_draft_with_its_file(editor):
    press(editor, "Save")
    press(editor, "New exercise")
    press(editor, "Undo")
    enter(editor, "Question", "Corrected?")
    press(editor, "Save")
    assert saved() == ["The gap.exercise"]


def test_lines_with_unknown_keys_are_named_and_outlast_a_restart_and_a_save():
    opened(f"author: Jo\ndifficulty: hard{SUM}")
    editor = opened()
    assert '"difficulty: hard" starts with no key' in text(editor)
    press(editor, "Save")
    (path,) = Path("my-exercises").iterdir()
    assert find(path).notes == ("author: Jo", "difficulty: hard")


@pytest.mark.parametrize("question", ["Take it?", "And now?"])
def test_another_exercise_under_the_same_title_is_saved_beside_the_first(editor, question):
    press(editor, "Save")
    first = find("my-exercises/The gap.exercise")
    click(editor, "card 30")
    enter(editor, "Question", question)
    press(editor, "Save")
    press(editor, "Save")
    assert saved() == ["The gap 2.exercise", "The gap.exercise"]
    assert "The gap.exercise is kept too" in text(editor)
    assert find("my-exercises/The gap.exercise") == first
    assert find("my-exercises/The gap 2.exercise").position != first.position


def test_another_question_and_answer_on_one_position_is_another_exercise(editor):
    press(editor, "Save")
    enter(editor, RIGHT_MOVES, "pass")
    enter(editor, "Question", "Which move costs a counter?")
    press(editor, "Save")
    assert len(saved()) == 2
    enter(editor, RIGHT_MOVES, "take\npass")  # only the answer is corrected
    press(editor, "Save")
    assert len(saved()) == 2


def test_another_multiple_choice_under_the_same_title_is_saved_beside_the_first():
    editor = opened(
        "title: Quiz\nrules: nt.goal\nquestion: Do points help?\nchoice: Yes\nchoice: No\n"
        "answer: No\ngame: No Thanks!"
    )
    press(editor, "Save")
    enter(editor, "Question", "Can eight people play?")
    press(editor, "Save")
    assert saved() == ["Quiz 2.exercise", "Quiz.exercise"]
    assert control(editor, "The rule that it practises").options[0] == ("", "choose…")


def test_the_editor_says_which_rule_the_tutor_chose_and_saves_it(editor):
    assert "It practises the rule “Series”." in text(editor)
    press(editor, "Save")
    assert find("my-exercises/The gap.exercise").rules == ("nt.series",)


def test_the_same_sum_for_a_player_with_a_like_name_is_another_exercise():
    editor = opened(
        "title: Sum\nquestion: What does Ann score?\nwork out: score of Ann\ngame: No Thanks!\n"
        "players: You, Ann, Dan\nposition\nAnn owns 13\nDan owns 30\noffer 20\nYou to move"
    )
    press(editor, "Save")
    enter(editor, "Question", "What does Dan score?")
    enter(editor, "What to find", "score of Dan")
    press(editor, "Save")
    assert saved() == ["Sum 2.exercise", "Sum.exercise"]


def test_undo_outlasts_a_reload_takes_back_a_field_at_a_time_and_is_bounded(editor):
    for typed in ("W", "We", "Well?"):
        enter(editor, "Question", typed)
    click(editor, "card 30")
    again = opened()
    press(again, "Undo")
    assert "take back the card 30" not in driving.markup(again)
    assert control(again, "Question").value == "Well?"
    press(again, "Undo")
    assert (control(again, "Question").value, control(again, TITLE).value) == ("", "The gap")
    for number in range(MOST_UNDONE + 5):
        driving.enter(again, (TITLE, "Question")[number % 2], number)
    assert len(again.flow.editing.steps) == MOST_UNDONE


def test_a_cell_that_is_run_again_keeps_the_work_on_its_source():
    enter(opened("series-join"), "Question", "Mine?")
    assert control(opened("series-join"), "Question").value == "Mine?"
    other = opened("series-gap")
    assert control(other, "Question").value != "Mine?"
    press(other, "Undo")
    assert control(other, "Question").value == "Mine?"


def test_retyping_a_name_costs_no_cards_and_a_slip_is_kept_but_never_saved():
    editor = opened("chain-answer")
    names, cards = "Players, with commas between", editor.flow.draft.layout.text()
    players = control(editor, names).value
    for typed in (players.rpartition(",")[0], "You, you"):
        enter(editor, names, typed)
    again = opened()
    assert control(again, names).value == "You, you"
    press(again, "Save")
    assert "Not saved, but your draft is kept. Two players are called" in text(again)
    enter(again, names, players)
    assert again.flow.draft.layout.text() == cards


def test_typing_changes_no_stamp_even_while_the_exercise_is_on_trial(editor):
    press(editor, "Try it")
    stamp = editor.stamp()
    enter(editor, "Question", "Take it now?")
    assert editor.stamp() == stamp
    assert "No thanks!" not in labels(editor)


def test_a_goal_is_written_in_rows_with_suggestions(editor):
    enter(editor, "The learner must", "goal")
    enter(editor, "Goal", "score of You")
    assert control(editor, "Value").options
    enter(editor, "Comparison", "is")
    enter(editor, "Value", "2")
    assert "A right answer: Take." in text(editor)
    enter(editor, "Moves allowed", "one")
    assert "“Moves allowed” must be a whole number" in text(editor)
    assert labels(editor).count("Goal") == 2


def test_a_released_draft_opens_and_so_does_one_that_was_set_aside(tutor_home):
    fixtures = Path(__file__).parents[1] / "fixtures"
    shutil.copytree(fixtures / "homes/a879be9", tutor_home, dirs_exist_ok=True)
    released = json.loads((tutor_home / "editor/draft.json").read_text(encoding="utf-8"))
    other = {"draft": (fixtures / "editor/draft-1.json").read_text(encoding="utf-8"), "file": ""}
    home_store().nobody.place("editor", " earlier 1").put(other)
    tutor.exercise_editor().close()
    assert home_store().chosen.unclaimed("editor") == []
    editor = opened()
    assert json.loads(editor.flow.draft.dumps()) == released
    enter(editor, "Start from an exercise", "A draft that was set aside (earlier 1)")
    assert control(editor, "Question").value == json.loads(other["draft"])["question"]


def test_the_public_function_starts_from_its_source():
    screen = tutor.exercise_editor("series-join")
    assert screen.flow.draft.question == find("series-join").question
    screen.close()


@pytest.mark.parametrize(
    ("screen", "label"),
    [
        (tutor.exercise_editor, "Take it from a game…"),
        (tutor.projector, "Pick a position, or upload…"),
    ],
)
def test_the_picker_lists_the_chosen_learners_finished_games(screen, label):
    def choices():
        shown = screen()
        if label in labels(shown.flow):
            press(shown.flow, label)
        return len([each for part in shown.flow.frame().walk() for each in targets(part)])

    store, before = home_store(), choices()
    store.chosen.games.keep(tutor.load(tutor.examples("No Thanks!")[0]))
    assert choices() > before
    store.choose(store.named("Bo"))
    assert choices() == before


def test_an_unknown_option_of_the_source_is_told():
    editor = opened("game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: 1\njump in: yes\n")
    assert "jump in" in editor.flow.door.said


def test_choices_that_are_numbers_are_not_taken_for_their_places(tmp_path):
    choices = "choice: 3\nchoice: 1\nchoice: 2\nanswer: 1\nwrong 2: Too many.\n"
    rule = find("series-join").rules[0]
    press(opened(f"question: How many?\nrules: {rule}\n{choices}\ngame: No Thanks!\n"), "Save")
    saved = find(next(tmp_path.glob("my-exercises/*.exercise")))
    assert (saved.answer, saved.mistakes) == (2, ((3, "Too many."),))
    stage = tutor.projector(saved).flow
    driving.enter(stage, "Hands for 1", 5)
    press(stage, "Next")
    assert "“1” is right." in text(stage)
