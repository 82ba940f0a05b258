"""One screen's place at a table, and what is said to it alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tutor.drawing.markup import NOTHING, Markup
from tutor.engine.moves import Move
from tutor.flows.adviser import Adviser
from tutor.flows.board import Board
from tutor.flows.flow import Action, Frame
from tutor.flows.scheduler import Scheduler

if TYPE_CHECKING:
    from tutor.coach.advice import Advice


class Offer(NamedTuple):
    """A button, and what it does."""

    action: Action
    run: Callable[[], object]


class Prompt(NamedTuple):
    """What a screen is told, and what it is asked for: a move, one of the offers, or nothing."""

    banner: Markup
    offers: tuple[Offer, ...] = ()
    deciding: bool = False
    tab: str = ""
    reply: Markup = NOTHING


class TablePlace:
    def __init__(self, screen: int, board: Board, scheduler: Scheduler) -> None:
        self.screen, self.board = screen, board
        self.adviser = Adviser(scheduler)
        self.stamp = 0  # rises when this screen alone is asked something else
        self.notice = NOTHING
        self.settings_open = False
        # As last drawn. Without a frame, it is drawn again when somebody looks.
        self.frame: Frame | None = None
        self.handlers: dict[str, Callable[[], object]] = {}
        self.drawn_at: int | None = None
        self.move_on()

    def move_on(self) -> None:
        """Forget all that was said about the last position."""
        self.adviser.forget()
        self.objection = NOTHING
        self.tried: Move | None = None  # a move that was held back
        self.loss = 0.0  # of the chance of winning, if tutor mode doubts that move
        self.advice: Advice | None = None
        self.wants_advice = False


def onward(key: str, label: str, run: Callable[[], object], *, once: bool = True) -> Offer:
    return Offer(Action(key, label, "next", once=once), run)
