import json
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import fmean

import pytest

import tutor
from tests.games.no_thanks.thresholds import threshold_player
from tutor.classroom.assignments.builder import DrillTask, Item, build
from tutor.classroom.authoring.worksheets import Worksheet
from tutor.classroom.projector.slides import described
from tutor.coach.coaching import reasons_of
from tutor.coach.themes import themes_of
from tutor.course import question_bank
from tutor.course.drills import Dice
from tutor.course.exercises.answers import look_of
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.training import hunting
from tutor.course.training.choosing import choose, puzzle_exercises
from tutor.course.training.dilemmas import checked_topic, dilemma_named, dilemmas, themes
from tutor.course.training.kept import read_kept
from tutor.course.training.puzzles import (
    on_theme,
    read_puzzle,
    readable,
    stock,
    stock_file,
    write_puzzle,
)
from tutor.engine import catalogue
from tutor.engine.timeline import Timeline
from tutor.engine.words import sentence
from tutor.games.last_one.careful import is_wild
from tutor.records import read

FIXTURES = Path(__file__).parents[1] / "fixtures/course"
THEMES = [(game, theme) for game in catalogue.names() for theme in themes(game)]
view_at = cache(hunting.view_at)


def by_preference(liking):
    """A Last One rule that chooses among the cards, and is given the best naming for free."""

    def solves(puzzle):
        moves = view_at(puzzle.position).moves
        chosen = max(moves, key=lambda move: liking(move.card) if move.card else -100)
        return any(move.card == chosen.card for move in moves if move in puzzle.accepted)

    return solves


def by_move(player):
    return lambda puzzle: player(view_at(puzzle.position)) in puzzle.accepted


def take_if(test):
    return by_move(lambda view: "take" if test(view) else "pass")


RULES_OF_THUMB = {
    "No Thanks!": {
        "always take": take_if(lambda view: True),
        "never take": take_if(lambda view: False),
        **{f"pay up to {n}": by_move(threshold_player(n)) for n in range(-12, 24, 3)},
        **{f"take {n} counters": take_if(lambda view, n=n: view.pot >= n) for n in range(2, 14, 2)},
        **{f"take below {n}": take_if(lambda view, n=n: view.offered < n) for n in (12, 18, 24)},
    },
    "Last One": {
        "play the wild card": by_preference(is_wild),
        "keep the wild card": by_preference(lambda card: not is_wild(card)),
        "play the dearest": by_preference(lambda card: card.value),
        "play the cheapest": by_preference(lambda card: -card.value),
        "play the special card": by_preference(lambda card: card.rank in (1, 2, 3, 4, 8, 11)),
        "never play": by_preference(lambda card: -200),
    },
}
# In these the card is plain to see, and the question is what to say with it, or if it fits at all.
NOT_ABOUT_WHICH_CARD = ("misnames-wild-cards", "forgets-the-call", "misplays-cards")


@pytest.mark.parametrize("game", catalogue.names())
def test_every_theme_of_the_coach_has_puzzles(game):
    assert set(themes_of(game)) <= set(themes(game))
    assert all(len(on_theme(stock(game), game, theme)) >= 24 for theme in themes(game))
    assert len({each.id for each in stock(game)}) == len(stock(game))


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_each_puzzle_has_a_look_alike_with_the_opposite_answer(game, theme):
    (dilemma,) = dilemmas(game, theme)
    balance = Counter()
    for puzzle in on_theme(stock(game), game, theme):
        view = view_at(puzzle.position)
        (best,) = (move for move in view.moves if move == puzzle.accepted[0])
        assert dilemma.does(view, best) is puzzle.does
        balance[dilemma.looks(view)] += 1 if puzzle.does else -1
    assert None not in balance
    assert not any(balance.values())


@pytest.mark.parametrize(("game", "theme"), [t for t in THEMES if t[1] not in NOT_ABOUT_WHICH_CARD])
def test_no_rule_of_thumb_solves_a_theme(game, theme):
    puzzles = on_theme(stock(game), game, theme)
    solved = {name: fmean(map(rule, puzzles)) for name, rule in RULES_OF_THUMB[game].items()}
    assert {name: share for name, share in solved.items() if share > 0.75} == {}


def test_the_rating_picks_the_difficulty_and_says_nothing_of_the_answer():
    puzzles, means = on_theme(stock("No Thanks!"), "No Thanks!", "misses-a-lap"), []
    for rated in (600, 1100, 1600):
        chosen = [choose(puzzles, "misses-a-lap", rated, Dice(str(seed))) for seed in range(200)]
        assert 0.5 < fmean(each.accepted == ("pass",) for each in chosen) < 0.7
        means.append(fmean(each.difficulty for each in chosen))
    assert means[0] + 100 < means[1] < means[2] - 100


@pytest.mark.parametrize("game", catalogue.names())
def test_a_puzzle_is_an_ordinary_exercise_that_says_why(game):
    for puzzle in stock(game)[::7]:
        exercise = puzzle.exercise()
        assert read_exercise(write_exercise(exercise)) == exercise == read_kept(exercise.facts)
        assert look_of(exercise).scores
        for move in view_at(puzzle.position).moves[-4:]:
            verdict = check(exercise, [move])
            assert verdict.right == (move in puzzle.accepted)
            assert verdict.feedback.startswith(puzzle.why)


@pytest.mark.parametrize("game", catalogue.names())
def test_the_stock_is_what_the_present_coach_finds(game):
    """If this fails, run scripts/puzzle_stock.py."""
    for puzzle in stock(game)[::60]:
        state = puzzle.exercise().timeline().state
        again = hunting.puzzle_at(state, dilemma_named(game, puzzle.dilemma))
        assert again.accepted == puzzle.accepted
        assert again.why.split()[:6] == puzzle.why.split()[:6]


def test_a_close_call_is_no_puzzle():
    text = (
        "game: No Thanks!\nplayers: You, Bo, Cy\nposition\noffer 20 with {} counters\nYou to move"
    )
    worth = dilemma_named("No Thanks!", "worth")
    states = (Timeline.of(read(text.format(pot))).state for pot in (0, 5, 15))
    found = [hunting.puzzle_at(state, worth) for state in states]
    assert [each and each.accepted for each in found] == [("pass",), None, ("take",)]


def test_a_saved_puzzle_opens_and_a_damaged_or_newer_one_is_left_out():
    puzzle = stock("Last One")[0]
    line = write_puzzle(puzzle)
    assert read_puzzle(line) == puzzle
    assert readable([line[:-9], "[]", "7", line.replace("[2,", "[3,", 1), line]) == [puzzle]
    assert readable([line.replace('"Beats"', '"Trounces"'), line.replace('["7H"]', '[""]')]) == []


@pytest.mark.parametrize("version", [1, 2])
def test_the_stored_puzzles_of_every_version_open_and_can_be_stored_again(version):
    lines = (FIXTURES / f"puzzles-{version}.jsonl").read_text(encoding="utf-8").splitlines()
    for line in lines:
        puzzle = read_puzzle(line)
        assert json.loads(write_puzzle(puzzle)) == json.loads(line)
        assert check(puzzle.exercise(), puzzle.accepted[:1]).feedback == puzzle.why
        assert puzzle.why == json.loads(line)[7] if version == 1 else puzzle.why.endswith(".")


@pytest.mark.parametrize("game", catalogue.names())
def test_the_stock_holds_facts_and_no_sentences(game):
    for file in stock_file(game).parent.glob("*.jsonl"):
        assert not re.search(r"[a-z]{2}\.|\bthe\b", file.read_text(encoding="utf-8"))


def test_every_shipped_puzzle_is_worded_without_the_simulation():
    program = """
import sys
sys.modules["numpy"] = sys.modules["numba"] = None
from tutor.course.training.puzzles import price_stock, stock
from tutor.engine import catalogue
assert all(each.exercise().price for each in price_stock("No Thanks!"))
assert all(len(puzzle.why) > 20 for game in catalogue.names() for puzzle in stock(game))
assert all(stock(game)[0].exercise() for game in catalogue.names())
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_set_for_a_class_is_mixed_and_the_same_for_a_seed():
    first, again, other = (puzzle_exercises(None, "last-card", 6, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert Counter(solution(each)[0] for each in first) == {"take": 3, "pass": 3}
    with pytest.raises(tutor.TutorError, match="number of puzzles"):
        puzzle_exercises("No Thanks!", "last-card", 1000)


def test_a_theme_finds_its_game_and_a_wrong_one_is_refused():
    assert checked_topic(None, "Misses going_out") == ("Last One", "misses-going-out")
    with pytest.raises(tutor.TutorError, match=r"in No Thanks!: choose .*misses-a-lap"):
        tutor.puzzles("no thanks", "misses-going-out")


def test_puzzles_go_into_assignments_worksheets_and_votes():
    assert len({str(each) for each in described(["one-lap-too-many"])}) == 5
    item = Item(DrillTask(question_bank.topic("one-lap-too-many"), 2, 6))
    key = build("Laps", [item], test=False, varied=True, secret="s")
    assert len({key.exercise(number, "Ann").position for number in range(1, 7)}) == 6
    sheet = Worksheet(["misjudges-chains", "series"], 8)
    assert len({each.position for each in sheet.questions}) == 8
    assert "Puzzles: Attack or not?" in sheet.sheet()
    why = sheet.questions[0].praise[-20:]
    assert why in sheet.key()
    assert why not in sheet.sheet()


@pytest.mark.parametrize("game", catalogue.names())
def test_whatever_the_coach_may_say_can_be_stored_as_facts(game):
    for state in islice(hunting.decisions(game, 1), 0, 240, 4):
        position = hunting.as_text(state)
        advice = tutor.advise(view_at(position))
        made = stock(game)[0]._replace(
            position=position, accepted=(str(advice.best),), reason=advice.facts
        )
        stored, words = read_puzzle(write_puzzle(made)), reasons_of(game)
        assert words.explain(view_at(position), advice.best, stored.reason) == advice.reason
        assert stored.why == made.why


def test_an_illegal_move_is_told_the_rule_and_nothing_of_the_coachs_reasons():
    for puzzle in stock("Last One")[::5]:
        exercise, view = puzzle.exercise(), view_at(puzzle.position)
        slips = [f"play {card}" for card in view.hand if not is_wild(card)]
        for move in (each for each in slips if each not in view.moves):
            try:
                game = tutor.loads(puzzle.position)
                game.play(move)
            except tutor.IllegalMove as refusal:
                assert check(exercise, [move]).text == sentence(refusal.reason)
            else:
                assert "last one" in check(exercise, [move]).text.lower()
                assert puzzle.why not in check(exercise, [move]).text


def test_a_puzzle_for_a_class_says_that_the_counters_were_counted():
    assert "counted for you" in stock("No Thanks!")[0].exercise().question
