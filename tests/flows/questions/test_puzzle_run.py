import shutil
from pathlib import Path

import tutor
from tests.flows.questions.driving import give, offered, press, solve, words
from tests.flows.scheduling import ManualScheduler
from tutor.course.progress import revision
from tutor.course.progress.rating import FIRST_RATING, PuzzleResult
from tutor.course.progress.store import FILE_NAME, Store
from tutor.course.training.puzzles import on_theme, readable, stock
from tutor.flows.questions.puzzles import PuzzleRun


def started(theme="misses-a-lap", results=(), scheduler=None, **handlers):
    run = PuzzleRun(scheduler or ManualScheduler(), None, theme, **handlers)
    run.remember(results)
    run.resume()
    return run


def miss(run):
    press(run, "Take" if run.puzzle.accepted == ("pass",) else "No thanks!")


def test_only_the_first_try_moves_the_rating():
    run = started()
    assert run.puzzle.why not in words(run)
    miss(run)
    fallen = run.rating
    assert fallen < FIRST_RATING
    assert "Not quite" in words(run)
    assert run.puzzle.why in words(run)
    press(run, "Try again")
    solve(run)
    assert run.rating == fallen
    press(run, "Next")
    solve(run)
    assert run.rating > fallen
    assert f"Your rating: {run.rating} (+{run.rating - fallen})" in words(run)


def test_a_reload_brings_back_the_open_puzzle_and_a_skip_costs_nothing():
    run = started()
    solve(run)
    press(run, "Next")
    assert started(results=run.results).puzzle == run.puzzle
    skipped, before = run.puzzle, run.rating
    press(run, "Skip")
    assert (run.puzzle != skipped, run.rating) == (True, before)


def test_a_wrong_move_can_be_played_out():
    games = []
    run = started(on_play_out=games.append)
    run.act("play-out")
    assert games == []
    miss(run)
    press(run, "Play it out")
    assert tutor.dumps(games[0]).count("You take" if run.puzzle.does is False else "You pass") == 1


def test_forgetting_the_call_is_wrong_and_so_is_calling_too_early():
    run, tried = started("forgets-the-call"), set()
    while len(tried) < 2:
        (best,) = run.puzzle.accepted
        give(run, [best.removesuffix(" last one") if run.puzzle.does else f"{best} last one"])
        assert not run.verdict.right
        tried.add(run.puzzle.does)
        press(run, "Next")


def test_the_topic_can_be_changed_and_each_game_has_its_rating():
    run = started()
    solve(run)
    run.act("topic", "Last One/no-such-theme")
    assert run.puzzle.game == "No Thanks!"
    run.act("topic", "Last One/misses-going-out")
    assert (run.puzzle.dilemma, run.rating) == ("out", FIRST_RATING)


def test_the_next_puzzle_never_waits_for_the_hunt_which_finds_new_ones():
    shipped = on_theme(stock("No Thanks!"), "No Thanks!", "misses-a-lap")
    results = [PuzzleResult(each.game, each.id, "lap", 900, True) for each in shipped]
    scheduler, found = ManualScheduler(), []
    run = started(results=results, scheduler=scheduler, on_found=found.append)
    before = run.rating
    solve(run)
    assert (run.puzzle, run.rating) == (shipped[0], before)  # A repeat is not rated.
    press(run, "Next")
    assert run.puzzle == shipped[1]
    (hunt,) = (job for job in scheduler.take() if job.seconds is None)
    hunt.deliver()
    assert sorted(each.accepted for each in found) == [("pass",), ("take",)]
    assert run.puzzle == shipped[1]
    press(run, "Skip")
    assert run.puzzle in found
    run.close()
    assert all(job.cancelled for job in scheduler.take())


def test_a_screen_keeps_each_learners_rating_and_brings_a_miss_back_in_review():
    screen = tutor.puzzles(theme="last-card")
    missed = screen.flow.exercise
    miss(screen.flow)
    fallen = screen.flow.rating
    assert revision.session(Store(), now=float("inf")) == [missed]
    assert "Play it out" in offered(screen.flow)
    press(screen.flow, "Play it out")
    press(screen.guest.flow, "Back to the puzzle")
    assert screen.guest is None
    press(screen.flow, "Play it out")
    screen.learner.choose("Zoë")
    assert (screen.guest, screen.flow.rating) == (None, FIRST_RATING)
    screen.learner.choose("Guest")
    assert screen.flow.rating == fallen < FIRST_RATING
    screen.close()


def test_puzzles_open_on_the_game_of_the_latest_one():
    Store().add_puzzle_result(PuzzleResult("Last One", "abc", "call", 1000, True))
    for screen, game in (tutor.puzzles(), "Last One"), (tutor.puzzles(theme="gaps"), "No Thanks!"):
        assert screen.flow.game == game
        screen.close()


def test_progress_of_format_2_still_opens(tutor_home):
    fixture = Path(__file__).parents[2] / "fixtures/course/progress-2.sqlite"
    tutor_home.mkdir(exist_ok=True)
    shutil.copy(fixture, tutor_home / FILE_NAME)
    store = Store()
    assert store.puzzle_results() == [PuzzleResult("No Thanks!", "abc", "lap", 1000, True)]
    assert readable(store.found_puzzles())[0].exercise().game == "No Thanks!"
