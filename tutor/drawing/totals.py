"""Scores that are added up over several games: at a table, in a room and on the score pad."""

from tutor.drawing import pieces
from tutor.drawing.html import grid
from tutor.drawing.markup import NOTHING, Markup, html
from tutor.engine.totals import Totals
from tutor.engine.words import is_you, listing, signed

_HEADS = ("Player", "Total")


def seat_badges(totals: Totals | None, seat: int, *, own: bool) -> list[Markup]:
    """What a seat carries into the game that is being played."""
    if not totals:
        return []
    carried = [f"total {signed(totals.sums[seat])}"] * bool(totals.scores)
    stage = [f"game {totals.coming} of {totals.games}"] * own
    return [pieces.badge(text) for text in (*carried, *stage)]


def totals_on_felt(totals: Totals) -> Markup:
    """With the cup, once the last game is over."""
    return pieces.summary(_HEADS, _rows(totals), [totals.players[seat] for seat in totals.winners])


def totals_sheet(totals: Totals | None) -> Markup:
    return grid(_HEADS, _rows(totals)) if totals and totals.scores else NOTHING


def standing(totals: Totals) -> str:
    """Who leads or, after the last game, who has won."""
    names = [totals.players[seat] for seat in totals.leaders]
    total = signed(totals.sums[totals.leaders[0]])
    if totals.is_over:
        if names[1:]:
            return f"{listing(names)} share the overall win, with a total of {total}."
        if is_you(names[0]):
            return f"You win overall, with a total of {total}."
        return f"{names[0]} wins overall, with a total of {total}."
    if names[1:]:
        return f"{listing(names)} share the lead, with a total of {total}."
    if is_you(names[0]):
        return f"You lead, with a total of {total}."
    return f"{names[0]} leads, with a total of {total}."


def _rows(totals: Totals) -> list[tuple[str, Markup]]:
    """The best first."""
    seats = sorted(range(len(totals.players)), key=totals.places.__getitem__)
    return [(totals.players[seat], _sum(totals, seat)) for seat in seats]


def _sum(totals: Totals, seat: int) -> Markup:
    scores = (game[seat] for game in totals.scores)
    terms = ("no score" if score is None else signed(score) for score in scores)
    working = " + ".join(terms).replace("+ −", "− ") + " =\N{NO-BREAK SPACE}"
    return html("{}<b>{}</b>", working if totals.scores[1:] else "", signed(totals.sums[seat]))
