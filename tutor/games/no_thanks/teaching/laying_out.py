"""What a teacher can click to lay out a No Thanks! position."""

from tutor.classroom.authoring.layout import CardPlace, Layout, Setting, Value
from tutor.drawing.markup import Markup
from tutor.games.no_thanks.rules import play
from tutor.games.no_thanks.rules.state import CARDS, State
from tutor.games.no_thanks.table import picture

DECK = tuple(map(str, CARDS))
ROWS = (DECK[:11], DECK[11:22], DECK[22:])


def drawn(card: str) -> tuple[Markup, str]:
    """A card's picture and its spoken name."""
    return picture.card(int(card), label=""), f"card {card}"


def places(layout: Layout) -> list[CardPlace]:
    owners = [CardPlace(f"seat {seat}", name) for seat, name in enumerate(layout.players)]
    return [CardPlace("offer", "On offer", single=True), *owners]


def settings(layout: Layout) -> list[Setting]:
    table = play.empty_table(tuple(layout.players), {"tactical": 0} | layout.options)
    total = table.starting_counters * len(layout.players)
    amounts: list[tuple[str, Value]] = [(str(number), number) for number in range(total + 1)]
    return [
        Setting("turn", "Who decides", layout.seats()),
        Setting("pot", "Counters on the card", amounts),
        *(
            Setting(f"counters {seat}", f"Counters: {name}", [("share the rest", ""), *amounts])
            for seat, name in enumerate(layout.players)
        ),
    ]


def lines(layout: Layout) -> list[str]:
    chosen, facts = layout.chosen(), []
    for seat, name in enumerate(layout.players):
        if cards := layout.at(f"seat {seat}"):
            facts.append(f"{name} owns {' '.join(cards)}")
        if (counters := chosen[f"counters {seat}"]) != "":
            facts.append(f"{name} has {counters} counters")
    facts += [f"offer {card} with {chosen['pot']} counters" for card in layout.at("offer")]
    return [*facts, f"{layout.players[chosen['turn']]} to move"]


def read_state(state: State) -> tuple[dict[str, list[str]], dict[str, Value]]:
    cards = {f"seat {seat}": list(map(str, owned)) for seat, owned in enumerate(state.cards)}
    counters = {f"counters {seat}": number for seat, number in enumerate(state.counters)}
    return {"offer": [str(state.offered)], **cards}, {
        "turn": state.turn,
        "pot": state.pot,
        **counters,
    }
