import re

import pytest

import tutor
from tests.lessons.reading import NOTEBOOKS
from tests.ui.course.driving import press, source, type_in, words
from tutor.course.exercises.library import find
from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.course.progress.rating import PuzzleResult
from tutor.course.progress.store import Store
from tutor.engine import catalogue


@pytest.fixture(autouse=True)
def in_the_learners_folder(monkeypatch):
    monkeypatch.chdir(NOTEBOOKS)


def links(screen):
    """Each link's accessible name and address."""
    found = re.findall(
        r'<a [^>]*href="([^"]*)"(?: aria-label="([^"]*)")?>(.*?)</a>', source(screen)
    )
    return [(label or text, address) for address, label, text in found]


def stars(screen, lesson):
    return re.search(f">{lesson}</a>.*?<b>(★*)</b>", source(screen))[1].count("★")


def work_through(lesson, result="right"):
    for name in lesson.exercises:
        Store().add_attempt(find(name), result)


def test_a_newcomer_is_offered_both_first_games_and_every_notebook_is_linked(tutor_home):
    found = links(tutor.home())
    assert found[0] == ("Your first game of No Thanks!", "no-thanks/01-first-game.ipynb")
    assert ("Your first round of Last One", "last-one/01-first-game.ipynb") in found
    assert [address for name, address in found if name == "Continue"] == [found[0][1]]
    folders = [NOTEBOOKS, NOTEBOOKS / "no-thanks", NOTEBOOKS / "last-one"]
    shipped = {p.relative_to(NOTEBOOKS).as_posix() for f in folders for p in f.glob("*.ipynb")}
    assert shipped - {address for _, address in found} == {"00-start-here.ipynb"}
    assert not list(tutor_home.iterdir())


def test_the_one_continue_leads_on_from_what_was_done_last():
    def onward():
        found = links(tutor.home())
        assert [name for name, _ in found].count("Your first game of No Thanks!") == 1
        (address,) = [address for name, address in found if name == "Continue"]
        return address

    Store().bookmarks.finish_first_game("No Thanks!")
    assert onward() == "no-thanks/02-set-up.ipynb"
    Store().add_attempt(find("three-add"), "wrong")
    assert onward() == "last-one/05-threes.ipynb"
    work_through(lessons("Last One")[3])
    assert onward() == "last-one/06-attack.ipynb"


def test_continue_leads_back_to_a_first_game_that_is_half_played():
    guided = tutor.first_game("No Thanks!")
    assert stars(tutor.home(), "First game") == 0
    Store().add_attempt(find("three-add"), "wrong")
    press(guided, "No thanks!")
    assert stars(tutor.home(), "First game") == 1
    assert ("Continue", "no-thanks/01-first-game.ipynb") in links(tutor.home())


def test_it_tells_of_an_unfinished_game_and_of_the_puzzle_rating():
    press(tutor.play(tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=7)), "Take")
    Store().add_puzzle_result(PuzzleResult("Last One", "a", "call", 900, solved=False))
    assert "You have 1 unfinished game." in words(tutor.home())
    assert "Your Last One rating is 852." in words(tutor.home())


def test_stars_say_how_well_a_lesson_is_done():
    series = lessons("No Thanks!")[3]
    Store().add_attempt(find("series-gap"), "shown")
    assert stars(tutor.home(), "Series") == 0
    assert "1 question to look at again" in words(tutor.home())
    Store().add_attempt(find("series-join"), "right")
    assert stars(tutor.home(), "Series") == 1
    work_through(series, "helped")
    assert stars(tutor.home(), "Series") == 2
    work_through(series)
    assert stars(tutor.home(), "Series") == 3


def test_it_follows_the_learner_and_a_name_stays_text():
    Store().bookmarks.finish_first_game("Last One")
    home = tutor.home()
    assert stars(home, "First round") == 3
    type_in(home, "<i>Zoë")
    press(home, "Add learner")
    assert "Hello, <i>Zoë!" in words(home)
    assert "<i>Z" not in source(home)
    assert stars(home, "First round") == 0


def test_with_everything_done_it_leads_to_play():
    for game in catalogue.names():
        Store().bookmarks.finish_first_game(game)
        Store().add_sitting(game, 9, 10, [])
        for lesson in (*lessons(game), *syllabus_of(game).PLAYING_WELL):
            work_through(lesson)
            for name in lesson.guesses:
                Store().bookmarks.set(f"guess: {name}", "any")
    assert ("Continue", "free-play.ipynb") in links(tutor.home())


def test_away_from_the_notebooks_it_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = tutor.home()
    assert not links(home)
    assert "not in this folder" in words(home)
