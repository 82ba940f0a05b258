"""What the one-page summary of Last One holds besides the rules."""

from tutor.drawing.markup import Markup
from tutor.drawing.summary import cards_explained
from tutor.games.last_one.rules.cards import read_card

TYPE = "8.5pt"
IN_SHORT = (
    "Match the top card's suit or rank, or draw one card. Empty your hand first: the others score "
    "points for what they still hold, and points are bad."
)
SECTIONS = {
    "Setting up": ("lo.goal", "lo.deck", "lo.deal", "lo.dealer", "lo.start"),
    "Your turn": ("lo.match", "lo.draw", "lo.stock", "lo.call", "lo.mistake"),
    "Special cards": ("lo.ace", "lo.two", "lo.three", "lo.eight", "lo.jack", "lo.joker"),
    "Attacks": ("lo.four", "lo.chain", "lo.penalty"),
    "Adding up": ("lo.out", "lo.values", "lo.limit"),
}
CREDIT = "Last One is a traditional game."
_POWERS = {
    "AS": "reverse",
    "2S": "draw one and skip",
    "3S": "add any card",
    "4S": "attack",
    "8S": "name a suit",
    "JS": "skip",
    "JOKER": "be any card",
}


def example() -> Markup:
    return cards_explained(
        (word.removesuffix("S"), power, f"{read_card(word).value} points")
        for word, power in _POWERS.items()
    )
