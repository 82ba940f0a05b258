"""The answers that common misunderstandings of Last One lead to."""

from collections.abc import Callable, Iterator
from itertools import combinations

from tutor.course.exercises.quantities import NOBODY, Outcome, Slip
from tutor.engine.words import who
from tutor.games.last_one.rules import cards
from tutor.games.last_one.rules.cards import ACE, EIGHT, FOUR, JOKER, Card
from tutor.games.last_one.rules.events import (
    Attacked,
    CardPlayed,
    DrewByChoice,
    HitByTwo,
    MayAdd,
    PileStarted,
    Resumed,
    Reversed,
    Skipped,
)
from tutor.games.last_one.rules.state import Cards, State

Played = Outcome[State]

_MISVALUED: dict[str, Callable[[Card], int | None]] = {
    "eight-as-8": lambda card: 8 if card.rank == EIGHT else None,
    "ace-as-1": lambda card: 1 if card.rank == ACE else None,
    "court-card-as-rank": lambda card: card.rank if card.rank > 10 else None,
    "joker-as-0": lambda card: 0 if card == JOKER else None,
    "joker-as-25": lambda card: 25 if card == JOKER else None,
    "ace-as-11": lambda card: 11 if card.rank == ACE else None,
    "cards-counted": lambda card: 1,
}


def hand_value(hand: Cards, carried: int = 0) -> Iterator[Slip]:
    for mistake, misvalue in _MISVALUED.items():
        values = (card.value if (wrong := misvalue(card)) is None else wrong for card in hand)
        yield Slip(mistake, carried + sum(values), "lo.values")


def total(before: int, hand: Cards) -> Iterator[Slip]:
    yield Slip("total-not-carried", cards.hand_value(hand), "lo.limit")
    yield from hand_value(hand, before)


def players_out(table: State) -> Iterator[Slip]:
    limit = table.options["limit"]
    beyond = [name for name, n in zip(table.players, table.totals, strict=True) if n > limit]
    yield Slip("limit-exceeded", beyond, "lo.limit")
    highest = table.players[table.totals.index(max(table.totals))]
    yield Slip("only-highest-out", [highest], "lo.limit")


def _attacks(played: Played) -> list[tuple[int, int]]:
    """Each aggressor and defender in turn."""
    table = played.before
    attacks = [(event.seat, event.defender) for event in played.of_kind(Attacked)]
    pairs = [(table.aggressor, table.defender), *attacks]
    return [(one, other) for one, other in pairs if one is not None and other is not None]


def who_draws(played: Played) -> Iterator[Slip]:
    attacks, name, players = _attacks(played), played.name, played.after.players
    if played.after.went_out is not None:
        yield from (Slip("last-card-hits", each, "lo.out") for each in players)
    elif attacks:
        aggressor, defender = attacks[-1]
        yield Slip("aggressor-draws", name(aggressor), "lo.chain")
        if len(attacks) > 1:
            facts = {"defender": who(name(defender))}
            yield Slip("first-defender-draws", name(attacks[0][1]), "lo.chain", facts)
            yield Slip("attack-passed-on", name(played.after.after(aggressor)), "lo.chain")
            yield Slip("starter-draws", name(attacks[0][0]), "lo.chain")
            yield from (Slip("answer-hits-another", each, "lo.chain") for each in players)
        else:
            yield from (Slip("four-hits-another", each, "lo.four") for each in players)
        yield Slip("nobody-draws", NOBODY, "lo.penalty")
    elif played.of_kind(HitByTwo):
        yield from (Slip("two-misses", each, "lo.two") for each in (*players, NOBODY))


def cards_drawn(played: Played, drawn: int) -> Iterator[Slip]:
    top = played.after.top
    if top and _attacks(played):
        penalties = [min(rank, 10) for rank in range(FOUR, top.rank + 1)]
        if top.rank > 10:
            yield Slip("court-card-penalty", top.rank, "lo.penalty")
        yield Slip("chain-added-up", sum(penalties), "lo.penalty")
        yield Slip("penalty-stays-four", FOUR, "lo.penalty")
        yield Slip("chain-length", top.rank - FOUR + 1, "lo.penalty")
        if top.rank < 10:
            yield Slip("unplayed-penalty", top.rank + 1, "lo.penalty")
        yield from _partly_added(penalties)
    elif played.of_kind(HitByTwo) and drawn == 1:
        yield Slip("two-costs-two", 2, "lo.two")


def _partly_added(penalties: list[int]) -> Iterator[Slip]:
    """The sums of some of a chain's penalties: those in a row, or every other one."""
    for step in (1, 2):
        for start, stop in combinations(range(len(penalties) + 1), 2):
            if len(added := penalties[start:stop:step]) > 1:
                facts = {"terms": " + ".join(map(str, added))}
                yield Slip("partly-added", sum(added), "lo.penalty", facts, offered=False)


def next_player(played: Played) -> Iterator[Slip]:
    table, name = played.after, played.name
    acts = played.of_kind(CardPlayed, PileStarted, DrewByChoice)
    if table.turn is None or not acts:
        return
    mover, last = acts[-1].seat, played.events[-1]
    onward, backward = table.after(mover), table.after(mover, -table.direction)
    if isinstance(last, Resumed):
        yield Slip("defender-plays-on", name(_attacks(played)[-1][1]), last.rule)
        yield from (Slip("resumed-badly", each, last.rule) for each in table.players)
    elif isinstance(last, Reversed):
        yield Slip("ace-ignored", name(backward), last.rule)
        yield Slip("ace-plays-again", name(mover), last.rule)
        yield Slip("ace-skips", name(table.after(backward, -table.direction)), last.rule)
    elif isinstance(last, Skipped):
        card = "jack" if last.rule == "lo.jack" else "two"
        yield Slip(f"{card}-ignored", name(onward), last.rule)
        yield Slip(f"{card}-reverses", name(backward), last.rule)
    elif isinstance(last, MayAdd):
        yield from (Slip("three-ignored", each, last.rule) for each in table.players)
    else:
        rule = "lo.draw" if isinstance(acts[-1], DrewByChoice) else "lo.match"
        yield Slip("plays-again", name(mover), rule)
        yield Slip("wrong-direction", name(backward), "lo.ace")
        yield Slip("skips-a-player", name(table.after(onward)), "lo.jack")
    for seat, still_in in enumerate(table.in_play):
        if not still_in:
            yield Slip("out-but-plays", name(seat), "lo.limit")
