"""A record is never played in silence without a rule that it asks for."""

import pytest

import tutor
from tutor.cli import main
from tutor.course.exercises.exercise_text import read_exercise, warnings_about
from tutor.engine import catalogue
from tutor.records.header import FORMAT

OPTIONS_OF_FORMAT = {
    1: {
        "No Thanks!": ["tactical", "open_counters"],
        "Last One": ["hand_size", "limit", "two_draws"],
    }
}
NEW_OPTIONS = [
    "jump in: yes",
    "cards removed: 12",
    "Stack-Twos: ON.",
    "decks: 2  # a big table",
    "house rules: sevens swap hands",
    "options: doubling",
    "rückwärts: yes",
    "decks： ２",
]


def saved(game, *lines):
    text = tutor.dumps(tutor.new_game(game, ["Ann", "Bo", "Cy"], seed=1))
    return text.replace("seed: 1\n", "\n".join(["seed: 1", *lines, ""]))


def test_a_new_option_comes_with_a_new_format():
    options = {
        game: sorted(each.name for each in catalogue.ruleset(game).options)
        for game in catalogue.names()
    }
    assert options == {game: sorted(names) for game, names in OPTIONS_OF_FORMAT[FORMAT].items()}


@pytest.mark.parametrize("game", catalogue.names())
def test_the_record_of_a_later_release_is_refused(game):
    later = saved(game, "jump in: yes").replace(f"format: {FORMAT}", f"format: {FORMAT + 1}")
    with pytest.raises(tutor.RecordError, match="upgrade card-tutor"):
        tutor.loads(later)


@pytest.mark.parametrize("game", catalogue.names())
@pytest.mark.parametrize("line", NEW_OPTIONS)
def test_what_may_be_an_option_is_named_each_time_that_the_record_is_opened(game, line):
    text = saved(game, line).replace("format: 1\n", "" if "：" in line else "format: 1\n")
    for _ in range(2):
        with pytest.warns(UserWarning, match="changes nothing"):
            text = tutor.dumps(tutor.loads(text))


@pytest.mark.filterwarnings("error")
def test_ordinary_lines_open_without_a_word():
    header = {"event": "Club night", "round": "3", "year": "2026", "result": "no winner"}
    text = saved("Last One", *(f"{key}: {value}" for key, value in header.items()))
    assert tutor.loads(text).record.header == header


def test_a_refused_move_points_to_the_option_that_may_have_allowed_it():
    text = "game: No Thanks!\nplayers: Ann, Bo, Cy\njump in: yes\ncard 31\nCy takes"
    with pytest.raises(tutor.RecordError, match='line 5.*line 3: "jump in: yes".*no such option'):
        tutor.loads(text)


def test_an_exercise_names_such_a_line_too():
    record = saved("No Thanks!", "jump in: yes")
    (warning,) = warnings_about(read_exercise(f"question: Take it.\naccept: take\n\n{record}"))
    assert "jump in: yes" in warning


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("command", ["export", "review"])
def test_a_command_that_plays_a_record_names_such_a_line(command, tmp_path, capsys):
    (path := tmp_path / "a.game").write_text(saved("No Thanks!", "jump in: yes"), encoding="utf-8")
    assert main([command, str(path), "-o", str(tmp_path / "out")]) == 0
    assert f'{path}: WARNING. line 5: "jump in: yes"' in capsys.readouterr().err
