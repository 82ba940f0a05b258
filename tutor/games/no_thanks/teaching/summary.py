"""What the one-page summary of No Thanks! holds besides the rules."""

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


def example() -> str:
    cards, counters = (3, 10, 11, 12, 13, 20), 5
    runs = " &emsp; ".join(
        "".join(f'<span class="card{" counts" * (card == run[0])}">{card}</span>' for card in run)
        for run in scoring.series(cards)
    )
    return (
        f"<p>{runs} &emsp; and {counters} counters</p>"
        f"<p>Only the dark cards count: <b>{scoring.arithmetic(cards, counters)}</b></p>"
    )
