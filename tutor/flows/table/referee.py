"""Decides whether a move that the learner tries is made, or held back at no cost."""

from tutor.drawing.html import message, refusal
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Move
from tutor.flows.table.turns import Turns


def objection(turns: Turns, seat: int, move: Move, *, strict: bool) -> Markup:
    """A banner that says what is wrong with the move; empty if it can be made."""
    try:
        turns.check(seat, move)
    except IllegalMove as error:
        return refusal(error, "Not allowed.")
    if not strict and (warning := turns.controls.warning(turns.view(seat), move)):
        text, rule = warning
        return message("Wait.", text, [rule], tone="warn")
    return NOTHING


def doubt(move: Move, loss: float) -> Markup:
    """Tutor mode's banner for a costly move."""
    text = (
        f"The coach thinks that “{move.label}” lowers your chance of winning by about "
        f"{100 * loss:.0f} in 100."
    )
    return message("Are you sure?", text, tone="warn")
