"""What the one-page summary of No Thanks! holds besides the rules."""

from tutor.drawing.markup import Markup
from tutor.drawing.summary import card, worked_sum
from tutor.games.no_thanks.rules import scoring

TYPE = "12pt"
IN_SHORT = (
    "Take the card on offer with all the counters on it, or pay one counter to refuse it. "
    "Cards add points, counters take points off, and the lowest score wins."
)
SECTIONS = {
    "Setting up": ("nt.goal", "nt.deck", "nt.counters", "nt.hidden", "nt.first"),
    "Your turn": ("nt.pass", "nt.take", "nt.again", "nt.forced"),
    "Adding up": ("nt.series", "nt.end", "nt.score", "nt.tie"),
}
CREDIT = "No Thanks! is by Thorsten Gimmler, published by Amigo. This summary is unofficial."


def example() -> Markup:
    cards, counters = (3, 10, 11, 12, 13, 20), 5
    runs = ([card(each, counts=each == run[0]) for each in run] for run in scoring.series(cards))
    working = scoring.arithmetic(cards, counters)
    return worked_sum(runs, f"and {counters} counters", "Only the dark cards count:", working)
