"""The coach's words agree with the figures beside them."""

import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

import tutor
from tests.flows.scheduling import ManualScheduler
from tutor.classroom.projector.slides import described, show_of
from tutor.coach.judgement import judge
from tutor.coach.panel import advice_panel, hint_panel
from tutor.coach.verdict import verdict
from tutor.engine.game import timeline_of
from tutor.flows.vote import Vote

CASES = Path(__file__).parents[1] / "fixtures" / "coach"


def case(name):
    game = tutor.load(CASES / f"{name}.game")
    return game.view(game.to_move)


def words(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def table(advice):
    """The rows as they are drawn, each by the heads of its columns."""
    rows = re.findall("<tr>(.*?)</tr>", advice.workings())
    heads, *cells = ([*map(words, re.findall("<t[hd].*?</t[hd]>", row))] for row in rows)
    return [dict(zip(heads, row, strict=True)) for row in cells]


def figures(row):
    """Higher is better, and the first decides."""

    def share(text):
        return int(text.replace("under 1", "0").replace("over 99", "100").split("%")[0])

    points = float(row["points"].replace("−", "-"))
    return share(row.get("game", row["chance"])), share(row["chance"]), -points


def check_figures(advice):
    best, *others = table(advice)
    assert best["verdict"].startswith("best")
    for row in others:
        pairs = list(zip(figures(best), figures(row), strict=True))
        if row["verdict"] == "worse":
            assert pairs[0][0] >= pairs[0][1], (best, row)
            assert any(own > theirs for own, theirs in pairs), (best, row)
        elif not advice.exact and figures(best) != figures(row):
            assert any(own > theirs for own, theirs in pairs), (best, row)


def decisions(name, seeds):
    for seed in seeds:
        luck = Random(seed)
        seats = luck.choice([2, 3, 4]) + (name == "No Thanks!")
        game = tutor.new_game(name, ["You", "Bo", "Cy", "Di", "Ed"][:seats], seed=seed)
        player = tutor.bot(luck.choice(["beginner", "casual", "careful"]), seed)
        while game.to_move:
            view = game.view(game.to_move)
            if len(view.moves) > 1:
                yield game, view
            game.play(player(view))


def test_taking_is_not_called_right_beside_worse_figures():
    advice = tutor.advise(case("take-is-worse"))
    check_figures(advice)
    assert advice.verdict.startswith("A close call")


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_no_verdict_contradicts_its_table(name):
    views = [view for _, view in decisions(name, range(8))]
    for view in Random(0).sample(views, 150):
        check_figures(tutor.advise(view))


def test_the_joker_that_goes_out_is_named_in_the_verdict_the_table_and_the_options():
    advice = tutor.advise(case("joker-goes-out"))
    assert advice.verdict.startswith("“Joker as 3♠” goes out in this turn, but")
    (row,) = (row for row in table(advice) if "3♠" in row["move"])
    assert (row["chance"], row["verdict"]) == ("100%", "goes out")
    assert "As a three, it lets you go out." in words(advice_panel(advice))


def can_finish(timeline, move):
    """By the rules alone: whether this move, and any added to it, can empty the hand."""
    seat, trial = timeline.state.turn, timeline.fork(len(timeline.lines))
    trial.decide(move)
    state = trial.state
    if not state.hands[seat]:
        return True
    adding = state.phase == "add" and state.turn == seat
    return adding and any(can_finish(trial, each) for each in trial.rules.legal_moves(state))


def test_a_move_that_goes_out_is_always_named_as_one():
    by_threes = 0
    for game, view in decisions("Last One", range(12)):
        if len(view.hand) > 4:
            continue
        hint = tutor.hint(view)
        out = [each for each in hint.options if can_finish(timeline_of(game), each.move)]
        assert [each for each in hint.options if each.outcome] == out
        for option in out:
            assert re.search("go out|wins? the round", option.glance.line)
            assert re.search("go out|wins? the round", option.text)
        if out and len(view.hand) > 1:
            by_threes += 1
            advice = tutor.advise(view)
            assert re.search("goe?s? out in this turn", advice.verdict)
            assert re.search("go out|in this turn", advice.reason)
            assert "go out" in words(hint_panel(hint))
            assert all(advice.option(each.move).chance == "100%" for each in out)
    assert by_threes >= 15


def test_the_coach_on_a_slide_names_the_play_with_its_call():
    scheduler = ManualScheduler()
    flow = Vote([show_of(each) for each in described(["call-make"])], scheduler)
    labels = [choice.label for choice in flow.current.scene.poll.choices]
    assert {"Play 7♥", 'Play 7♥ with "Last one!"'} <= set(labels)
    flow.act(f"play:{labels.index('Play 7♥')}", "")
    while not flow.current.finished:
        flow.act("next", "")
    scheduler.settle()
    assert 'The coach: Play 7♥ with "Last one!"' in words(flow.frame().regions["banner"])


@pytest.mark.parametrize(
    ("hand", "move"), [("7H", "play 7H"), ("JOKER", "play JOKER"), ("7H 7S", "play 7H last one")]
)
def test_a_review_does_not_praise_a_last_card_or_the_only_one_that_fits(hand, move):
    game = tutor.loads(
        f"game: Last One\nplayers: You, Bo\nseed: 1\nposition\nYou hold {hand}\n"
        "Bo holds 9C\npile 9H\nYou to move\n"
    )
    game.play(move)
    assessment = judge(game, player="You")
    (judged,) = assessment.decisions
    assert judged.advice.option("draw").loss >= 0.03
    assert verdict(timeline_of(game), assessment, 0).best is None
