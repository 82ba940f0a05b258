"""Short ways to set up games for tests."""

import random

from hypothesis import strategies as st

import tutor
from tutor.engine import catalogue

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def record(game, lines, players=3, **header):
    """A record's text, from lines with semicolons between them."""
    fields = {"game": game, "players": ", ".join(NAMES[:players]), "seed": 1, **header}
    head = "".join(f"{key.replace('_', ' ')}: {value}\n" for key, value in fields.items())
    return head + "\n".join(line.strip() for line in lines.split(";")) + "\n"


def no_thanks(facts, players=3, **header):
    return tutor.loads(record("No Thanks!", f"position; {facts}", players, **header))


def last_one(facts, players=3, **header):
    return tutor.loads(record("Last One", f"position; {facts}", players, **header))


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def cited(events):
    return [event.rule for event in events]


def hand(game, name):
    return sorted(game.view(name).hand)


def sizes(game):
    return game.view("Ann").hand_sizes


def random_play(game, seed, most):
    """Yields after each of up to `most` random moves."""
    luck = random.Random(seed)
    for _ in range(most):
        if game.to_move is None:
            return
        yield game.play(luck.choice(game.legal_moves()))


def played_out(game, level="casual"):
    player = tutor.bot(level)
    while game.to_move:
        game.play(player(game.view(game.to_move)))
    return game


def moments_of(timeline):
    return [timeline.moment(length) for length in range(len(timeline.lines) + 1)]


def some_game(name, data):
    rules = catalogue.ruleset(name)
    while True:
        players = data.draw(st.sampled_from(rules.seats))
        options = {
            option.name: data.draw(
                st.booleans()
                if option.is_switch
                else st.integers(option.lowest, option.highest or option.default)
            )
            for option in rules.options
        }
        try:
            return tutor.new_game(
                name, NAMES[:players], data.draw(st.integers(0, 10**6)), **options
            )
        except tutor.TutorError:
            continue  # these options do not suit this many players


def part_played(name, data):
    game = some_game(name, data)
    list(random_play(game, game.seed, data.draw(st.integers(0, 150))))
    return game
