"""Each claim that a reason makes is read back from its words, and checked."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import tutor
from tests.games.no_thanks.coaching.tables import mover, played, position, views
from tutor.coach.estimates import FIRST_FACT
from tutor.engine.game import timeline_of
from tutor.games.no_thanks import coaching
from tutor.games.no_thanks.reasons import COMES_BACK, RUNS_OUT, TAKER
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.wording.reasons import reason

SHARE = r"(under 1%|over 99%|\d+%|every)"


def near(words, share):
    said = {"under 1%": 0, "over 99%": 1, "every": 1}.get(words)
    return abs((int(words[:-1]) / 100 if said is None else said) - share) <= 0.0051


def claims(view, ranked, after_taking):
    """Patterns, each with a test of what it says."""
    card, own, seats = view.offered, view.cards[view.seat], len(view.players)
    by_move = {each.move: each for each in ranked}
    seat = view.players.index
    taken = after_taking.cards[view.seat], after_taking.counters
    change = scoring.score(*taken) - scoring.score(own, view.counters)
    best, other = ranked[0], ranked[-1]

    def fact(move, column):
        return by_move[move].facts[column - FIRST_FACT]

    def gets(name, words):
        return near(words, fact("pass", TAKER + (seat(name) - view.seat) % seats))

    def fits(other):
        return bool({card - 1, card + 1} & set(view.cards[other]))

    return {
        r"Taking the (\d+)(?: and (\d+) counters?)?": lambda c, p: (c, p or 0) == (card, view.pot),
        r"Taking [^.]* adds (\d+) points? to": lambda points: points == change,
        r"score by (\d+) points?": lambda points: -points == change,
        r"score as it is": lambda: change == 0,
        r"goes with \w+'s (\d+)": lambda other: other in own and abs(other - card) == 1,
        r"one of \w+'s (\d+) counters": lambda held: held == view.counters,
        r"last counter": lambda: view.counters == 1,
        r"counters from (\d+) to (\d+)": lambda a, b: (a, b) == (view.counters, taken[1]),
        r"with (\d+) cards still": lambda left: left == view.cards_left,
        r"fits nobody else": lambda: not any(fits(s) for s in range(seats) if s != view.seat),
        r"fits (\w+)'s cards, and": lambda name: fits(seat(name)),
        rf"back with (\d) more counters in {SHARE}": lambda more, words: (
            more == seats and near(words, fact("pass", COMES_BACK))
        ),
        rf"else takes it in {SHARE}": lambda words: near(words, 1 - fact("pass", TAKER)),
        rf"(\w+) (?:ends up with the \d+|gets the card) in {SHARE}": gets,
        r"and it adds (\d+) points to (\w+)'s cards": lambda cost, name: (
            view.pot < cost == scoring.adds(view.cards[seat(name)], card)
        ),
        rf"chance of winning {SHARE}, against {SHARE}": lambda own, others: (
            best.win > other.win and near(own, best.win) and near(others, other.win)
        ),
        r"score (\d+) points? (lower|higher)": lambda points, way: (
            abs(other.points - best.points - (points if way == "lower" else -points)) <= 0.5
        ),
        rf"take a card from {SHARE} to {SHARE}": lambda before, after: (
            near(before, fact("pass", RUNS_OUT)) and near(after, fact("take", RUNS_OUT))
        ),
        r"(\w+) has no counters left": lambda name: (
            view.counted[seat(name)] == 0 == fact("pass", COMES_BACK)
        ),
        r"no counters, so must take": lambda: view.legal_moves() == ["take"],
        rf"(\d+) would join it to \w+'s (\d+), and .* up is {SHARE}": lambda gap, held, words: (
            2 * gap == card + held
            and held in own
            and gap in view.unseen
            and near(words, view.cards_left / len(view.unseen))
        ),
        r"close call": lambda: ranked[1].loss == 0,
        r"all but lost": lambda: max(each.win for each in ranked) < 0.01,
    }


@cache
def cases():
    """Each view before the last card, with its estimates, its reason and the view after a take."""
    found = []
    for seed in range(10):
        whole = played(seed, 3 + seed % 5)
        game = tutor.new_game(whole.name, whole.players, seed)
        for line in timeline_of(whole).lines:
            if line.move and (view := mover(game)).cards_left:
                ranked = coaching.estimate(view, seed, quick=True)
                game.play("take")
                found.append((view, ranked, reason(view, ranked), game.view(view.you)))
                game.undo()
                game.play(line.move)
    return found


def test_what_a_reason_claims_is_true():
    checked = Counter()
    for view, ranked, given, after_taking in cases():
        assert str(view.offered) in given.text
        for pattern, holds in claims(view, ranked, after_taking).items():
            found = re.search(pattern, given.text)
            checked[pattern] += bool(found)
            if found:
                words = [int(w) if w and w.isdigit() else w for w in found.groups()]
                assert holds(*words), (pattern, given.text)
    assert [pattern for pattern, times in checked.items() if not times] == []


def test_a_reason_never_argues_only_for_the_other_move():
    outweighed = "chance of winning|wins a few more|lower in the end|better against the best rival"
    for _, ranked, given, _ in cases():
        if ranked[0].move == "pass":
            assert not re.search("lowers|as it is|cannot come back", given.text)
        elif len(ranked) > 1 and re.search(r"Taking [^.]* adds", given.text):
            assert re.search(outweighed, given.text)
        assert given.verdict.count(".") == 1
        assert "%" not in given.verdict


def case(name):
    return mover(tutor.load(Path(__file__).with_name(f"{name}.game")))


@pytest.mark.parametrize("seed", range(3))
def test_a_tiny_gain_bought_with_many_points_is_at_most_a_close_call(seed):
    advice = tutor.advise(case("pass-the-17"), seed)
    assert advice.option("take").loss == 0
    if advice.best == "pass":
        assert advice.reason.startswith("After a pass Cy ends up with the 17")
        assert re.search(r"though it leaves Bo's score \d\d points higher", advice.reason)


def test_a_chance_stays_within_0_and_1():
    options = tutor.advise(case("win-over-1")).options
    assert all(0.9 < option.win <= 1 and option.outlook <= 1 for option in options)


def test_a_card_that_nobody_else_can_use_is_sent_round():
    advice = tutor.advise(mover(position("Ann owns 33", "offer 34", "Ann to move")))
    assert (advice.best, advice.close) == ("pass", False)
    assert advice.reason.startswith(
        "The 34 fits nobody else's cards, so after a pass it comes back with 3 more counters"
    )


def test_it_is_not_sent_round_past_a_player_without_counters():
    lines = ("Ann owns 33 35", "Bo has 0 counters", "offer 34 with 9 counters", "Ann to move")
    advice = tutor.advise(mover(position(*lines)))
    assert (advice.best, advice.close) == ("take", False)
    assert "By the count Bo has no counters left, so the 34 cannot come back" in advice.reason


def test_a_player_called_you_is_spoken_to():
    text = tutor.advise(
        mover(tutor.loads("game: No Thanks!\nplayers: You, Bo, Cy\ncard 35"))
    ).reason
    assert "adds 35 points to your score, while a pass costs one of your 11 counters" in text


def test_the_best_move_never_shows_a_lower_chance():
    for view in views(played(11, 4))[::3]:
        ranked = coaching.estimate(view, 0)
        assert ranked[0].win >= ranked[-1].win - coaching.VISIBLE_LEAD
