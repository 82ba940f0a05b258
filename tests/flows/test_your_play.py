import io
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

import tutor
from tests.flows.scheduling import ManualScheduler
from tutor.course.progress.rating import PuzzleResult
from tutor.course.training import kept_games
from tutor.course.training.kept_games import KeptGames
from tutor.engine.game import timeline_of
from tutor.flows.your_play import YourPlay

FIXTURE = Path(__file__).parents[1] / "fixtures" / "games" / "games-1.sqlite"


class Doors(list):
    def __getattr__(self, name):
        return lambda *given: self.append((name, *given))


def finished(seed, choose=lambda _view: "take"):
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=seed)
    while name := game.to_move:
        game.play((choose if name == "You" else tutor.bot("casual"))(game.view(name)))
    return game


def keep(games, game, most=6, level="casual", **more):
    lines = enumerate(timeline_of(game).lines)
    own = [index for index, line in lines if line.seat == 0][:most]
    return games.keep(game, "You", [level], own, **more)


def opened(learner="Zoë"):
    scheduler, doors = ManualScheduler(), Doors()
    flow = YourPlay(scheduler, doors)
    flow.show(KeptGames(learner))
    return flow, scheduler, doors


def seen(flow):
    return "".join(flow.frame().regions.values())


def test_a_habit_is_named_with_a_position_from_the_learners_own_games():
    for seed in range(3):
        keep(KeptGames("Zoë"), finished(seed))
    flow, scheduler, doors = opened()
    assert "The coach is judging it" in seen(flow)
    assert "3 games to go." in seen(flow)
    scheduler.settle()
    assert "You take cards too early" in seen(flow)
    assert "You chose “Take”." in seen(flow)
    trend = flow.insights.trend()
    assert trend.levels["expert"] < trend.levels["beginner"] < max(trend.losses)
    assert "<svg" in flow.frame().regions["trend"]
    for key in ("example", "puzzles:takes-too-early", "puzzles:nonsense", "play:expert"):
        flow.act(key)
    (_, kept, line), practice = doors
    assert practice == ("puzzles", "No Thanks!", "takes-too-early")
    assert line in kept.own
    assert "Play a game first" in seen(opened("Fin")[0])


def test_a_learner_who_outplays_their_rivals_is_offered_the_next_level():
    for seed in range(3):
        keep(KeptGames("Zoë"), finished(seed, tutor.bot("careful")), most=4, level="beginner")
    flow, scheduler, _ = opened()
    scheduler.settle()
    assert "Play against casual" in seen(flow)


def test_a_learner_whose_only_game_was_guided_is_not_told_to_play_a_first_one():
    keep(KeptGames("Zoë"), finished(1), most=0)
    assert "Play another game" in seen(opened()[0])


def test_the_puzzle_rating_is_that_of_the_game_on_show():
    flow, _, _ = opened()
    flow.act("game", "No Thanks!")
    flow.show_puzzles([PuzzleResult("No Thanks!", "a", "gaps", 900, solved=True)])
    assert "Puzzle rating 948: 1 of 1 solved." in seen(flow)
    flow.act("game", "Last One")
    assert "Puzzle rating" not in seen(flow)


def test_judgements_are_stored_and_made_again_for_a_new_coach(monkeypatch):
    games = KeptGames("Zoë")
    keep(games, finished(1), most=2)
    opened()[1].settle()
    (kept,) = games.all()
    assert [each.line for each in kept.report.decisions] == list(kept.own)
    monkeypatch.setattr(kept_games, "VERSION", kept_games.VERSION + 1)
    assert games.all()[0].report is None
    opened()[1].settle()
    assert games.all()[0].report == kept.report


def test_deleting_asks_first_and_a_late_judgement_brings_nothing_back(tutor_home):
    games = KeptGames("Zoë")
    key = keep(games, finished(1), most=1)
    flow, scheduler, _ = opened()
    (job,) = scheduler.take()
    for action in ("really", "delete", "spare", "really"):
        flow.act(f"{action}:{key}")
    assert len(games.all()) == 1
    flow.act(f"delete:{key}")
    flow.act(f"really:{key}")
    job.deliver()
    assert games.all() == []
    assert key.encode() not in (tutor_home / kept_games.FILE_NAME).read_bytes()


def test_a_game_that_ends_anew_is_kept_once_and_all_can_be_exported():
    games, played = KeptGames("zoë"), [finished(seed) for seed in range(3)]
    first = keep(games, played[0])
    keep(games, played[1], replacing=first)
    keep(games, played[2])
    flow, _, doors = opened()
    flow.act("export")
    with ZipFile(io.BytesIO(doors[0][2])) as archive:
        exported = [tutor.loads(archive.read(name)).scores for name in archive.namelist()]
    assert exported == [game.scores for game in played[1:]]


def test_games_that_were_kept_open_for_ever(tutor_home):
    shutil.copy(FIXTURE, tutor_home / kept_games.FILE_NAME)
    (kept,) = KeptGames("Zoë").all()
    assert (kept.player, kept.rivals, kept.played.scores) == (
        "You",
        ("casual",),
        finished(1).scores,
    )


@pytest.mark.parametrize("content", [b"", b"not a database" * 500], ids=len)
def test_a_damaged_file_is_reported_and_games_are_kept_again(tutor_home, content):
    (tutor_home / kept_games.FILE_NAME).write_bytes(content)
    games = KeptGames("Zoë")
    keep(games, finished(1))
    assert len(games.all()) == 1
    assert "was damaged" in games.news[0]
