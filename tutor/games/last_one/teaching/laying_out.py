"""What a teacher can click to lay out a Last One position."""

from tutor.classroom.authoring.layout import CardPlace, Layout, Setting, Value
from tutor.drawing.markup import Markup
from tutor.games.last_one.rules import cards
from tutor.games.last_one.rules.cards import (
    EIGHT,
    JOKER,
    PLAIN_CARDS,
    SUIT_NAMES,
    THREE,
    Card,
    read_card,
)
from tutor.games.last_one.rules.state import DIRECTIONS, Phase, State
from tutor.games.last_one.table import picture

DECK = cards.DECK
ROWS = (PLAIN_CARDS[:13], PLAIN_CARDS[13:26], PLAIN_CARDS[26:39], (*PLAIN_CARDS[39:], JOKER))


def drawn(card: str) -> tuple[Markup, str]:
    """A card's picture and its spoken name."""
    return picture.card(read_card(card), label=""), read_card(card).spoken


def places(layout: Layout) -> list[CardPlace]:
    return [
        CardPlace("top", "Top card", single=True),
        *(CardPlace(f"seat {seat}", name) for seat, name in enumerate(layout.players)),
        CardPlace("pile", "Pile beneath"),
    ]


def settings(layout: Layout) -> list[Setting]:
    """Only what can matter with this top card."""
    found = [
        Setting("turn", "Who decides", layout.seats()),
        Setting("direction", "Direction", [(way, way) for way in DIRECTIONS.values()]),
    ]
    top = _top(layout)
    if top == JOKER:
        faces = [(card.face, str(card)) for card in PLAIN_CARDS]
        found.append(Setting("joker", "The joker stands for", faces))
        top = read_card(str(layout.value(found[-1])))
    if top and top.rank == THREE:
        moments = [("an ordinary turn", "move"), ("adding to their three", "add")]
        found.append(Setting("moment", "The decision is", moments))
    if top and top.rank == EIGHT:
        suits = [(name, suit) for suit, name in SUIT_NAMES.items()]
        found.append(Setting("suit", "Named suit", [("none", ""), *suits]))
    found.append(Setting("aggressor", "Aggressor", [("no attack", ""), *layout.seats()]))
    if layout.value(found[-1]) != "":
        found.append(Setting("defender", "Defender", layout.seats()))
    totals = (
        Setting(f"points {seat}", f"Points: {name}") for seat, name in enumerate(layout.players)
    )
    return [*found, *totals]


def _top(layout: Layout) -> Card | None:
    return next(map(read_card, layout.at("top")), None)


def lines(layout: Layout) -> list[str]:
    chosen, names, facts = layout.chosen(), layout.players, []
    # The round and the dealer come only from a game. They decide the order of the stock.
    if (number := layout.values.get("round")) not in (None, 1):
        facts.append(f"round {number}")
    if isinstance(dealer := layout.values.get("dealer"), int) and dealer < len(names):
        facts.append(f"{names[dealer]} dealt")
    for seat, name in enumerate(names):
        if hand := layout.at(f"seat {seat}"):
            facts.append(f"{name} holds {' '.join(hand)}")
        if points := chosen[f"points {seat}"]:
            facts.append(f"{name} has {points} points")
    if layout.at("top"):
        named = f" as {chosen['joker']}" if "joker" in chosen else ""
        named += f" naming {chosen['suit']}" if chosen.get("suit") else ""
        facts.append(f"pile {' '.join([*layout.at('pile'), *layout.at('top')])}{named}")
    facts.append(f"direction {chosen['direction']}")
    if chosen["aggressor"] != "":
        facts.append(f"{names[chosen['aggressor']]} attacks {names[chosen['defender']]}")
    return [*facts, f"{names[chosen['turn']]} to {chosen.get('moment', 'move')}"]


def read_state(state: State) -> tuple[dict[str, list[str]], dict[str, Value]]:
    laid = {f"seat {seat}": list(map(str, hand)) for seat, hand in enumerate(state.hands)}
    laid |= {"top": [str(state.pile[-1])], "pile": list(map(str, state.pile[:-1]))}
    return laid, {
        "turn": state.turn,
        "direction": DIRECTIONS[state.direction],
        "joker": str(state.top),
        "moment": "add" if state.phase is Phase.ADD else "move",
        "suit": state.suit,
        "aggressor": state.aggressor,
        "defender": state.defender,
        "round": state.round,
        "dealer": state.dealer,
        **{f"points {seat}": total for seat, total in enumerate(state.totals)},
    }
