"""No card or counter appears or vanishes, between any two events."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.positions import part_played
from tutor.engine.game import timeline_of
from tutor.games.last_one.rules.cards import DECK


def every_state(name, data):
    timeline = timeline_of(part_played(name, data))
    lines = range(1, len(timeline.lines) + 1)
    return [step.moment.state for index in lines for step in timeline.steps(index)]


@given(data=st.data())
def test_last_one_keeps_its_deck(data):
    for state in every_state("Last One", data):
        assert Counter(sum(state.hands, state.stock + state.pile)) == Counter(DECK)


@given(data=st.data())
def test_no_thanks_keeps_its_cards_and_counters(data):
    for state in every_state("No Thanks!", data):
        cards = sum(state.cards, (state.offered,) if state.offered else ())
        assert len(set(cards)) + state.cards_left == 24
        assert sum(state.counters) + state.pot == state.starting_counters * len(state.players)
