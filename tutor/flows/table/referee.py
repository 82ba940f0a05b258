"""Decides whether a move that the learner tries is made, or held back at no cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.drawing.html import message, refusal
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine.errors import IllegalMove
from tutor.engine.moves import Move
from tutor.flows.table.turns import Turns

if TYPE_CHECKING:
    from tutor.coach.advice import Advice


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


def doubt(advice: Advice, move: Move, threshold: float) -> Markup:
    """Tutor mode's banner for a move that costs at least `threshold`; otherwise empty."""
    loss = advice.option(move).loss
    if not loss or loss < threshold:
        return NOTHING
    text = (
        f"The coach thinks that “{move.label}” lowers your chance of winning by about "
        f"{100 * loss:.0f} in 100."
    )
    return message("Are you sure?", text, tone="warn")
