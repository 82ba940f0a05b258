"""A No Thanks! position in mid-game, as the lines that docs/records.md describes."""

from collections.abc import Sequence

from tutor.engine.errors import TutorError
from tutor.engine.numbers import read_number
from tutor.engine.position import with_item
from tutor.engine.ruleset import Fact, read_facts
from tutor.engine.words import count, does
from tutor.games.no_thanks.rules.play import check_card
from tutor.games.no_thanks.rules.refusals import Refused
from tutor.games.no_thanks.rules.state import CARDS_PLAYED, State


def read_position(state: State, facts: Sequence[Fact]) -> None:
    stated: dict[int, int] = {}
    read_facts(facts, lambda fact: _read(state, stated, fact))
    if state.offered is None:
        raise TutorError('the position needs a card to decide on, such as "offer 14"')
    check_card(state, state.offered)
    state.cards_left = CARDS_PLAYED - 1 - sum(map(len, state.cards))
    if state.cards_left < 0:
        raise Refused("too-many-cards", "nt.deck", number=CARDS_PLAYED - state.cards_left).error()
    state.counters = _share_counters(state, stated)


def _read(state: State, stated: dict[int, int], fact: Fact) -> None:
    match fact:
        case (int(seat), ("owns" | "own", *words)):
            listed = [word for word in words if word not in ("the", "and")]
            for card in map(read_number, [] if listed == ["nothing"] else listed):
                check_card(state, card)
                owned = tuple(sorted((*state.cards[seat], card)))
                state.cards = with_item(state.cards, seat, owned)
        case (int(seat), ("has" | "have", number, "counter" | "counters")):
            stated[seat] = 0 if number == "no" else read_number(number, signed=False)
        case (None, ("offer", card_word)):
            state.offered = read_number(card_word)
        case (None, ("offer", card_word, "with", number, "counter" | "counters")):
            state.offered, state.pot = read_number(card_word), read_number(number, signed=False)
        case (int(seat), ("to", "move")):
            state.turn = seat
        case _:
            raise TutorError(
                'a position line is like "Ann owns 13 15", "Ann has 5 counters", '
                '"offer 14 with 2 counters" or "Ann to move"'
            )


def _share_counters(state: State, stated: dict[int, int]) -> tuple[int, ...]:
    """Seats whose counters are not stated share the rest, as evenly as they can."""
    total = state.starting_counters * len(state.players)
    rest = total - state.pot - sum(stated.values())
    others = [seat for seat in range(len(state.players)) if seat not in stated]
    if rest < 0 or (rest and not others):
        raise Refused("wrong-counter-total", "nt.counters", found=total - rest, total=total).error()
    shares = {seat: len(range(place, rest, len(others))) for place, seat in enumerate(others)}
    return tuple((stated | shares)[seat] for seat in range(len(state.players)))


def write_position(state: State) -> list[str]:
    if state.to_move is None:
        raise TutorError("a position can only be taken where somebody has to decide")
    lines = []
    for name, cards, counters in zip(state.players, state.cards, state.counters, strict=True):
        if cards:
            lines.append(f"{does(name, 'own')} {' '.join(map(str, cards))}")
        lines.append(f"{does(name, 'have')} {count(counters, 'counter')}")
    pot = f" with {count(state.pot, 'counter')}" if state.pot else ""
    return [*lines, f"offer {state.offered}{pot}", f"{state.to_move} to move"]
