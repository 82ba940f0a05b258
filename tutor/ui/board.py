"""A board in a screen that is not a flow, and so arranges its own widgets around it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets

from tutor.drawing.markup import Markup
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.flows import board
from tutor.flows.board import Page
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface


class Board:
    """`on_move` gets whatever the learner tries, right or wrong, with the switch applied.

    `on_click` gets every other click and key, changes of tab, and with `picking` the cards too.
    """

    def __init__(
        self,
        screen: Screen,
        game: str,
        on_move: Callable[[Move], object] | None = None,
        *,
        extras: Sequence[Any] = (),
        on_click: Callable[[str], object] | None = None,
        keys: tuple[str, ...] = (),
    ) -> None:
        self._board = board.Board(game, playable=bool(on_move))
        self.controls = self._board.controls
        self._on_move, self._on_click = on_move, on_click
        self.surface = Surface(screen.guard(self._clicked), keys, layout=screen.plain_layout)
        self.buttons = {
            move: screen.button(
                move.label, partial(self._clicked, f"decide:{move}"), "ct-primary", "ct-once"
            )
            for move in (self.controls.buttons if on_move else ())
        }
        self.switch = None
        if on_move and self.controls.switch:
            self.switch = ipywidgets.ToggleButton(
                description=self.controls.switch,
                layout=screen.plain_layout,
                _dom_classes=["ct-switch"],
            )
        decisions = [*self.buttons.values(), *([self.switch] if self.switch else [])]
        self.row = screen.row(*decisions, *extras)
        self.widget = ipywidgets.Box(
            [self.surface, self.row], layout=screen.plain_layout, _dom_classes=["ct-board"]
        )

    @property
    def view(self) -> View:
        return self._board.view

    @property
    def tab(self) -> str:
        return self._board.tab

    def paint(
        self,
        view: View,
        banner: Markup,
        *,
        pages: Mapping[str, Markup | Page] | None = None,
        **how: Any,
    ) -> None:
        """Takes what the flows' `Board.show` does. A page given as HTML has its key as title."""
        titled = {
            _key(key): page if isinstance(page, Page) else Page(key, page)
            for key, page in (pages or {}).items()
        }
        how["tab"] = _key(how.get("tab", ""))
        self._board.show(view, banner, pages=titled, **how)
        self.surface.paint(stamp=self._board.stamp, **self._board.regions())
        for button, action in zip(self.buttons.values(), self._board.actions(), strict=False):
            button.disabled = not action.enabled

    def show_page(self, key: str, page: Markup | Page, *, turn_to: bool = True) -> None:
        titled = page if isinstance(page, Page) else Page(key, page)
        self._board.show_page(_key(key), titled, turn_to=turn_to)
        self.surface.paint(panel=self._board.regions()["panel"])

    def clear_switch(self) -> None:
        """Call this once a move has been accepted."""
        if self.switch:
            self.switch.value = False

    def _clicked(self, target: str) -> None:
        handled = self._board.handles(target)
        if handled:
            self._board.switched = bool(self.switch and self.switch.value)
            before = self._board.regions()
            move = self._board.act(target)
            after = self._board.regions()
            # The screen may have painted a region itself, which only a change here replaces.
            self.surface.paint(stamp=None, **{k: v for k, v in after.items() if v != before[k]})
            if move and self._on_move:
                self._on_move(move)
        if self._on_click and (not handled or target.startswith("tab:")):
            self._on_click(target)


def _key(title: str) -> str:
    return title.lower() if title in ("Rule", "Scores", "History") else title
