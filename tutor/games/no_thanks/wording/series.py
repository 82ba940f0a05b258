"""What a card does among those that a player owns, in words."""

from collections.abc import Collection

from tutor.games.no_thanks.rules.scoring import neighbours, run_text


def fit(cards: Collection[int], card: int) -> str:
    """What `card` does among `cards`, to follow "The 14 …". Empty if it stands alone."""
    return fit_between(*neighbours(cards, card))


def fit_between(below: range | None, above: range | None) -> str:
    if below and above:
        return (
            f"joins {run_text(below)} and {run_text(above)} into one series, "
            f"so the {above[0]} stops counting"
        )
    neighbour = below or above
    if neighbour is None:
        return ""
    if len(neighbour) == 1:
        action = f"starts a series with the {neighbour[0]}"
    else:
        action = f"extends the series {run_text(neighbour)}"
    if below:
        return f"{action}, so it costs nothing"
    return f"{action}, and counts in place of the {neighbour[0]}"
