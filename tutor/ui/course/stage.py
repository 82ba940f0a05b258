"""Where a question is shown: a game's board, or a bare sheet if it has no position."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from tutor.drawing.pieces import Look
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.ui.board import Board
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_TAB = "Tutor"


class Stage:
    def __init__(
        self,
        screen: Screen,
        controls: Sequence[Any],
        on_move: Callable[[Move], object],
        on_click: Callable[[str], object],
    ) -> None:
        self._screen, self._controls = screen, controls
        self._on_move, self._on_click = on_move, on_click
        self._boards: dict[str, Board] = {}
        self._sheet: Any = None
        self._page = ""
        self.board: Board | None = None

    def show_table(
        self,
        view: View,
        banner: str,
        page: str,
        *,
        look: Look,
        form: str,
        active: bool,
        tabs: dict[str, str],
    ) -> None:
        if view.game not in self._boards:
            self._boards[view.game] = Board(
                self._screen,
                view.game,
                self._on_move,
                extras=self._controls,
                on_click=self._on_click,
            )
        self.board = board = self._boards[view.game]
        for button in (*board.buttons.values(), *filter(None, [board.switch])):
            set_class(button, "ct-gone", on=form != "moves")
        board.paint(
            view,
            banner,
            look=look,
            deciding=active and form == "moves",
            any_button=True,
            picking=active and form == "cards",
            pages={_TAB: page} | tabs,
            tab=_TAB if page != self._page else "",
        )
        self._page = page
        self._show(board.widget)

    def show_sheet(self, banner: str, page: str) -> None:
        if self._sheet is None:
            above, below = (self._screen.surface(self._on_click) for _ in range(2))
            self._sheet = ipywidgets.VBox([above, self._screen.row(*self._controls), below])
        above, _, below = self._sheet.children
        above.paint(banner=banner, sheet=" ")
        below.paint(sheet=page)
        self.board = None
        self._show(self._sheet)

    def clear_switches(self) -> None:
        for board in self._boards.values():
            board.clear_switch()

    def _show(self, widget: Any) -> None:
        if widget not in self._screen.children:
            self._screen.show(widget)
