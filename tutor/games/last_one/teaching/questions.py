"""What exercises can ask about Last One. slips.py has the ways in which learners get it wrong."""

from tutor.course.exercises.quantities import Finding, Outcome, Quantity
from tutor.engine.moves import Event
from tutor.engine.words import count, does, listing, sentence, who
from tutor.games.last_one.rules import rounds
from tutor.games.last_one.rules.cards import SUIT_NAMES, hand_value
from tutor.games.last_one.rules.events import (
    Attacked,
    Called,
    CardPlayed,
    ChainLost,
    Drew,
    ForgotCall,
    HitByTwo,
    MayAdd,
    Misplayed,
    PileStarted,
    Resumed,
    Reversed,
    Skipped,
    SuitNamed,
    WentOut,
    Won,
)
from tutor.games.last_one.rules.legality import penalty
from tutor.games.last_one.rules.state import DIRECTIONS, Cards, Phase, State
from tutor.games.last_one.rules.view import LastOneView
from tutor.games.last_one.teaching import slips

Played = Outcome[State]
SCORING_RULES = ("lo.goal", "lo.values", "lo.limit")


def unsettled(state: State, seat: int | None) -> bool:
    """Whether an attack is open, or `seat` may still add to a three."""
    if state.turn is None:
        return False
    return state.phase is Phase.CHAIN or (state.phase is Phase.ADD and state.turn == seat)


def is_formality(state: State) -> bool:
    """Whether a learner's only move is made for them, as the table makes it."""
    return state.phase is Phase.CHAIN


def hand(view: LastOneView) -> Cards:
    return tuple(dict.fromkeys(view.hand))


def _account(played: Played, *kinds: type[Event]) -> str:
    """The engine's own words for the latest event of one of these kinds."""
    return "".join(sentence(event.text) for event in played.of_kind(*kinds)[-1:])


def _drawn(played: Played, seat: int | None) -> Finding:
    draws = [event for event in played.of_kind(Drew) if seat in (None, event.seat)]
    number = sum(event.number for event in draws)
    working = _account(played, ChainLost, HitByTwo, ForgotCall, Misplayed)
    return Finding(number, working, slips.cards_drawn(played, number) if draws else ())


def _who_draws(played: Played, _seat: int) -> Finding:
    working = _account(played, ChainLost, HitByTwo, ForgotCall, Misplayed, WentOut)
    return Finding(played.first(Drew), working, slips.who_draws(played))


def _next_player(played: Played, _seat: int) -> Finding:
    name = played.name(played.after.turn)
    explained = played.events and isinstance(
        played.events[-1], Resumed | Skipped | Reversed | MayAdd
    )
    if explained:
        working = sentence(played.events[-1].text)
    else:
        way = DIRECTIONS[played.after.direction]
        working = _account(played, WentOut) or f"Play goes {way}, and {who(name, 'are')} next."
    return Finding(name, working, slips.next_player(played))


def _hand_value(played: Played, seat: int) -> Finding:
    held = played.after.hands[seat]
    shown = listing(card.face for card in held)
    working = f"{shown}: {rounds.arithmetic(held)}." if held else "An empty hand is worth 0."
    return Finding(hand_value(held), working, slips.hand_value(held))


def _total(played: Played, seat: int) -> Finding:
    before, after = played.before.totals[seat], played.after.totals[seat]
    if before == after:
        return Finding(after, f"The total stays at {after}.")
    held = played.after.hands[seat]
    working = f"The hand is worth {rounds.arithmetic(held)}. Added to {before}, that is {after}."
    return Finding(after, working, slips.total(before, held))


def _roles(played: Played) -> tuple[int | None, int | None]:
    """The aggressor and the defender of the latest attack, even if it is over."""
    for event in played.of_kind(Attacked)[-1:]:
        return event.seat, event.defender
    return played.before.aggressor, played.before.defender


def _aggressor(played: Played, _seat: int) -> Finding:
    return Finding(played.name(_roles(played)[0]), _account(played, Attacked))


def _defender(played: Played, _seat: int) -> Finding:
    name = played.name(_roles(played)[1])
    return Finding(name, _account(played, Attacked), slips.who_draws(played))


def _at_stake(played: Played, _seat: int) -> Finding:
    number = 0 if _roles(played)[0] is None else penalty(played.after.top_card)
    return Finding(number, _account(played, Attacked), slips.cards_drawn(played, number))


def _direction(played: Played, _seat: int) -> Finding:
    way = DIRECTIONS[played.after.direction]
    return Finding(way, _account(played, Reversed))


def _suit(played: Played, _seat: int) -> Finding:
    table = played.after
    suit = table.suit or (table.top.suit if table.top else "")
    return Finding(SUIT_NAMES.get(suit, "none"), _account(played, SuitNamed))


def _held(played: Played, seat: int) -> Finding:
    number = len(played.after.hands[seat])
    return Finding(number, f"{does(played.name(seat), 'hold')} {count(number, 'card')}.")


def _played(played: Played, seat: int) -> Finding:
    return Finding(sum(event.seat == seat for event in played.of_kind(CardPlayed)))


def _next_dealer(played: Played, _seat: int) -> Finding:
    dealer = None if played.after.over else rounds.next_dealer(played.after)
    return Finding(played.name(dealer), "The deal passes left, over anybody who is out.")


def _players_out(played: Played, _seat: int) -> Finding:
    table = played.after
    out = [name for name, still in zip(table.players, table.in_play, strict=True) if not still]
    totals = listing(f"{name} {n}" for name, n in zip(table.players, table.totals, strict=True))
    if table.limit is None:
        return Finding(out, "This game is a single round, so it ends when a hand is empty.")
    working = f"The totals are {totals}, and the limit is {table.limit}."
    return Finding(out, working, slips.players_out(table))


def _winners(played: Played, _seat: int) -> Finding:
    seats = rounds.still_in(played.after) if played.after.over else []
    working = _account(played, Won) or "The game goes on while two players are still in."
    return Finding([played.name(seat) for seat in seats], working)


QUANTITIES = (
    Quantity("cards held by", _held, caused_by=(Called, Drew)),
    Quantity("cards played by", _played, caused_by=(MayAdd, Skipped)),
    Quantity("cards drawn by", _drawn, caused_by=(Drew,)),
    Quantity("cards drawn", lambda played, _: _drawn(played, None), caused_by=(Drew,)),
    Quantity("hand value of", _hand_value, rule="lo.values"),
    Quantity("total of", _total, rule="lo.limit"),
    Quantity(
        "cards in the stock", lambda played, _: Finding(len(played.after.stock)), rule="lo.stock"
    ),
    Quantity("cards at stake", _at_stake, at_once=True, rule="lo.penalty"),
    Quantity(
        "who draws",
        _who_draws,
        "one",
        caused_by=(Attacked, HitByTwo, ForgotCall, Misplayed, WentOut),
    ),
    Quantity(
        "who misses a turn",
        lambda played, _: Finding(played.first(Skipped)),
        "one",
        caused_by=(Skipped,),
    ),
    Quantity(
        "who goes out", lambda played, _: Finding(played.first(WentOut)), "one", rule="lo.out"
    ),
    Quantity(
        "next player",
        _next_player,
        "one",
        caused_by=(PileStarted, Drew, MayAdd, Resumed, Reversed, Skipped),
    ),
    Quantity(
        "asked next",
        lambda played, _: Finding(played.name(played.after.turn)),
        "one",
        at_once=True,
        rule="lo.chain",
    ),
    Quantity("aggressor", _aggressor, "one", at_once=True, caused_by=(Attacked,)),
    Quantity("defender", _defender, "one", at_once=True, caused_by=(Attacked,)),
    Quantity("next dealer", _next_dealer, "one", rule="lo.dealer"),
    Quantity("direction", _direction, "one", tuple(DIRECTIONS.values()), rule="lo.ace"),
    Quantity("suit to follow", _suit, "one", tuple(SUIT_NAMES.values()), caused_by=(SuitNamed,)),
    Quantity("players out", _players_out, "several", rule="lo.limit"),
    Quantity("winners", _winners, "several", rule="lo.goal"),
)
