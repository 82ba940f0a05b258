"""A table in a notebook. It shows the flow, and does what needs files or another screen."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from weakref import WeakValueDictionary

from tutor.drawing import still
from tutor.drawing.table import describe
from tutor.engine.game import Game, timeline_of
from tutor.flows.table.commands import Command
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.origins import Origin
from tutor.flows.table.seating import Player
from tutor.flows.table.settings import Features, Style
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen
from tutor.ui.table.autosave import Autosave, Unfinished

# Makes a screen that reviews a game for a player, and has a way back. Then come the lines to judge.
Reviewer = Callable[[Game, str | None, Callable[[], object], Collection[int]], Screen]

_USUAL_STYLE, _EVERYTHING = Style(), Features(deal_number=True)
_TABLES: WeakValueDictionary[int, Screen] = WeakValueDictionary()


class TableScreen(Screen):
    """With `autosave` the game is kept for the learner: in the file of `earlier`, if it has one."""

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        *,
        style: Style = _USUAL_STYLE,
        features: Features = _EVERYTHING,
        autosave: bool = True,
        earlier: Unfinished | None = None,
        reviewer: Reviewer | None = None,
        on_change: Callable[[], object] = lambda: None,
        on_new_game: Callable[[], object] | None = None,
    ) -> None:
        super().__init__("ct-notice-below")
        if other_table := _TABLES.get(id(game)):
            other_table.close()  # or both tables' computers would move
        _TABLES[id(game)] = self
        self.game, self._reviewer, self._on_change = game, reviewer, on_change
        self.flow = self._make_flow(players, style, features)
        self.flow.commands = self._commands(on_new_game)
        self.flow.on_change = self._changed
        self.autosave = self._make_autosave() if autosave else None
        self.guard(self._start)(earlier)
        self.view = FlowView(self, self.flow)
        self.show(self.view.widget)

    def review(self) -> None:
        people = self.flow.runner.seating.people
        you = self.game.players[people[0]] if len(people) == 1 else None
        origins, lines = self.flow.runner.origins.by_line(), timeline_of(self.game).lines
        own = [line for line in range(len(lines)) if origins.get(line, Origin.OWN) is Origin.OWN]
        if self._reviewer:
            self.host(self._reviewer(self.game, you, self.close_guest, own))

    def offer_to_resume(self) -> None:
        """If the learner has an unfinished game that began as this one does."""
        if self.autosave and (kept := self.autosave.other_game()):
            resume = partial(self._resume, kept)
            self.ask("You have an unfinished game on this deal.", "Resume", resume)

    def resume_at_once(self) -> None:
        """The same without asking. Only for a game that nobody else holds."""
        if self.autosave and (kept := self.autosave.other_game()):
            self._resume(kept)

    def still(self) -> str:
        return still.table(*self.flow.public_view())

    def __repr__(self) -> str:
        return describe(*self.flow.public_view())

    def _make_flow(self, players: Sequence[Player], style: Style, features: Features) -> TableFlow:
        return TableFlow(self.game, players, self, style=style, features=features, one_screen=True)

    def _make_autosave(self) -> Autosave:
        return Autosave(self, self.flow)

    def _commands(self, on_new_game: Callable[[], object] | None) -> list[Command]:
        commands = []
        if self.flow.features.extras:
            commands += [Command("save", "Save", self._toggle_saver)]
            commands += [Command("review", "Review", self.review, at_end=True)] * bool(
                self._reviewer
            )
        if on_new_game:
            commands += [Command("new", "New game", on_new_game)]
        return commands

    def _start(self, earlier: Unfinished | None) -> None:
        memory = None
        try:
            if self.autosave and (kept := self.autosave.carry_on(earlier)):
                memory = dict(kept.memory)
                if not earlier and self.flow.style != _USUAL_STYLE:
                    memory.pop("style", None)  # the call has asked for another
        finally:
            self.flow.start(memory)

    def _resume(self, kept: Unfinished) -> None:
        assert self.autosave
        self.autosave.carry_on(kept)
        self.flow.start(kept.memory, kept.moves)
        self.say("Your unfinished game is back.", tone="good")
        self._on_change()

    def _changed(self) -> None:
        self._on_change()
        if self.autosave:
            self.autosave.soon()

    def _toggle_saver(self) -> None:
        from tutor.ui.table.saving import Saver

        if self.guest:
            self.close_guest()
        else:
            self.host(Saver(self.game), above=[self.view.widget])
