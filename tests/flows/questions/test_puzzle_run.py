import pytest

from tests.driving import StandInDoor, enter, labels, press, text
from tests.flows.questions.answering import give, show_solution, solve
from tests.flows.scheduling import ManualScheduler
from tutor.course.progress import revision
from tutor.course.progress.rating import FIRST_RATING, PuzzleResult
from tutor.course.training.puzzles import (
    on_theme,
    price_stock,
    readable,
    stock,
    view_at,
    write_puzzle,
)
from tutor.drawing.price import headline
from tutor.engine.errors import TutorError
from tutor.flows.course.puzzles import Puzzles
from tutor.flows.playing.unfinished import unfinished_games
from tutor.flows.questions import puzzles
from tutor.flows.questions.puzzles import PuzzleRun
from tutor.flows.questions.runs import ExerciseRun


def started(learner, theme="misses-a-lap", scheduler=None, **how):
    return PuzzleRun(scheduler or ManualScheduler(), learner, None, theme, **how)


def solved_the_stock(learner):
    shipped = on_theme(price_stock("No Thanks!"), "No Thanks!", "misses-a-lap")
    for each in shipped:
        learner.add_puzzle_result(PuzzleResult(each.game, each.id, "lap", 900, True))
    return shipped


def miss(run):
    """With a legal move, or a price at the wrong end."""
    if price := run.exercise.price:
        enter(run, "Counters", "0" if price.lowest else "40")
        press(run, "Check")
    else:
        moves = view_at(run.puzzle.position).moves
        give(run, [next(each for each in moves if each not in run.puzzle.accepted)])


def test_only_the_first_try_moves_the_rating(learner):
    run = started(learner)
    assert {"Take", "No thanks!"}.isdisjoint(labels(run))
    miss(run)
    fallen = run.rating
    assert fallen < FIRST_RATING
    assert "Not quite" in text(run)
    assert headline(run.puzzle.price.fair) not in text(run)
    press(run, "Try again")
    solve(run)
    assert headline(run.puzzle.price.fair) in text(run)
    assert run.rating == fallen
    press(run, "Next")
    solve(run)
    assert run.rating > fallen
    assert f"Your rating: {run.rating} (+{run.rating - fallen})" in text(run)


def test_at_a_full_table_each_rivals_counters_come_first_and_without_the_sum():
    puzzle = next(it for it in price_stock("No Thanks!") if len(view_at(it.position).players) == 5)
    shown = text(ExerciseRun(ManualScheduler(), [puzzle.exercise()]))
    assert (shown.count("cards cost"), shown.count(" · score ")) == (1, 4)


def test_fewer_than_no_counters_is_refused_and_costs_nothing(learner):
    enter(run := started(learner), "Counters", "-3")
    with pytest.raises(TutorError, match="fewer than 0"):
        press(run, "Check")
    assert learner.puzzle_results() == []


def test_a_reload_brings_back_the_open_puzzle_and_a_skip_costs_nothing(learner):
    run = started(learner)
    solve(run)
    press(run, "Next")
    (again := started(learner)).recall(run.memory)
    assert again.puzzle == run.puzzle
    skipped, before = run.puzzle, run.rating
    press(run, "Skip")
    assert (run.puzzle != skipped, run.rating) == (True, before)


def test_a_wrong_move_can_be_played_out_and_so_can_the_solution(learner):
    games = []
    run = started(learner, "picks-the-wrong-card", play_out=games.append)
    run.act("play-out")
    assert games == []
    miss(run)
    press(run, "Play it out")
    show_solution(run)
    press(run, "Play it out")
    wrong, right = (game.record.entries[0].line.move for game in games)
    assert (wrong in run.puzzle.accepted, right in run.puzzle.accepted) == (False, True)


def test_a_price_is_played_out_from_the_empty_card_after_the_solution(learner):
    games = []
    show_solution(run := started(learner, play_out=games.append))
    press(run, "Play it out")
    view = games[0].view("You")
    assert (games[0].to_move, view.pot, sum(view.counters_shown)) == ("You", 0, 1)


def test_a_result_is_stored_with_its_chance_of_being_guessed(learner):
    for theme in ("gaps", "misjudges-chains"):
        solve(started(learner, theme))
    assert [each.guess for each in learner.puzzle_results()] == [35, 50]


def test_a_best_move_puzzle_that_the_release_found_is_not_rated_in_place_of_a_price(learner):
    shipped = solved_the_stock(learner)
    (found, *_) = on_theme(stock("No Thanks!"), "No Thanks!", "misses-a-lap")
    learner.add_found_puzzle(write_puzzle(found))
    assert started(learner).puzzle == shipped[0]


def test_forgetting_the_call_is_wrong_and_so_is_calling_too_early(learner):
    run, tried = started(learner, "forgets-the-call"), set()
    while len(tried) < 2:
        (best,) = run.puzzle.accepted
        give(run, [best.removesuffix(" last one") if run.puzzle.does else f"{best} last one"])
        assert not run.verdict.right
        tried.add(run.puzzle.does)
        press(run, "Next")


def test_the_topic_can_be_changed_and_each_game_has_its_rating(learner):
    run = started(learner)
    solve(run)
    run.act("topic", "Last One/no-such-theme")
    assert run.puzzle.game == "No Thanks!"
    run.act("topic", "Last One/misses-going-out")
    assert (run.puzzle.dilemma, run.rating) == ("out", FIRST_RATING)


def test_the_next_puzzle_never_waits_for_the_hunt_which_finds_new_ones(learner):
    shipped = solved_the_stock(learner)
    run = started(learner, scheduler=(scheduler := ManualScheduler()))
    before = run.rating
    solve(run)
    assert (run.puzzle, run.rating) == (shipped[0], before)  # A repeat is not rated.
    press(run, "Next")
    assert run.puzzle == shipped[1]
    (hunt,) = (job for job in scheduler.take() if job.seconds is None)
    hunt.deliver()
    found = readable(learner.found_puzzles())
    assert [(each.dilemma, bool(each.exercise().price)) for each in found] == [("lap", True)]
    assert run.puzzle == shipped[1]
    press(run, "Skip")
    assert run.puzzle.id in [each.id for each in found]
    run.close()
    assert all(job.cancelled for job in scheduler.take())


def test_without_the_coach_nothing_is_hunted_and_the_puzzles_go_on(learner, monkeypatch):
    monkeypatch.setattr(puzzles, "has_coach", lambda: False)
    shipped = solved_the_stock(learner)
    run = started(learner, scheduler=(scheduler := ManualScheduler()))
    press(run, "Skip")
    assert (run.puzzle, scheduler.jobs) == (shipped[1], [])


@pytest.mark.parametrize("theme", ["last-card", "misjudges-chains"])
def test_a_miss_is_kept_as_facts_and_comes_back_in_review(learner, theme):
    miss(run := started(learner, theme))
    assert [each.text for each in learner.own_exercises()] == [write_puzzle(run.puzzle)]
    assert revision.session(learner, now=float("inf")) == [run.exercise]


def test_a_solution_seen_elsewhere_earns_no_rating(learner):
    run = started(learner)
    show_solution(ExerciseRun(ManualScheduler(), [run.exercise], learner))
    solve(run)
    assert [each.result for each in learner.attempts()] == ["shown", "helped"]
    assert started(learner).rating == FIRST_RATING


def test_puzzles_open_on_the_game_of_the_latest_one(learner):
    learner.add_puzzle_result(PuzzleResult("Last One", "abc", "call", 1000, True))
    assert [started(learner, theme).game for theme in (None, "gaps")] == ["Last One", "No Thanks!"]


def test_a_door_with_no_table_offers_none(learner):
    (door := StandInDoor()).screens = {}
    miss((flow := Puzzles(door, learner)).run)
    assert "Play it out" not in labels(flow)


def test_a_puzzle_played_out_is_not_the_learners_own_game(learner):
    flow = Puzzles(door := StandInDoor(), learner, theme="last-card")
    miss(flow.run)
    press(flow, "Play it out")
    door.settle()
    while "Take" in labels(flow):
        press(flow, "Take")
        door.settle()
    assert "Game over" in text(flow)
    assert not any(each.place for each in learner.games.all())
    press(flow, "Back to the puzzle")
    assert "Not quite" in text(flow)


def test_a_puzzle_half_played_out_survives_a_reload_and_is_no_unfinished_game(learner):
    flow = Puzzles(door := StandInDoor(), learner, theme="gaps")
    miss(flow.run)
    press(flow, "Play it out")
    press(flow, "Take")
    door.settle()
    (again := Puzzles(door, learner, theme="gaps")).recall(flow.memory)
    door.settle()
    assert again.guest.game.record.entries == flow.guest.game.record.entries != []
    assert unfinished_games(learner) == []
