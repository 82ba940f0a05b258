"""The table's widgets, and how a sitting is drawn on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from tutor.coach.hints import hint
from tutor.coach.panel import ASK_FOR_HINT, THINKING, advice_panel, hint_panel
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.ui.board import Board
from tutor.ui.screen import Screen
from tutor.ui.table.offers import Offers
from tutor.ui.table.settings import Settings
from tutor.ui.table.sitting import Next, Sitting

if TYPE_CHECKING:
    from tutor.coach.advice import Advice
    from tutor.ui.table.guide import Guide

Actions = Mapping[str, Callable[[], object]]  # what each button does, by its label

OPTIONS = "Your options"
_NOT_NOW = '<p class="ct-small">Your options are explained here when it is your turn.</p>'
_ON_REQUEST = '<p class="ct-small">This is strict play. Press Hint to see your options.</p>'


class Features(NamedTuple):
    hints: bool = True
    undo: bool = True
    extras: bool = True  # restart, save, review and strict play
    autosave: bool = True


class Display:
    """`tools` are the buttons beside the decisions, and `files` those beside the settings."""

    def __init__(
        self,
        screen: Screen,
        sitting: Sitting,
        settings: Settings,
        features: Features,
        guide: Guide | None,
        *,
        on_move: Callable[[Move], object],
        tools: Actions,
        files: Actions,
    ) -> None:
        self._sitting, self._settings, self._guide = sitting, settings, guide
        self._hints = features.hints
        self.deciding = False
        self.uncovered: int | None = None  # the person who has said that they are ready
        self._offers = Offers(screen)
        self._tools = _group(screen, tools)
        extras = [self._offers.widget, *self._tools.values()]
        self.board = Board(screen, sitting.game.name, on_move, extras=extras)
        options = [settings.pace, settings.step]
        options += [settings.strict] * features.extras + [settings.threshold] * features.hints
        bottom_row = screen.row(*options, *_group(screen, files).values(), classes=["ct-settings"])
        self.widgets = (self.board.widget, bottom_row)

    def is_covered(self, view: View) -> bool:
        """Whether the seat has secrets that others at the same screen must not see yet."""
        shared = len(self._sitting.people) > 1 and self.uncovered != view.seat
        return shared and describe(view, Look(covered=True)) != describe(view)

    def paint(self, banner: str, offers: Actions, *, deciding: bool = False, tab: str = "") -> None:
        sitting, view = self._sitting, self._sitting.view()
        helped = self._hints and not self._settings.style.strict
        page = _NOT_NOW
        if sitting.next is Next.PERSON and not self.is_covered(view):
            page = hint_panel(hint(view)) + ASK_FOR_HINT if helped else _ON_REQUEST
        self.deciding = deciding
        self.board.paint(
            view,
            self._with_progress(banner),
            look=Look(guide=helped, covered=self.is_covered(view)),
            deciding=deciding,
            pages={OPTIONS: page} if self._hints else {},
            log=sitting.log(view),
            tab=tab,
        )
        self._offers.show(offers)
        self.board.hide_decisions(hidden=len(offers) > 1)
        usable = {"Hint": deciding, "Undo": sitting.can_undo}
        for label, button in self._tools.items():
            button.disabled = not usable.get(label, True)

    def announce(self, banner: str) -> None:
        self.board.announce(self._with_progress(banner))

    def show_thinking(self) -> None:
        self.board.show_page(OPTIONS, THINKING + hint_panel(hint(self._sitting.view())))

    def show_advice(self, advice: Advice) -> None:
        self.board.show_page(OPTIONS, advice_panel(advice))

    def _with_progress(self, banner: str) -> str:
        return banner + (self._guide.progress(self._sitting) if self._guide else "")


def _group(screen: Screen, actions: Actions) -> dict[str, Any]:
    """Buttons by label, to stand together on the right of a row."""
    return {
        label: screen.button(label, action, *["ct-push"] * (place == 0))
        for place, (label, action) in enumerate(actions.items())
    }
