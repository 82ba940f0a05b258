"""The facts of drill questions for Last One."""

from collections.abc import Callable, Container

from tutor.course.drills import Dice, Topic, drafted, names
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.engine.words import count, does
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.cards import (
    ACE,
    EIGHT,
    FOUR,
    JACK,
    JOKER,
    KING,
    ORDINARY_RANKS,
    PLAIN_CARDS,
    SUITS,
    THREE,
    TWO,
    Card,
    hand_value,
    in_order,
)

_ANY = range(1, 14)


class _Table:
    """A position under construction, dealt from one shuffled deck."""

    def __init__(self, dice: Dice, players: int) -> None:
        self.dice, self.players = dice, names(players)
        self.deck = dice.shuffled(PLAIN_CARDS)
        self.hands: list[list[Card]] = [[] for _ in self.players]
        self.direction = 1

    def take(self, ranks: Container[int] = _ANY, suits: Container[str] = SUITS) -> Card:
        return self.take_if(lambda card: card.rank in ranks and card.suit in suits)

    def take_if(self, wanted: Callable[[Card], bool]) -> Card:
        card = next(filter(wanted, self.deck), self.deck[0])
        self.deck.remove(card)
        return card

    def after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.players)

    def facts(self, *last: str) -> list[str]:
        """Position lines, once every other hand has been filled up."""
        for seat, hand in enumerate(self.hands):
            while len(hand) < (self.dice.between(3, 5) if seat else 1):
                hand.append(self._filler(seat))
        held = zip(self.players, self.hands, strict=True)
        lines = [f"{does(name, 'hold')} {' '.join(hand)}" for name, hand in held]
        return lines + ["direction anticlockwise"] * (self.direction == -1) + list(last)

    def pad(self, extra: int) -> None:
        for seat, hand in enumerate(self.hands):
            hand += [self._filler(seat) for _ in range(extra)]

    def _filler(self, seat: int) -> Card:
        """Cards that are never seen come in order, so that an assignment packs smaller."""
        lowest = in_order(self.deck)[0]
        return self.take_if(lambda card: not seat or card == lowest)


def _playable(dice: Dice, level: int) -> Exercise:
    table = _Table(dice, 3)
    hardest = ("lo.eight", "lo.chain", "lo.joker", "lo.three")
    rule = dice.pick((("lo.match",), ("lo.match", "lo.eight"), hardest)[level - 1])
    ranks = {"lo.eight": (EIGHT,), "lo.chain": (FOUR,), "lo.three": (THREE,)}
    top = table.take(ranks.get(rule, ORDINARY_RANKS))
    others = [suit for suit in SUITS if suit != top.suit]
    named = dice.pick(others)
    usual = ORDINARY_RANKS if level == 1 else _ANY
    pool = [table.take(usual, top.suit), table.take((top.rank,), others), table.take(usual, named)]
    if rule == "lo.chain":
        pool += [table.take((top.rank + 1,), suits) for suits in (top.suit, others)]
    if level > 1:
        pool += [table.take((EIGHT,)), JOKER]
    pool = dice.shuffled(pool)[: dice.between(level + 1, len(pool))]
    table.hands[0] = pool + [table.take(usual) for _ in range(4 + level - len(pool))]
    lines = {
        "lo.match": [f"pile {top}", "You to move"],
        "lo.eight": [f"pile {top} naming {named}", "You to move"],
        "lo.chain": [f"pile {top}", "Cy attacks You", "You to move"],
        "lo.joker": [f"pile JOKER as {top}", "You to move"],
        "lo.three": [f"pile {top}", "You to add"],
    }[rule]
    return drafted(NAME, table.players, table.facts(*lines), rules=(rule,), kind=Kind.PICK)


def _next_player(dice: Dice, level: int) -> Exercise:
    table = _Table(dice, dice.pick(((4,), (3, 4, 5), (2, 4, 5))[level - 1]))
    suit = dice.pick(SUITS)
    top = table.take(ORDINARY_RANKS, suit)
    table.direction = dice.pick((1, -1)) if level > 1 else 1
    ranks = dice.shuffled((ACE, JACK, TWO, dice.pick([r for r in ORDINARY_RANKS if r != top.rank])))
    first = seat = dice.between(0, len(table.players) - 1)
    direction, lines, played = table.direction, [], []
    for rank in ranks[:level]:
        card = table.take((rank,), suit)
        table.hands[seat].append(card)
        lines.append(f"{does(table.players[seat], 'play')} {card}")
        played.append(str(card))
        table.direction *= -1 if rank == ACE else 1
        seat = table.after(table.after(seat) if rank in (JACK, TWO) else seat)
    table.direction = direction
    table.pad(3)
    effects = {ACE: "lo.ace", JACK: "lo.jack", TWO: "lo.two"}
    rules = tuple(effects[rank] for rank in reversed(ranks[:level]) if rank in effects)
    return drafted(
        NAME,
        table.players,
        table.facts(f"pile {top}", f"{table.players[first]} to move"),
        told=tuple(played),
        rules=rules or ("lo.match",),
        kind=Kind.PREDICT,
        quantity="next player",
        then=tuple(lines),
    )


def _chains(dice: Dice, level: int) -> Exercise:
    table = _Table(dice, dice.pick(((3,), (3, 4), (4, 5))[level - 1]))
    table.direction = dice.pick((1, -1)) if level > 1 else 1
    suit = dice.pick(SUITS)
    last = dice.pick(((4, 5, 5, 6), (5, 6, 7), (7, 8, 9, JACK))[level - 1])
    chain = [table.take((rank,), suit) for rank in range(FOUR, min(last + 1, KING) + 1)]
    chain.pop()  # so that nobody holds it
    top = table.take((TWO, 12, 13), suit)
    first = aggressor = dice.between(0, len(table.players) - 1)
    defender = table.after(first)
    table.hands[first].append(chain[0])
    joker_at = dice.between(1, len(chain)) if level == 3 else 0
    answerers, lines = [], [f"{does(table.players[first], 'play')} {chain[0]}"]
    for index, card in enumerate(chain[1:], 1):
        rivals = [seat for seat in range(len(table.players)) if seat != aggressor]
        answerer, asked = dice.pick(rivals) if level > 1 else defender, defender
        while asked != answerer:
            lines += [does(table.players[asked], "pass")] * (asked != aggressor)
            asked = table.after(asked)
        defender, aggressor = aggressor, answerer
        move = f"JOKER as {card}" if index == joker_at else card
        lines.append(f"{does(table.players[aggressor], 'play')} {move}")
        table.hands[aggressor].append(JOKER if index == joker_at else card)
        answerers.append(aggressor)
    table.pad(3)
    attack = "lo.chain" if answerers else "lo.four"
    quantity = dice.pick(["who draws", "cards drawn", *["next player"] * (level > 1)])
    return drafted(
        NAME,
        table.players,
        table.facts(f"pile {top}", f"{table.players[first]} to move"),
        told=(suit, joker_at, *answerers),
        rules=(attack, "lo.penalty") if quantity == "who draws" else ("lo.penalty", attack),
        kind=Kind.PREDICT,
        quantity=quantity,
        then=tuple(lines),
    )


def _leftovers(table: _Table, level: int, jokers: int) -> list[Card]:
    special = [table.take((rank,)) for rank in (ACE, EIGHT, table.dice.between(JACK, KING))]
    chosen = table.dice.shuffled([*special, *[JOKER] * jokers])[:level]
    return chosen + [table.take() for _ in range(level + 1)]


def _hand_values(dice: Dice, level: int) -> Exercise:
    table = _Table(dice, 3)
    table.hands[0] = _leftovers(table, level, jokers=1 + (level == 3))
    return drafted(
        NAME,
        table.players,
        table.facts(f"pile {table.take(ORDINARY_RANKS)}", "Bo to move"),
        rules=("lo.values",),
        quantity="hand value of You",
    )


def _limit(dice: Dice, level: int) -> Exercise:
    table = _Table(dice, level + 2)
    top = table.take(ORDINARY_RANKS)
    card = table.take(_ANY, top.suit)
    totals = []
    for seat in range(1, len(table.players)):
        table.hands[seat] = hand = _leftovers(table, min(level, 2), jokers=seat == 1)[:4]
        total = max(0, 100 - hand_value(hand) + dice.pick((-9, -5, -1, 0, 0, 4)))
        totals.append(f"{does(table.players[seat], 'have')} {count(min(total, 99), 'point')}")
    held = zip(table.players, [[card], *table.hands[1:]], strict=True)
    facts = [f"{does(name, 'hold')} {' '.join(hand)}" for name, hand in held]
    return drafted(
        NAME,
        table.players,
        [*facts, *totals, f"pile {top}", "You to move"],
        rules=("lo.limit", "lo.values", "lo.out"),
        quantity="players out",
        then=(f"You play {card}",),
        all_open=True,
    )


TOPICS = (
    Topic("playable", NAME, ("lo.match", "lo.eight", "lo.joker"), _playable),
    Topic("next-player", NAME, ("lo.ace", "lo.jack", "lo.two"), _next_player),
    Topic("chains", NAME, ("lo.four", "lo.chain", "lo.penalty"), _chains),
    Topic("hand-values", NAME, ("lo.values",), _hand_values),
    Topic("limit", NAME, ("lo.limit", "lo.values", "lo.out"), _limit),
)
