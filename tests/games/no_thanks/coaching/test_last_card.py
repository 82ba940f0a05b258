from collections import Counter
from random import Random

import pytest

import tutor
from tests.games.no_thanks.coaching.tables import NAMES, mover, position
from tutor.games.no_thanks.rules import scoring


def tight_finish(seed):
    """A last card that matters: the counters are shared out to bring the scores together."""
    chance, players = Random(seed), 3 + seed % 5
    while True:
        offered, *cards = chance.sample(range(3, 36), 24)
        hands = [cards[seat::players] for seat in range(players)]
        pot = chance.randrange(6)
        counters = [chance.randrange(4) for _ in hands]
        for _ in range({6: 9, 7: 7}.get(players, 11) * players - pot - sum(counters)):
            scores = list(map(scoring.score, hands, counters))
            counters[scores.index(sorted(scores)[chance.choice([0, 1, 1, 1, -1])])] += 1
        scores = list(map(scoring.score, hands, counters))
        if abs(scores[0] + scoring.adds(hands[0], offered) - pot - min(scores[1:])) <= 5:
            break
    lines = [f"{NAMES[seat]} owns {' '.join(map(str, hand))}" for seat, hand in enumerate(hands)]
    lines += [f"{NAMES[seat]} has {held} counters" for seat, held in enumerate(counters)]
    return position(*lines, f"offer {offered} with {pot} counters", "Ann to move", players=players)


def after(game, move, search):
    game.play(move)
    found = search(game)
    game.undo()
    return found


def share(game, name="Ann"):
    return (name in game.winners) / len(game.winners)


def assured(game):
    """Ann's share of the win when everybody else plays only to spoil it."""
    if not game.to_move:
        return share(game)
    best = max if game.to_move == "Ann" else min
    return best(after(game, move, assured) for move in game.legal_moves())


def by_advice(game):
    """Ann's share and score when everybody follows the coach."""
    if not game.to_move:
        return share(game), game.scores["Ann"]
    return after(game, tutor.bot("expert")(mover(game)), by_advice)


def test_the_solution_agrees_with_a_search_of_the_real_rules():
    seen = Counter()
    for seed in range(200):
        game = tight_finish(seed)
        advice = tutor.advise(mover(game))
        sure = {move: after(game, move, assured) for move in game.legal_moves()}
        assert advice.exact
        assert sure[advice.best] == max(sure.values()) == sure[tutor.bot("expert")(mover(game))]
        for option in advice.options:
            assert (option.win, option.points) == after(game, option.move, by_advice)
            assert option.margin == 0
            assert option.win >= sure[option.move]
            if sure[option.move] < sure[advice.best]:
                assert option.loss > 0
                assert not advice.close
        if "makes sure" in advice.reason:
            assert sorted(sure.values())[0] < sure[advice.best] == advice.option(advice.best).win
        if len(set(sure.values())) == 2:
            seen[advice.best, sure[advice.best] == 1] += 1
    assert min(seen["take", True], seen["pass", True], seen["take", False]) > 0


LAST = ("Ann owns 10 11 12 13 14 15 16 17", "Bo owns 20 21 22 23 24 25 26 27")


@pytest.mark.parametrize(
    ("ann", "bo", "take", "phrase"),
    [
        (10, 11, 1, "Taking the 9 now wins for Ann, −1 to 9."),
        (5, 16, 0.5, "Taking the 9 now ties Ann with Bo on 4."),
        (4, 17, 0, "Taking the 9 now loses for Ann, 5 to 3."),
    ],
)
def test_the_reason_gives_the_final_scores(ann, bo, take, phrase):
    counters = (f"Ann has {ann} counters", f"Bo has {bo} counters")
    game = position(*LAST, "Cy owns 3 5 29 30 31 33 35", *counters, "offer 9", "Ann to move")
    advice = tutor.advise(mover(game))
    assert advice.option("take").win == take
    assert phrase in advice.reason
    assert "exact" in advice.reason
    assert "counted" in advice.assumes
