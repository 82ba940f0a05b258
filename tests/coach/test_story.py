"""A verdict tells each game's own story, and its facts are the game's."""

import re

import pytest

import tutor
from tutor.coach.judgement import Observation
from tutor.coach.verdict import tale_of
from tutor.engine.game import timeline_of


def finished(name, seed, level, **options):
    game = tutor.new_game(name, ["You", "Bo", "Cy"], seed=seed, **options)
    while player := game.to_move:
        game.play(tutor.bot(level if player == "You" else "casual", seed)(game.view(player)))
    return game


def own(game, theme="", loss=0.0, stake=0.0, when=lambda _move: True):
    """A judgement of the first seat's moves that needs no coach."""
    return [
        Observation(
            index, line.move, "", *((loss, theme) if when(line.move) else (0, "")), {"": stake}
        )
        for index, line in enumerate(timeline_of(game).lines)
        if line.seat == 0 and line.move
    ]


def told(game, decisions=None):
    decisions = own(game) if decisions is None else decisions
    return ". ".join(tale_of(timeline_of(game), 0, decisions, you=True))


def happened(game, kind):
    events = timeline_of(game).events
    return [each for each in events if type(each).__name__ == kind and each.seat == 0]


def check(games, claims):
    """Every claim is made in some game, and is right wherever it is made."""
    made = set()
    for game in games:
        for claim, fact in claims.items():
            if said := re.search(claim, told(game)):
                assert fact(game, *map(int, said.groups())), said.string
                made.add(claim)
    assert made == set(claims)


def margin(game):
    return game.scores["You"] - min(game.scores["Bo"], game.scores["Cy"])


def times_out_of_counters(game):
    """Spells without counters in which a card had to be taken."""
    timeline, spells, spell = timeline_of(game), set(), 0
    for index, line in enumerate(timeline.lines):
        spell += bool(timeline.moment(index).state.counters[0])
        if (line.seat, line.move) == (0, "take") and not timeline.moment(index).state.counters[0]:
            spells.add(spell)
    return len(spells)


def test_the_facts_of_no_thanks():
    def forced(game):
        return [each.card for each in happened(game, "Forced")]

    def cards(game):
        return set(game.view("You").cards[0])

    levels = "beginner", "casual", "careful"
    check(
        (finished("No Thanks!", seed, level) for seed in range(40) for level in levels),
        {
            r"lost by (?:only )?(\d+)": lambda game, points: margin(game) == points,
            r"(\d+) points ahead": lambda game, points: margin(game) == -points,
            r"ran out of counters\.": lambda game: times_out_of_counters(game) == 1,
            r"counters twice": lambda game: times_out_of_counters(game) == 2,
            r"counters (\d+) times": lambda game, times: times_out_of_counters(game) == times,
            r"how the (\d+) and the (\d+)": lambda game, *two: sorted(two) == sorted(forced(game)),
            r"forced (\d+) cards": lambda game, number: len(forced(game)) == number,
            r"no card was forced": lambda game: not forced(game),
            r"series of (\d+) cards. From the (\d+) to the (\d+)": lambda game, size, low, high: (
                len(cards(game) & set(range(low - 1, high + 2))) == size == high - low + 1
            ),
            r"with (\d+) counters in hand": lambda game, held: game.view("You").counters == held,
            r"Of the (\d+) cards, (\d+) counted": lambda game, held, counted: (
                (held, counted)
                == (len(cards(game)), sum(c - 1 not in cards(game) for c in cards(game)))
            ),
        },
    )


def test_the_facts_of_last_one():
    def points(game):
        return [each[0] for each in game.view("You").results]

    def in_round(game, number, kind):
        found, now = [], 0
        for event in timeline_of(game).events:
            now += type(event).__name__ == "RoundBegan"
            found += [event] * (now == number and event in happened(game, kind))
        return found

    check(
        (finished("Last One", seed, "beginner") for seed in range(50)),
        {
            r"round (\d+), which cost (\d+)": lambda game, number, cost: (
                points(game)[number - 1] == cost == max(filter(None, points(game)))
            ),
            r"drew (\d+) cards under attack.*round (\d+)": lambda game, drawn, number: (
                sum(each.number for each in in_round(game, number, "ChainLost")) == drawn
            ),
            r"caught with (\d+) cards.*round (\d+)": lambda game, held, number: (
                len(in_round(game, number, "HandShown")[0].hand) == held
            ),
            r"holding a joker.*round (\d+)": lambda game, number: (
                "JOKER" in in_round(game, number, "HandShown")[0].hand
            ),
            r"(\d+) over the limit": lambda game, over: game.scores["You"] == 100 + over,
            r"(\d+) below the limit": lambda game, below: game.scores["You"] == 100 - below,
            r"won (\d+) of the (\d+) rounds": lambda game, won, rounds: (
                (won, rounds) == (points(game).count(0), len(points(game)))
            ),
        },
    )


def test_a_single_round_is_told_in_cards_and_never_speaks_of_the_limit():
    games = [finished("Last One", seed, "casual", limit=1) for seed in range(60)]
    assert not any("limit" in told(game) for game in games)
    check(
        games,
        {
            r"went out first": lambda game: game.winners == ["You"],
            r"You had (\d+) cards left": lambda game, left: len(game.view("You").hand) == left,
            r"just one card left": lambda game: len(game.view("You").hand) == 1,
        },
    )


@pytest.fixture(scope="module")
def always_taking():
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=2)
    while player := game.to_move:
        early = player == "You" and len(game.view("You").cards[0]) < 4
        game.play("take" if early else tutor.bot("careful")(game.view(player)))
    return game


def test_only_own_takes_are_called_too_early(always_taking):
    takes = own(always_taking, "takes-too-early", 0.1, when=lambda move: move == "take")[:4]
    first = happened(always_taking, "Took")[0].card
    assert told(always_taking, takes).startswith("You took 4 cards too early.")
    assert told(always_taking, takes[:1]).startswith(
        f"You took the {first} too early. That one card cost {first} points."
    )
    assert "too early" not in told(always_taking)


def test_good_play_that_lost_is_called_so(always_taking):
    assert told(always_taking, own(always_taking, stake=0.1)).startswith("You played well, but")


def test_forgotten_calls_are_counted_from_a_position_too():
    game = tutor.loads(
        "game: Last One\nplayers: You, Bo\nseed: 1\nposition\nround 3\nYou hold 9H 9C\n"
        "Bo holds 5S 7D KC\npile 10H\nYou to move\nYou play 9H"
    )
    once = own(game, "forgets-the-call", 0.1)
    assert told(game, once).startswith("You forgot to call “last one”.")
    assert told(game, once * 3).startswith("You forgot “last one” 3 times.")
    assert "forgot" not in told(game, [])


def test_a_round_from_a_position_keeps_its_number():
    game = tutor.loads(
        "game: Last One\nplayers: You, Bo\nseed: 1\nposition\nround 3\nYou hold 3H 9H\n"
        "You have 99 points\nBo holds 5H\npile 10H\nYou to move\nYou play 9H last one\nBo plays 5H"
    )
    assert told(game) == (
        "You were one card from winning round 3. That card cost 3 points. "
        "You finished 2 over the limit."
    )
    assert told(game, own(game, "misses-going-out", 0.2)).startswith(
        "You missed a way to go out. In round 3,"
    )
    unmarked = own(game, "misses-going-out", 0.01)  # so the review has no such moment to show
    assert told(game, unmarked) == told(game)
