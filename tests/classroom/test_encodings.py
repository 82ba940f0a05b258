"""A roster is read rightly, or its doubtful names are shown and another encoding can be chosen."""

import re
from random import Random

import pytest

from benchmarks._class_lists import LANGUAGES, class_list
from tests.classroom.test_gradebook import graded
from tutor import TutorError
from tutor.classroom.gradebooks.gradebook import fill_gradebook
from tutor.classroom.grading.grader import correct_roster, grade
from tutor.classroom.rosters import account
from tutor.classroom.rosters.encodings import ENCODINGS, decoded
from tutor.classroom.rosters.roster import Corrections, understand
from tutor.cli import main

POLISH = "Name;ID\r\nAnn Lee;1\r\nMichał Wąs;2\r\n".encode("cp1250")


def names(roster):
    return [each.name for each in roster.learners]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_in_every_language(encoding):
    for language in LANGUAGES:
        text = class_list(language, Random(1), 3)
        assert decoded(text.encode(encoding))[0] == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_misread_name_is_always_shown_as_a_guess(language):
    page, luck, right = LANGUAGES[language][0], Random(1), 0
    for size in (3, 8, 25) * 4:
        data = class_list(language, luck, size).encode(page)
        guessed = understand(data, "r.csv", (), Corrections(names=("A",)))
        chosen = understand(data, "r.csv", (), Corrections(names=("A",), encoding=page))
        if names(guessed) == names(chosen):
            right += 1
        else:
            assert "is a guess" in account.reading(guessed)
            assert account.names_to_check(guessed)[0] in account.reading(guessed)
    assert right >= 9 or page == "cp1250"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_on_offer_can_be_chosen_and_is_named(encoding):
    roster = understand("Name\nAnn".encode(encoding), "r.csv", (), Corrections(encoding=encoding))
    assert (names(roster), account.encoding(roster)) == (["Ann"], encoding)
    assert f"read as {ENCODINGS[encoding]}." in account.reading(roster)


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("Klingon", "no encoding"), ("hex", "no encoding"), ("UTF-8", 'not written in "UTF-8"')],
)
def test_an_encoding_that_cannot_be_right_is_refused(encoding, cause):
    with pytest.raises(TutorError, match=cause):
        understand(POLISH, "r.csv", (), Corrections(encoding=encoding))


def test_the_choice_is_remembered_with_the_other_corrections(tmp_path):
    results = graded(tmp_path, POLISH)
    correct_roster(results, Corrections(leave_out=("2",), encoding="cp1250"))
    again = grade(results.folder, results.roster, Corrections(names=("A",)))
    assert names(again.reading) == ["Michał Wąs"]


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251", "cp1252", "utf-8-sig", "utf-16"])
def test_a_gradebook_keeps_its_encoding_even_if_that_was_misread(tmp_path, encoding):
    name = {"cp1250": "Michał Wąs", "cp1251": "Анна Иванова"}.get(encoding, "Zoë Müller")
    text = f"Name;ID\r\nAnn Lee;1\r\n{name};2\r\n"
    data = fill_gradebook(graded(tmp_path, text.encode(encoding))).data
    assert data.startswith("Name;ID;".encode(encoding))
    assert f"\r\n{name};2;" in data.decode(encoding)


def test_the_command_shows_the_names_as_read_and_takes_an_encoding(tmp_path, capsys):
    results = graded(tmp_path, POLISH)
    command = ["grade", str(results.folder), "--roster", str(results.roster)]
    assert main(command) == 0
    said = capsys.readouterr().out
    assert re.search(r"read as Windows-125. \(.*\), which is a guess, and gives Micha. W.s\.", said)
    assert main([*command, "--encoding", "Windows-1250"]) == 0
    assert "Windows-1250 (Central European), which gives Michał Wąs." in capsys.readouterr().out
