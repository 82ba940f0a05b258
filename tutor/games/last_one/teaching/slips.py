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

_MISVALUED: dict[str, tuple[Callable[[Card], int | None], str]] = {
    "eight-as-8": (
        lambda card: 8 if card.rank == EIGHT else None,
        "An eight is worth 25, not its number.",
    ),
    "ace-as-1": (lambda card: 1 if card.rank == ACE else None, "An ace is worth 15, not 1."),
    "court-card-as-rank": (
        lambda card: card.rank if card.rank > 10 else None,
        "Jack, queen and king are 10 each.",
    ),
    "joker-as-0": (
        lambda card: 0 if card == JOKER else None,
        "A joker is not free: it is worth 40.",
    ),
    "joker-as-25": (
        lambda card: 25 if card == JOKER else None,
        "A joker is worth 40. It is the eight at 25.",
    ),
    "ace-as-11": (
        lambda card: 11 if card.rank == ACE else None,
        "An ace is worth 15 in this game, not 11.",
    ),
    "cards-counted": (
        lambda card: 1,
        "That is the number of cards. It is their values that are added up.",
    ),
}


def hand_value(hand: Cards, carried: int = 0) -> Iterator[Slip]:
    for mistake, (misvalue, why) in _MISVALUED.items():
        values = (card.value if (wrong := misvalue(card)) is None else wrong for card in hand)
        yield Slip(mistake, carried + sum(values), why, "lo.values")


def total(before: int, hand: Cards) -> Iterator[Slip]:
    yield Slip(
        "total-not-carried",
        cards.hand_value(hand),
        "Totals carry over from round to round.",
        "lo.limit",
    )
    yield from hand_value(hand, before)


def players_out(table: State) -> Iterator[Slip]:
    limit = table.options["limit"]
    beyond = [name for name, n in zip(table.players, table.totals, strict=True) if n > limit]
    yield Slip(
        "limit-exceeded", beyond, "Reaching the limit exactly is enough to be out.", "lo.limit"
    )
    highest = table.players[table.totals.index(max(table.totals))]
    yield Slip(
        "only-highest-out",
        [highest],
        "Everybody at the limit or above is out, and nobody else.",
        "lo.limit",
    )


def _attacks(played: Played) -> list[tuple[int, int]]:
    """Each aggressor and defender in turn."""
    table = played.before
    attacks = [(event.seat, event.defender) for event in played.of_kind(Attacked)]
    pairs = [(table.aggressor, table.defender), *attacks]
    return [(one, other) for one, other in pairs if one is not None and other is not None]


def who_draws(played: Played) -> Iterator[Slip]:
    attacks, name = _attacks(played), played.name
    if played.after.went_out is not None:
        why = "The round ends the moment a hand is empty, so the last card has no effect."
        yield from (Slip("last-card-attacks", each, why, "lo.out") for each in played.after.players)
    elif attacks:
        aggressor, defender = attacks[-1]
        yield Slip(
            "aggressor-draws",
            name(aggressor),
            "Whoever played last is the aggressor, and safe.",
            "lo.chain",
        )
        if len(attacks) > 1:
            why = (
                f"That was the first defender, but each answer turns the attack on the previous "
                f"aggressor, who last was {who(name(defender))}."
            )
            yield Slip("first-defender-draws", name(attacks[0][1]), why, "lo.chain")
            why = "An answer does not pass the attack on. It hits the previous aggressor."
            yield Slip("attack-passed-on", name(played.after.after(aggressor)), why, "lo.chain")
            why = "The attack turns on the previous aggressor, not on whoever started it."
            yield Slip("starter-draws", name(attacks[0][0]), why, "lo.chain")
            why = "The defender is always whoever played the card before the last one."
        else:
            why = "A four attacks whoever would have gone next, in the direction of play."
        rule = "lo.chain" if len(attacks) > 1 else "lo.four"
        mistake = "answer-hits-another" if len(attacks) > 1 else "four-hits-another"
        yield from (Slip(mistake, each, why, rule) for each in played.after.players)
        yield Slip(
            "nobody-draws", NOBODY, "When nobody answers, the defender has to draw.", "lo.penalty"
        )
    elif played.of_kind(HitByTwo):
        why = "A two hits the next player in the direction of play, who cannot answer it."
        yield from (
            Slip("two-hits-another", each, why, "lo.two")
            for each in (*played.after.players, NOBODY)
        )


def cards_drawn(played: Played, drawn: int) -> Iterator[Slip]:
    top = played.after.top
    if top and _attacks(played):
        if top.rank > 10:
            yield Slip(
                "court-card-penalty",
                top.rank,
                "Jack, queen and king all cost 10 cards.",
                "lo.penalty",
            )
        why = "The cards of a chain are not added up. Only the last one counts."
        yield Slip(
            "chain-added-up",
            sum(min(rank, 10) for rank in range(FOUR, top.rank + 1)),
            why,
            "lo.penalty",
        )
        why = "The penalty grows with each answer: it is the last card's number."
        yield Slip("penalty-stays-four", FOUR, why, "lo.penalty")
        why = "That is the length of the chain. The penalty is the last card's number."
        yield Slip("chain-length", top.rank - FOUR + 1, why, "lo.penalty")
        if top.rank < 10:
            why = "That card was never played. The penalty is the last card that was."
            yield Slip("unplayed-card-penalty", top.rank + 1, why, "lo.penalty")
        yield from _partly_added(top.rank)
    elif played.of_kind(HitByTwo) and drawn == 1:
        yield Slip("two-costs-two", 2, "A two costs one card here, and the turn.", "lo.two")


def _partly_added(last: int) -> Iterator[Slip]:
    """The sums of some of a chain's penalties: those in a row, or every other one."""
    penalties = [min(rank, 10) for rank in range(FOUR, last + 1)]
    for step in (1, 2):
        for start, stop in combinations(range(len(penalties) + 1), 2):
            if len(added := penalties[start:stop:step]) > 1:
                terms = " + ".join(map(str, added))
                why = (
                    f"That is {terms}, but a chain's cards are not added up. Only the last counts."
                )
                yield Slip("chain-partly-added", sum(added), why, "lo.penalty", offered=False)


def next_player(played: Played) -> Iterator[Slip]:
    table, name = played.after, played.name
    acts = played.of_kind(CardPlayed, PileStarted, DrewByChoice)
    if table.turn is None or not acts:
        return
    mover, last = acts[-1].seat, played.events[-1]
    onward, backward = table.after(mover), table.after(mover, -table.direction)
    if isinstance(last, Resumed):
        why = "After a chain, play goes on from the defender, not from the last aggressor."
        yield Slip(
            "defender-plays-on",
            name(_attacks(played)[-1][1]),
            "Drawing ends the defender's turn.",
            last.rule,
        )
        yield from (Slip("not-from-defender", each, why, last.rule) for each in table.players)
    elif isinstance(last, Reversed):
        yield Slip(
            "ace-ignored", name(backward), "An ace reverses the direction of play.", last.rule
        )
        yield Slip(
            "ace-plays-again",
            name(mover),
            "An ace gives no second turn, even with two players.",
            last.rule,
        )
        yield Slip(
            "ace-skips",
            name(table.after(backward, -table.direction)),
            "An ace skips nobody.",
            last.rule,
        )
    elif isinstance(last, Skipped):
        card = "jack" if last.rule == "lo.jack" else "two"
        yield Slip(
            f"{card}-ignored",
            name(onward),
            f"A {card} makes the next player miss the turn.",
            last.rule,
        )
        yield Slip(
            f"{card}-reverses",
            name(backward),
            f"A {card} skips a player. It does not reverse.",
            last.rule,
        )
    elif isinstance(last, MayAdd):
        why = "After a three, its player may first add any one card."
        yield from (Slip("three-ignored", each, why, last.rule) for each in table.players)
    else:
        rule = "lo.draw" if isinstance(acts[-1], DrewByChoice) else "lo.match"
        yield Slip("plays-again", name(mover), "One card, played or drawn, ends the turn.", rule)
        yield Slip(
            "wrong-direction", name(backward), "That is against the direction of play.", "lo.ace"
        )
        yield Slip(
            "skips-a-player",
            name(table.after(onward)),
            "Only a jack or a two skips a player.",
            "lo.jack",
        )
    for seat, still_in in enumerate(table.in_play):
        if not still_in:
            yield Slip(
                "out-but-plays",
                name(seat),
                "A player who is out of the game is passed over.",
                "lo.limit",
            )
