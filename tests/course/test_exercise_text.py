import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.course.samples import NO_THANKS, last_one, make
from tutor import RecordError
from tutor.course.exercises.checking import check
from tutor.course.exercises.exercise_text import (
    LARGEST,
    read_exercise,
    warnings_about,
    write_exercise,
)

FIXTURES = Path(__file__).parents[1] / "fixtures/course"
TEXT = (FIXTURES / "format-1.exercise").read_text(encoding="utf-8")


def test_format_1_opens_for_ever():
    exercise = read_exercise(TEXT)
    assert check(exercise, ["play 5H", "play JOKER as 7H"]).feedback == "She draws seven."
    assert check(exercise, ["pass"]).feedback == "You draw four."
    assert not check(exercise, ["play JOKER as 5H"]).right
    assert read_exercise(write_exercise(exercise)) == exercise


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r").rstrip(),
        TEXT.replace("\n", " \n\n\t").replace(": ", " :\u00a0 "),
        unicodedata.normalize("NFD", TEXT),
        "My exercise\n" + TEXT.replace("goal:", "Goal:").replace("wrong", "WRONG"),
        TEXT.replace("lo.chain, ", "LO.CHAIN; "),
    ],
    ids=lambda _: "",
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read_exercise(saved) == read_exercise(TEXT)


@pytest.mark.parametrize(
    ("lines", "number", "reason"),
    [
        ("goal: score of You is at most 1", 2, "cannot be reached in 1 move"),
        ("goal: luck of You is 1", 2, "nothing that the tutor can work out"),
        ("goal: score of Di is 1", 2, "nobody here is called"),
        ("goal: taker is at most You", 2, "no number"),
        ("goal: taker is You | wrong take: No.", 3, "is not wrong"),
        ("goal: taker is You | moves: 99", 3, "1 to 8 moves"),
        ("goal: taker is You | you: Bo", 2, "must have the move"),
        ("goal: taker is You | reply: Di passes", 3, "a player's name"),
        ("goal: taker is You | predict: taker", 3, "one task"),
        ("goal: taker is You | then: You take", 3, "goes only with"),
        ("goal: taker is You | hnt: Look.", 3, 'did you mean "hint"'),
        ("goal: taker is You | rules: lo.ace", 3, "nt.series"),
        ("work out: score of You | answer: 5", 3, "this answer is wrong"),
        ("work out: score of You | choice: 1 | choice: 2", 3, "17, is no choice"),
        ("predict: taker | then: Bo takes", 3, "to decide"),
        ("pick: playable cards", 2, "no hand"),
        ("accept: fly", 2, "not a move"),
        ("choice: A | choice: B", 2, "which choice is right"),
        ("exercise format: 2 | novelty: yes", 2, "upgrade"),
    ],
)
def test_a_flaw_is_refused_with_its_line_and_reason(lines, number, reason):
    with pytest.raises(RecordError, match=reason) as refusal:
        make(lines)
    assert refusal.value.line == number


def test_an_impossible_position_is_refused_at_its_own_line():
    with pytest.raises(RecordError, match="only one 5♥") as refusal:
        make("pick: playable cards", last_one("5H 9C", bo="5H"))
    assert (refusal.value.line, refusal.value.text) == (7, "Bo holds 5H")


def test_a_huge_text_is_refused_with_the_limit():
    with pytest.raises(RecordError, match="1 MiB"):
        read_exercise(NO_THANKS + "#" * LARGEST)


def test_a_choice_needs_no_position_and_may_hold_a_colon():
    lines = "rules: nt.tie | choice: All: they share | choice: None | answer: None"
    exercise = make(f"{lines} | wrong All: they share: No: look.", "game: No Thanks!")
    assert check(exercise, 1).feedback == "No: look."
    assert read_exercise(write_exercise(exercise)) == exercise


def test_a_wrapped_line_is_joined_and_an_explanation_is_taken():
    text = (FIXTURES / "wrapped.exercise").read_text(encoding="utf-8")
    own, record = text.split("\n\n")
    header, position = record.split("position")
    for arranged in (text, f"{record}\n{own}", f"{header}{own}\nposition{position}"):
        exercise = read_exercise(arranged)
        assert exercise.question == "The 14 is on offer. Make your score as low as you can."
        assert exercise.praise == "The 14 joins everything."
        assert not exercise.notes


def test_every_kind_of_sentence_may_be_wrapped():
    lines = "rules: nt.tie | choice: A | b | choice: C | answer: A | b"
    lines += " | hint: | Look at it this way: d"
    exercise = make(f"{lines} | wrong C: e | (f) | right: g | h", "game: No Thanks!")
    assert (exercise.choices, exercise.hints) == (("A b", "C"), ("Look at it this way: d",))
    assert (exercise.mistakes[0].feedback, exercise.praise) == ("e (f)", "g h")


def test_a_move_with_a_slip_in_it_is_not_taken_for_part_of_a_hint():
    with pytest.raises(RecordError, match="pases"):
        make("predict: taker", f"{NO_THANKS}hint: Look.\nYou pases")


@pytest.mark.parametrize(
    ("task", "position"),
    [
        ("accept: take", NO_THANKS),
        ("rules: nt.tie|choice: A|choice: B|answer: A", "game: No Thanks!"),
    ],
)
def test_an_unknown_key_is_kept_and_named(task, position):
    plain = make(task.replace("|", " | "), position)
    exercise = make(f"{task.replace('|', ' | ')} | author: Me | solution: It fits.", position)
    (warning,) = warnings_about(read_exercise(write_exercise(exercise)))
    assert "solution: It fits." in warning
    assert exercise.id == plain.id
    assert "It fits" not in write_exercise(exercise.without_answers())


def test_2000_choices_are_refused_before_any_is_checked():
    choices = " | ".join(f"choice: {n} | wrong {n}: No." for n in range(2000))
    with pytest.raises(RecordError, match='at most 100 "choice" lines'):
        make(f"work out: score of You | {choices}")


LINES = [*TEXT.splitlines(), "then: Ann passes", "predict: winners", "choice: 1", "accept: pass"]


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.integers(0, 25), st.sampled_from(LINES), st.integers(0, 40)), max_size=3)
)
def test_a_mangled_text_is_an_exercise_or_a_record_error(changes):
    lines = TEXT.splitlines()
    for place, line, length in changes:
        lines[place] = line[:length]
    with suppress(RecordError):
        exercise = read_exercise("\n".join(lines))
        assert read_exercise(write_exercise(exercise)) == exercise
