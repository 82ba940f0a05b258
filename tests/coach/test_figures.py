"""The coach's words agree with the figures beside them."""

import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

import tutor
from tests.flows.scheduling import ManualScheduler
from tutor.classroom.projector.slides import described, show_of
from tutor.coach.estimates import Estimate, is_close, true_to_figures
from tutor.coach.judgement import judge
from tutor.coach.panel import advice_panel, hint_panel
from tutor.coach.verdict import verdict
from tutor.course.training.puzzles import stock, view_at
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
        elif not advice.exact and pairs[0][0] < pairs[0][1]:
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


@pytest.mark.parametrize(("chance", "best"), [(0.296, "first"), (0.306, "second")])
def test_rounding_makes_a_close_call_but_does_not_choose_the_move(chance, best):
    first = Estimate("first", 0.304, 0.01, 20, 0.3, 0, 0, 1000)
    second = Estimate("second", chance, 0.01, 19, 0.29, 0.01, 0.001, 1000)
    ranked = true_to_figures([first, second])
    assert (ranked[0].move, is_close(ranked)) == (best, True)


def test_the_joker_that_goes_out_is_named_in_the_verdict_the_table_and_the_options():
    advice = tutor.advise(case("joker-goes-out"))
    assert advice.verdict.startswith("“Joker as 3♠” goes out at once, but")
    (row,) = (row for row in table(advice) if "3♠" in row["move"])
    assert (row["chance"], row["verdict"]) == ("100%", "goes out")
    assert not re.search("limit|sheds", advice.reason)  # Going out is better at both.
    assert "As a three, it lets you go out." in words(advice_panel(advice))


def can_finish(timeline, move):
    """By the rules alone: whether this move, and any that follow unopposed, can empty the hand."""
    seat, trial = timeline.state.turn, timeline.fork(len(timeline.lines))
    is_answer = trial.state.phase == "chain"
    trial.decide(move)
    if not trial.state.hands[seat] or is_answer:
        return not trial.state.hands[seat]
    trial.run_on()
    state = trial.state
    if state.turn != seat or state.phase == "chain" or not move.startswith(("play", "name")):
        return False
    return any(can_finish(trial, each) for each in trial.rules.legal_moves(state))


def test_a_move_that_goes_out_is_always_named_as_one():
    in_several = 0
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
            in_several += 1
            advice = tutor.advise(view)
            assert re.search("goe?s? out at once", advice.verdict)
            assert re.search("goe?s? out|in this turn|empties the hand", advice.reason)
            assert "go out" in words(hint_panel(hint))
            assert all(advice.option(each.move).chance == "100%" for each in out)
    assert in_several >= 15


@pytest.mark.parametrize(
    ("hand", "players", "ways"),
    [
        ("JH 7H", 2, ["play JH last one"]),
        ("JH 7H", 3, []),
        ("JH 7S", 2, []),
        ("2H 8S", 2, ["play 2H last one"]),
        ("2C 6C 2H 2S", 2, ["play 2H"]),  # `careful` would play on with the wrong two
        ("3H JS 5S", 2, ["play 3H"]),
    ],
)
def test_against_one_rival_jacks_and_twos_go_out_too(hand, players, ways):
    names, others = ["You", "Bo", "Cy"][:players], ["Bo holds 9C 9D", "Cy holds 9S"][: players - 1]
    lines = [f"players: {', '.join(names)}", "position", f"You hold {hand}", *others, "pile 9H"]
    game = tutor.loads("\n".join(["game: Last One", "seed: 1", *lines, "You to move"]))
    advice = tutor.advise(game.view("You"))
    out = [each for each in advice.options if each.outcome]
    assert [each.move for each in out] == ways
    assert all((each.win, each.points, each.loss) == (1, 0, 0) for each in out)
    assert ("out at once" in advice.verdict) == bool(ways)


def test_no_puzzle_calls_going_out_wrong():
    for puzzle in stock("Last One"):
        ways = {each.move for each in tutor.hint(view_at(puzzle.position)).options if each.outcome}
        assert ways <= set(puzzle.accepted), puzzle.position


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
