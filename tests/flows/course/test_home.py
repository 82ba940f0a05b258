import re
import time

import pytest

import tutor
from tests.driving import StandInDoor, enter, labels, markup, press, text
from tests.lessons.reading import NOTEBOOKS
from tutor.course.exercises.library import find
from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.course.progress.rating import PuzzleResult
from tutor.engine import catalogue
from tutor.flows.course.home import Home


def home(learner):
    return Home(StandInDoor(), learner)


def finish_first_game(learner, game):
    learner.place("milestone", f"first game: {game}").put({"reached": True})


def links(screen):
    """Each link's accessible name and address."""
    found = re.findall(
        r'<a [^>]*href="([^"]*)"(?: aria-label="([^"]*)")?>(.*?)</a>', markup(screen)
    )
    return [(label or text, address) for address, label, text in found]


def stars(screen, lesson):
    return re.search(f">{lesson}</a>.*?<b>(★*)</b>", markup(screen))[1].count("★")


def work_through(learner, lesson, result="right"):
    for name in lesson.exercises:
        learner.add_attempt(find(name), result)


def test_a_newcomer_is_offered_both_first_games_and_every_notebook_is_linked(learner, tutor_home):
    found = links(home(learner))
    assert found[0] == ("Your first game of No Thanks!", "no-thanks/01-first-game.ipynb")
    assert ("Your first round of Last One", "last-one/01-first-game.ipynb") in found
    assert [address for name, address in found if name == "Continue"] == [found[0][1]]
    folders = [NOTEBOOKS, NOTEBOOKS / "no-thanks", NOTEBOOKS / "last-one"]
    shipped = {p.relative_to(NOTEBOOKS).as_posix() for f in folders for p in f.glob("*.ipynb")}
    assert shipped - {address for _, address in found} == {"00-start-here.ipynb"}
    assert not list(tutor_home.iterdir())


def test_the_one_continue_leads_on_from_what_was_done_last(learner):
    def onward():
        found = links(home(learner))
        assert [name for name, _ in found].count("Your first game of No Thanks!") == 1
        (address,) = [address for name, address in found if name == "Continue"]
        return address

    finish_first_game(learner, "No Thanks!")
    assert onward() == "no-thanks/02-set-up.ipynb"
    learner.add_attempt(find("three-add"), "wrong")
    assert onward() == "last-one/05-threes.ipynb"
    work_through(learner, lessons("Last One")[3])
    assert onward() == "last-one/06-attack.ipynb"


def test_continue_leads_back_to_a_first_game_that_is_half_played(learner):
    guided = tutor.first_game("No Thanks!")
    assert stars(home(learner), "First game") == 0
    learner.add_attempt(find("three-add"), "wrong")
    press(guided.flow, "No thanks!")
    assert stars(home(learner), "First game") == 1
    assert ("Continue", "no-thanks/01-first-game.ipynb") in links(home(learner))


def test_it_tells_of_an_unfinished_game_and_of_the_puzzle_rating(learner):
    press(tutor.play(tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=7)).flow, "Take")
    learner.add_puzzle_result(PuzzleResult("Last One", "a", "call", 900, solved=False))
    assert "You have 1 unfinished game." in text(home(learner))
    assert "Your Last One rating is 852." in text(home(learner))


def test_a_game_that_is_over_or_not_begun_is_not_called_unfinished(learner):
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=7)
    table = tutor.play(game).flow
    while "Take" in labels(table):
        press(table, "Take")
    assert learner.places("game")
    assert "unfinished" not in text(home(learner))


def test_stars_say_how_well_a_lesson_is_done(learner, monkeypatch):
    series = lessons("No Thanks!")[3]
    learner.add_attempt(find("series-gap"), "shown")
    assert stars(home(learner), "Series") == 0
    assert "1 question to look at again" in text(home(learner))
    learner.add_attempt(find("series-join"), "right")
    assert stars(home(learner), "Series") == 1
    work_through(learner, series, "helped")
    assert stars(home(learner), "Series") == 2
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    work_through(learner, series)
    assert stars(home(learner), "Series") == 3


def test_it_counts_rules_on_the_way_too_and_never_begins_with_a_nought(learner):
    finish_first_game(learner, "No Thanks!")
    assert "13 rules to master" in text(home(learner))
    learner.add_attempt(find("series-join"), "right", rules=["nt.series", "nt.take"])
    assert "2 of 13 rules on the way" in text(home(learner))
    learner.add_attempt(find("series-gap"), "right", rules=["nt.series"])
    assert "1 of 13 rules mastered, and 1 on the way" in text(home(learner))


def test_a_name_stays_text(store):
    page = home(store.named("<i>Zoë"))
    assert "Hello, <i>Zoë" in text(page)
    assert "<i>Z" not in markup(page)


def test_with_everything_done_it_leads_to_play(learner):
    for game in catalogue.names():
        finish_first_game(learner, game)
        learner.add_sitting(game, 9, 10, [])
        for lesson in (*lessons(game), *syllabus_of(game).PLAYING_WELL):
            work_through(learner, lesson)
            for name in lesson.guesses:
                learner.place("guess", name).put({"guessed": 0})
    assert ("Continue", "free-play.ipynb") in links(home(learner))


def test_away_from_the_notebooks_it_says_so(learner):
    (door := StandInDoor()).address = lambda _notebook: None
    assert not links(Home(door, learner))
    assert "not in this folder" in door.said


def test_a_learner_is_renamed_with_all_that_is_theirs(store, learner):
    store.named("Bo")
    finish_first_game(learner, "Last One")
    page = Home(StandInDoor(), learner, store)
    press(page, "Rename")
    for name, cause in (" ", "type a name"), ("bo", "already"):
        enter(page, "New name", name)
        with pytest.raises(tutor.TutorError, match=cause):
            press(page, "Save name")
    enter(page, "New name", "Ann")
    press(page, "Save name")
    assert (store.chosen.id, store.chosen.name) == (learner.id, "Ann")
    assert stars(home(store.chosen), "First round") == 3
    enter(page, "Learner", "Bo")
    assert store.chosen.name == "Bo"
