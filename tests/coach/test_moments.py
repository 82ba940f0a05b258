"""Each moment's one sentence is short, and true of its position."""

import re
from functools import cache
from random import Random

import pytest

import tutor
from tutor.coach.judgement import judge
from tutor.coach.verdict import moment_of
from tutor.engine.game import timeline_of

NO_THANKS = "game: No Thanks!\nplayers: You, Bo, Cy\nseed: 1\nposition\n"
LAST_ONE = "game: Last One\nplayers: You, Bo, Cy\nseed: 1\nposition\n"


def last_moment(text):
    game = tutor.loads(text)
    return moment_of(timeline_of(game), judge(game, player="You").decisions[-1])


def no_thanks(own, counters, offer, move, more=""):
    held = zip(("You have", "Bo has", "Cy has"), counters, strict=True)
    lines = [f"You own {own}", more, *(f"{name} {each} counters" for name, each in held)]
    return "\n".join([NO_THANKS, *lines, f"offer {offer}", "You to move", f"You {move}"])


def last_one(hand, top, move, bo="5S 7D KC 9S 6D", more=""):
    lines = [f"You hold {hand}", f"Bo holds {bo}", "Cy holds QS QD 10S 10D", f"pile {top}", more]
    return "\n".join([LAST_ONE, *lines, "You to move", f"You {move}"])


@pytest.mark.parametrize(
    ("record", "gist", "reason"),
    [
        (
            no_thanks("3 13", (2, 9, 10), "26 with 12 counters", "pass"),
            "You held out too long.",
            "Taking was better: you had only 2 counters left.",
        ),
        (
            no_thanks("3", (10, 10, 10), "33 with 3 counters", "take"),
            "You took it too early.",
            "Refusing was better: 3 counters were too few for a card that added 33 points.",
        ),
        (
            no_thanks("30", (11, 11, 11), "31", "take"),
            "It was worth sending round.",
            "Refusing was better: it fitted nobody else, so was likely to come back with 3 more "
            "counters.",
        ),
        (
            no_thanks("30", (9, 9, 9), "31 with 6 counters", "pass", "Bo owns 32"),
            "It was too good to send round.",
            "Taking was better: it added no points, and it fitted another player's cards too.",
        ),
        (
            no_thanks("3", (10, 0, 23), "12", "take"),
            "You took it too early.",
            "Refusing was better: the card cost 12 points, and counting showed that somebody could "
            "not refuse it.",
        ),
        (
            last_one("9H 6C 7C JOKER", "10H", "play JOKER as 5H"),
            "It was too good to spend yet.",
            "The 9♥ was better: it saved the joker, which can go on any card later.",
        ),
        (
            last_one("3H 9H", "10H", "play 9H last one"),
            "You could have gone out.",
            "The 3♥ was better: your whole hand could go down before anybody else played.",
        ),
        (
            last_one("JH 6H 6C", "10H", "play 6H", bo="7H"),
            "Another card should have gone first.",
            "The J♥ was better: it held up a player who had only one card left.",
        ),
        (
            last_one("9H 6C", "10H", "play 9H"),
            "You forgot the call.",
            "Calling was better: forgetting cost a penalty card.",
        ),
        (
            last_one("9H 6C", "8C naming H", "misplay 6C"),
            "That card did not fit.",
            "It cost a penalty card: hearts had been named.",
        ),
    ],
)
def test_the_main_reason_is_given(record, gist, reason):
    moment = last_moment(record)
    assert (moment.gist, moment.reason) == (gist, reason)


def test_a_forgotten_call_is_shown_with_the_card_that_was_played():
    moment = last_moment(last_one("9H 9C", "9D", "play 9C"))
    assert moment.done == "You played the 9♣ without calling “last one”."
    assert moment.better == "play 9C last one"


def test_a_card_that_matches_nothing_is_said_to_be_added_to_the_three():
    moment = last_moment(last_one("3H 9C 6S KD", "10H", "play 3H\nYou play 9C"))
    assert moment.done == "You added the 9♣ to the three."


@cache
def moments(name):
    """Every decision of some careless games, with the table after its better move."""
    found = []
    for seed in range(6):
        game, luck = tutor.new_game(name, ["Ann", "Bo", "Cy"], seed=seed), Random(seed)
        while (player := game.to_move) and len(timeline_of(game).lines) < 220:
            view = game.view(player)
            careless = player == "Ann" and luck.random() < 0.4
            game.play(luck.choice(view.moves) if careless else tutor.bot("casual")(view))
        timeline = timeline_of(game)
        for judged in judge(game, player="Ann").decisions:
            if judged.mark or judged.praised:
                after = timeline.fork(judged.index)
                before = after.state
                after.decide(judged.better)
                words = (moment_of(timeline, judged, you=you) for you in (False, True))
                found.append((*words, before, after))
    return found


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_a_reason_is_one_short_sentence_in_the_right_voice(name):
    assert len(moments(name)) > 25
    for named, spoken_to, *_ in moments(name):
        assert re.fullmatch(r"[A-Z][^.%]{20,105}\.", named.reason)
        assert not re.search(r"\b[Yy]our?\b", f"{named.gist} {named.done} {named.reason}")
        assert "Ann" not in f"{spoken_to.gist} {spoken_to.done} {spoken_to.reason}"
        assert not re.search(r"\b1 \w+s\b|None", f"{named.done} {named.reason}")


def cost(before, after):
    """Of taking the card, by the rules."""
    trial = after.fork(len(after.lines) - 1)
    trial.decide(tutor.new_game("No Thanks!", ["A", "B", "C"]).legal_moves()[0])
    return trial.rules.scores(trial.state)[0] - trial.rules.scores(before)[0]


CLAIMS = {
    "No Thanks!": {
        r"(?:had only|you had) (\d+) counters": lambda b, _: b.counters[0],
        r"(?:cost|added only) (\d+) points": cost,
        r"card that added (\d+)": lambda b, a: cost(b, a) + b.pot,
        r"(?:those|:) (\d+) counters": lambda b, _: b.pot,
        r"(\d+) more counters": lambda b, _: len(b.players),
        r"your last counter": lambda b, _: b.counters[0] == 1,
        r"could not refuse": lambda b, _: 0 in b.counters[1:],
        r"added no points|went with your": lambda b, a: cost(b, a) <= 0,
    },
    "Last One": {
        r"got rid of (\d+) points": lambda b, a: (
            sum(c.value for c in b.hands[0]) - sum(c.value for c in a.state.hands[0])
        ),
        r"nearly out|only (?:one|two) card": lambda b, _: any(
            0 < len(each) <= 2 for each in b.hands[1:]
        ),
        r"saved the joker": lambda _, a: "JOKER" in a.state.hands[0],
        r"hand smaller": lambda b, a: len(a.state.hands[0]) < len(b.hands[0]),
        r"second card go down": lambda _, a: (a.state.phase, a.state.turn) == ("add", 0),
        r"threatened|started an attack|turned it back": lambda _, a: a.state.aggressor == 0,
        r"under attack": lambda b, _: b.defender == 0,
        r"on somebody else": lambda b, _: b.defender != 0,
    },
}


@pytest.mark.parametrize("name", CLAIMS)
def test_what_a_reason_says_is_so_by_the_rules(name):
    checked = set()
    for _, moment, before, after in moments(name):
        for claim, fact in CLAIMS[name].items():
            if said := re.search(claim, moment.reason):
                assert fact(before, after) == (int(said[1]) if said.groups() else True), said
                checked.add(claim)
    assert len(checked) >= 5
