"""What phones and other keyboards add to records, exercises, moves and numbers changes nothing."""

import re

import pytest

import tutor
from tests.records.samples import played
from tutor.course.exercises.answers import answer_text
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.engine.keyboards import plain
from tutor.engine.numbers import read_number


def swapping(usual, typed):
    return lambda text: text.translate(str.maketrans(usual, typed))


def wide(text):
    return "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char for char in text)


KEYBOARDS = {
    "zero-width spaces": lambda text: re.sub(r"\b", "\u200b", text),
    "direction marks": lambda text: f"\u200f{text}\u200e",
    "isolates": lambda text: re.sub(r"\w+", "\u2068\\g<0>\u2069", text),
    "soft hyphens": lambda text: re.sub("(?<=[a-z])(?=[a-z])", "\u00ad", text),
    "no-break spaces": swapping(" ", "\u00a0"),
    "full-width marks": swapping(" :,()#!?.-", "\u3000：，（）＃！？．－"),
    "Japanese marks": swapping(",.", "、。"),
    "Arabic": swapping("0123456789,?", "٠١٢٣٤٥٦٧٨٩،؟"),
    "Devanagari": swapping("0123456789", "०१२३४५६७८९"),
    "full-width digits": swapping("0123456789", "０１２３４５６７８９"),
    "minus signs": swapping("-", "−"),
    "emoji suits": lambda text: re.sub(r"(?<=\d)H\b", "♥\ufe0f", text),
    "text suits": lambda text: re.sub(r"(?<=\d)S\b", "♠\ufe0e", text),
    "capitals": lambda text: text[:1].upper() + text[1:],
}
keyboards = pytest.mark.parametrize("keyboard", KEYBOARDS.values(), ids=KEYBOARDS)
PROSE = "Why not？ “It’s ٣ — \u200f５♥\ufe0f”（ok）：yes"


def typed(text, keyboard):
    return "\n".join(map(keyboard, text.split("\n")))


@keyboards
@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_a_record_reads_the_same(name, stored, keyboard):
    clean = tutor.dumps(played(name, 60))
    text = clean if stored else clean.replace("format: 1\n", "")
    found = tutor.dumps(tutor.loads(typed(text, keyboard)))
    # A record with a format line keeps its names exactly.
    assert (found.replace("\u200b", "").replace("\u200e", "") if stored else found) == clean


ANNOTATED = """game: No Thanks!
players: Ann, Bo, Cy.
seed: -4
title: {}
# {}
position
Ann owns 13, 15
offer 14 with 2 counters
Ann to move
ask: {}
1. Ann passes ?! # {}
( Ann takes ! )
"""


@pytest.mark.parametrize("keyboard", [*KEYBOARDS.values(), wide], ids=[*KEYBOARDS, "wide"])
def test_annotations_read_the_same_and_prose_stays_as_it_was_written(keyboard):
    parts = re.split(r"({}|\n|Ann|Bo|Cy)", ANNOTATED)
    parts[::2] = map(keyboard, parts[::2])
    found = tutor.dumps(tutor.loads("".join(parts).replace("{}", PROSE)))
    assert found.count(PROSE) == 4
    assert plain(found) == plain(tutor.dumps(tutor.loads(ANNOTATED.replace("{}", PROSE))))


@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Ann\u200b", "\u200bAnn"],
        ["O'Neil", "O’Neil", "Cy"],
        ["Bo 2", "Bo ٢", "Ｂｏ 2"],
        ["李（大）", "＃1：Bo", "Cy，Di！"],
    ],
)
def test_names_that_look_alike_or_like_notation_keep_their_own_moves(names, stored):
    game = tutor.new_game("No Thanks!", names, seed=3)
    for move in ["pass", "take", "pass", "take", "pass", "take"]:
        game.play(move)
    text = tutor.dumps(game)
    assert tutor.dumps(tutor.loads(text if stored else text.replace("format: 1\n", ""))) == text


def test_a_position_gives_each_of_two_names_that_look_alike_its_own_cards():
    game = tutor.loads(
        "game: No Thanks!\nplayers: O'Neil, O’Neil, Cy\nposition\nO’Neil owns ９\nO'Neil owns 5\n"
        "offer 20\nCy to move"
    )
    assert list(game.scores.values()) == [5 - 11, 9 - 11, -11]


def test_a_title_above_the_header_may_have_a_wide_colon():
    record = tutor.loads("第一局：开始\ngame：No Thanks!\nplayers：安、波、西").record
    assert (record.heading, record.setup.players) == ("第一局：开始", ("安", "波", "西"))


@keyboards
def test_the_courses_exercises_read_the_same(keyboard):
    for exercise in tutor.exercises()[::3]:
        lines = []
        for line in write_exercise(exercise).replace("\nformat: 1", "").split("\n"):
            key, colon, value = line.partition(": ")
            is_prose = re.match("id|title|question|hint|right|wrong|choice", key)
            lines.append(keyboard(key + ":") + value if colon and is_prose else keyboard(line))
        found = read_exercise("\n".join(lines))
        assert (found.position, found.rules, found.kind) == (
            exercise.position,
            exercise.rules,
            exercise.kind,
        )
        assert check(found, solution(found)).right
        assert plain(answer_text(found, solution(found))) == plain(
            answer_text(exercise, solution(exercise))
        )
        assert (len(found.hints), len(found.mistakes)) == (
            len(exercise.hints),
            len(exercise.mistakes),
        )


def test_an_exercises_prose_stays_as_it_was_written():
    exercise = read_exercise(
        f"question：{PROSE}\n注意：two lines\naccept：Ｔａｋｅ。\nwrong pass：{PROSE}\n"
        "game：No Thanks!\nplayers：You，Bo，Cy\ncard ３３"
    )
    assert exercise.question == f"{PROSE} 注意：two lines"
    assert (exercise.accepted, exercise.mistakes) == (("take",), (("pass", PROSE),))


@pytest.mark.parametrize("keyboard", [*KEYBOARDS.values(), wide], ids=[*KEYBOARDS, "wide"])
def test_moves_and_numbers_read_the_same(keyboard):
    assert [read_number(keyboard(text)) for text in ("120", "-7.", "- 35 ")] == [120, -7, -35]
    game = tutor.loads(
        "game: Last One\nplayers: Ann, Bo\nposition\nAnn holds 4H 9S\nBo holds 2C\npile 9H\n"
        "Ann to move"
    )
    game.play(keyboard("play 4H, last one."))
    assert "Ann plays 4H last one" in tutor.dumps(game)
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=1)
    game.play(keyboard("no thanks!"))
    game.play(keyboard("Bo passes."))
    assert game.to_move == "Cy"


@pytest.mark.parametrize(
    "text", ["3²", "½", "①", "1…2", "1 2", "1\u00a02", "１．５", "١٫٥", "7-", "\u200b"]
)
def test_what_is_no_whole_number_is_never_read_as_one(text):
    with pytest.raises(tutor.TutorError, match="should be a whole number"):
        read_number(text)
