"""A table to look at and decide on. It holds no game: it shows views and reports moves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets

from tutor.drawing.controls import Chooser, controls_of
from tutor.drawing.html import escape, event_lines, rule_text, tabs
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt, score_sheet
from tutor.engine import catalogue
from tutor.engine.moves import Event, Move
from tutor.engine.position import View
from tutor.ui.screen import Screen
from tutor.ui.surface import Surface
from tutor.ui.widgets import set_class

_LOG_LINES = 3
_HISTORY_LINES = 150
_PLAIN = Look()


class Board:
    """A banner, the felt, decision buttons, a log and a side panel, as one `widget`.

    `on_move` gets whatever the learner tries, right or wrong, with the switch applied. `on_click`
    gets every other click and key, changes of tab, and with `picking` the clicks on cards too.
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
        self.controls = controls_of(game)
        self.view: View | None = None
        self._on_move, self._on_click = on_move, on_click
        self._look, self._picking = _PLAIN, False
        self._pages: dict[str, str] = {}
        self._log: Sequence[Event] = ()
        self._tab, self._rule, self._stamp = "", "", 0
        self._chooser: Chooser | None = None
        self._can_cancel = False

        self.surface = Surface(screen.guard(self._clicked), keys, layout=screen.plain_layout)
        self.buttons = {
            move: screen.button(move.label, partial(self._try, move), "ct-primary", "ct-once")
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

    def paint(
        self,
        view: View,
        banner: str,
        *,
        look: Look = _PLAIN,
        deciding: bool = False,
        any_button: bool = False,
        picking: bool = False,
        pages: Mapping[str, str] | None = None,
        log: Sequence[Event] | None = None,
        tab: str = "",
        rule: str = "",
    ) -> None:
        """Show a view, in one message.

        `deciding` lets the learner move, and `any_button` press a button that the rules forbid.
        `pages` are the panel's first tabs, as HTML by title; Rule, Scores and History follow.
        `log` stands in for the view's history, and `tab` turns to a tab. The Rule tab shows `rule`,
        or else that of the latest event.
        """
        moved_on = view != self.view
        if moved_on or not deciding:
            self._chooser = self.controls.opening_choice(view) if deciding else None
            self._can_cancel = False
        if moved_on:
            self._stamp += 1
            self._rule = rule
        self.view, self._picking = view, picking
        active = deciding or picking
        self._look = look._replace(buttons=bool(self._on_move) or picking, active=active)
        self._pages = dict(pages or {})
        self._log = view.history if log is None else log
        self._tab = tab or self._tab
        first = max(0, len(self._log) - _LOG_LINES)
        self.surface.paint(
            stamp=self._stamp,
            banner=banner,
            table=felt(view, self._look),
            overlay=self._overlay(),
            log=event_lines(self._log[first:], first),
            panel=self._panel(),
        )
        for move, button in self.buttons.items():
            button.disabled = not (deciding and (any_button or move in view.moves))

    @property
    def tab(self) -> str:
        """The title of the panel's open tab."""
        return self._tab if self._tab in self._titles() else self._titles()[0]

    def announce(self, banner: str) -> None:
        """Change the banner alone."""
        self.surface.paint(banner=banner)

    def show_page(self, title: str, html: str, *, turn_to: bool = True) -> None:
        """Change one of the panel's own pages alone."""
        self._pages[title] = html
        self._tab = title if turn_to else self._tab
        self.surface.paint(panel=self._panel())

    def hide_decisions(self, *, hidden: bool) -> None:
        """Make room in the row for other buttons."""
        for widget in filter(None, (*self.buttons.values(), self.switch)):
            set_class(widget, "ct-gone", on=hidden)

    def clear_switch(self) -> None:
        """Call this once a move has been accepted."""
        if self.switch:
            self.switch.value = False

    def _clicked(self, target: str) -> None:
        kind, _, value = target.partition(":")
        if kind in ("tab", "rule"):
            self._tab, self._rule = (value, self._rule) if kind == "tab" else ("Rule", value)
            self.surface.paint(panel=self._panel())
            if kind == "tab" and self._on_click:
                self._on_click(target)
        elif kind == "card" and not self._picking:
            if self._look.active:
                self._pick(self.controls.click(self.view, value))
        elif kind == "choose":
            rows = self._chooser.rows if self._chooser else ()
            for move in [each.move for row in rows for each in row if each.move == value]:
                self._try(move)
        elif kind == "cancel":
            self._close_chooser()
        elif self._on_click:
            self._on_click(target)

    def _pick(self, meaning: Move | Chooser) -> None:
        if isinstance(meaning, Chooser):
            self._chooser, self._can_cancel = meaning, True
            self.surface.paint(overlay=self._overlay())
        else:
            self._try(meaning)

    def _try(self, move: Move) -> None:
        if self._on_move and self._look.active and not self._picking:
            self._close_chooser()
            self._on_move(self.controls.switched(move, on=bool(self.switch and self.switch.value)))

    def _close_chooser(self) -> None:
        if self._chooser and self._can_cancel:
            self._chooser = None
            self.surface.paint(overlay="")

    def _overlay(self) -> str:
        return self._chooser.html(can_cancel=self._can_cancel) if self._chooser else ""

    def _titles(self) -> list[str]:
        return list(dict.fromkeys([*self._pages, "Rule", "Scores", "History"]))

    def _panel(self) -> str:
        return tabs({title: title for title in self._titles()}, self.tab) + (
            f'<div class="ct-page" role="tabpanel" aria-label="{escape(self.tab)}" tabindex="0" '
            f"data-scrolls>{self._page(self.tab)}</div>"
        )

    def _page(self, title: str) -> str:
        if title in self._pages or self.view is None:
            return self._pages.get(title, "")
        if title == "Scores":
            return score_sheet(self.view, self._look)
        if title == "History":
            return event_lines(self._log[-_HISTORY_LINES:]) + "<span data-scroll-to></span>"
        latest = self._log[-1].rule if self._log else catalogue.rules(self.view.game)[0].id
        return rule_text(self._rule or latest)
