"""The table as a flow: what each screen is shown and offered, and what its actions do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tutor.coach.bots import bot
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.panel import caption
from tutor.drawing.pieces import Look
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.flows.board import Board
from tutor.flows.flow import Action, Flow, Frame
from tutor.flows.scheduler import Scheduler
from tutor.flows.table import banners, referee
from tutor.flows.table.commands import Command, closing_offers, standing_offers
from tutor.flows.table.options import options_page
from tutor.flows.table.origins import Finished, Origin
from tutor.flows.table.place import Doubt, Offer, Place, Prompt, onward
from tutor.flows.table.runner import Runner
from tutor.flows.table.screens import ONLOOKER, Screens
from tutor.flows.table.seating import USUAL_LEVEL, Player
from tutor.flows.table.settings import Features, Style
from tutor.flows.table.waiting import waiting_prompt

if TYPE_CHECKING:
    from tutor.coach.advice import Advice

OPTIONS = "options"
_MEMORY_VERSION = 1
_USUAL_STYLE, _EVERYTHING = Style(), Features()


class TableFlow(Flow):
    """Screen n is seat n's, whoever plays it. With `one_screen`, all people share screen 0.

    Set the callbacks and `commands`, then `start` it. `on_change` hears whenever the game or its
    `memory` has changed, and `on_finish` each time that play ends the game.
    """

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        scheduler: Scheduler,
        *,
        style: Style = _USUAL_STYLE,
        features: Features = _EVERYTHING,
        one_screen: bool = False,
    ) -> None:
        super().__init__()
        self.game, self.features = game, features
        self.on_change: Callable[[], object] = lambda: None
        self.on_finish: Callable[[Finished], object] = lambda _finished: None
        self.commands: Sequence[Command] = ()
        self._caption = ""
        self.runner = self._make_runner(players, scheduler, style)
        self.runner.on_play = lambda: self.on_change()
        self.runner.on_finish = lambda finished: self.on_finish(finished)
        self.runner.attended = one_screen
        self._scheduler, self._moment = scheduler, self.runner.playback.moment
        self._screens = Screens(self.runner, self._new_place, one_screen=one_screen)

    @property
    def style(self) -> Style:
        return self.runner.style

    @property
    def waiting_for(self) -> list[int]:
        """The seats whose people must decide, or must say that the next round may begin."""
        return self.runner.awaited

    @property
    def memory(self) -> dict[str, object]:
        """What `start` needs besides the game to go on later, as data for JSON."""
        style, origins = self.style._asdict(), self.runner.origins.as_data()
        return {"version": _MEMORY_VERSION, "style": style, "origins": origins}

    def start(
        self, memory: Mapping[str, object] | None = None, moves: Sequence[str] | None = None
    ) -> None:
        """Begin, or go on with an earlier `memory`. `moves` replace those of the game."""
        runner = self.runner
        if moves is not None:
            runner.playback.rewind(0)
            runner.playback.play_through(moves)
        if memory is not None:
            self._restore(memory if memory.get("version") == _MEMORY_VERSION else {})
        for place in self._screens.places.values():
            self._leave_position(place)
        runner.set_the_scene()
        runner.go()

    def set_caption(self, text: str) -> None:
        """Small print, beside the deal number."""
        self._caption = text
        self._redraw()

    def set_player(self, seat: int, player: Player) -> None:
        """Hand a seat to a person, a level or a program, at any time."""
        self.runner.seating.change(seat, player)
        self._move_on()
        self.on_change()
        self.runner.go()

    def move_for(self, seat: int, move: str | None = None, level: str = USUAL_LEVEL) -> None:
        """Act for a seat, if the table is waiting for it: by default, as the level would."""
        if seat in self.runner.turns.asked:
            move = move or bot(level, self.game.seed)(self.runner.turns.view(seat))
            self.runner.decide(seat, move, Origin.STAND_IN)
        elif seat in self.waiting_for:
            self.runner.ready(seat)

    def public_view(self) -> tuple[View, Look]:
        """For a picture that stays on the shared screen, whoever looks at it."""
        return self.runner.turns.view(self._screens.cover.seat), Look(covered=self._screens.shared)

    def stamp(self, seat: int = 0) -> int:
        return self._screens.stamp + self._place(seat).stamp

    def frame(self, seat: int = 0) -> Frame:
        place = self._place(seat)
        place.frame = place.frame or self._draw(place)
        return place.frame

    def close(self) -> None:
        self.runner.close()
        self._move_on()
        super().close()

    @property
    def _allowed(self) -> Features:
        return self.style.allowed(self.features)

    def _place(self, screen: int) -> Place:
        return self._screens.place(screen)

    def _shown(self) -> None:
        if self.runner.playback.moment is not self._moment:
            self._move_on()
        self._screens.follow_the_turn()
        for view in map(self.runner.turns.view, self.runner.turns.asked):
            if self._checks_moves(view):  # so that the verdict is ready
                self._screens.of_seat(view.seat).adviser.ask(view)
        self._redraw()

    def _move_on(self) -> None:
        self._screens.stamp += 1
        self._moment = self.runner.playback.moment
        for place in self._screens.places.values():
            place.move_on()

    def _redraw(self) -> None:
        for place in self._screens.places.values():
            place.frame = None
        self._changed()

    # What a screen is shown

    def _draw(self, place: Place) -> Frame:
        view, stamp = self.runner.turns.view(self._screens.seat_at(place)), self.stamp(place.screen)
        prompt = self._prompt(place, view)
        tab = prompt.tab if place.drawn_at != stamp else ""
        self._show_board(place, view, prompt._replace(tab=tab))
        tools, commands = self._tools(place, prompt), self._commands(place)
        offers = (*prompt.offers, *tools, *commands)
        place.drawn_at = stamp
        place.handlers = {each.action.key: each.run for each in offers if each.action.enabled}
        actions = (
            *self._decisions(place, prompt),
            *(each.action for each in (*prompt.offers, *tools)),
            *map(self.style.control, self._settings(place)),
            *(each.action for each in commands),
        )
        return Frame(stamp, self._regions(place), actions, place.notice)

    def _prompt(self, place: Place, view: View) -> Prompt:
        asked = self.runner.turns.asked
        if place.screen == ONLOOKER or not asked:
            return self._while_waiting(place, view)
        if view.seat not in asked:
            if not self._screens.one_screen:
                return self._while_waiting(place, view)
            hide = onward(
                "hide", "Hide my cards", partial(self._move_cover, self._screens.cover.drop)
            )
            return Prompt(banners.last_look(self._screens.cover.news(view)), (hide,))
        if self._screens.shared and self._screens.cover.hides_something(view):
            lift = onward("lift", "I am ready", partial(self._move_cover, self._screens.cover.lift))
            return Prompt(banners.cover(view.you), (lift,))
        if doubt := place.doubt:
            offers = (
                onward("rethink", "Think again", partial(self._think_again, place)),
                onward("show", "Show me", partial(self._think_again, place, advised=True)),
                onward("insist", "Play on", partial(self._commit, place, doubt.move)),
            )
            return Prompt(doubt.banner, offers)
        return Prompt(place.objection or banners.decision(view), deciding=True, tab=OPTIONS)

    def _while_waiting(self, place: Place, view: View) -> Prompt:
        return waiting_prompt(self.runner, self._screens, place, view, self._closing_offers(place))

    def _show_board(self, place: Place, view: View, prompt: Prompt) -> None:
        covered, explains = (
            self._screens.is_covered(place),
            self.features.hints and place.screen != ONLOOKER,
        )
        pages = {}
        if explains:
            asked = prompt.deciding or place.doubt is not None
            pages[OPTIONS] = options_page(place, view if asked else None, self.style)
        place.board.show(
            view,
            prompt.banner,
            look=Look(
                guide=explains and not self.style.strict, covered=covered, bare=self.features.bare
            ),
            deciding=prompt.deciding,
            pages=pages,
            log=self.runner.playback.log(view, covered=covered),
            tab=prompt.tab,
        )

    def _regions(self, place: Place) -> dict[str, Markup]:
        dealt = self._allowed.deal_number and not self.runner.playback.timeline.setup.position
        small_print = " · ".join(filter(None, (self._caption, f"Deal {self.game.seed}" * dealt)))
        footer = caption(small_print, settings_open=place.settings_open)
        return place.board.regions() | {"caption": footer}

    def _decisions(self, place: Place, prompt: Prompt) -> Sequence[Action]:
        return place.board.actions() if len(prompt.offers) < 2 else ()

    def _closing_offers(self, place: Place) -> tuple[Offer, ...]:
        return closing_offers(self.commands) if self._screens.is_in_charge(place) else ()

    def _tools(self, place: Place, prompt: Prompt) -> list[Offer]:
        tools: list[Offer] = []
        if place.screen == ONLOOKER:
            return tools
        if self._allowed.hints:
            advise = partial(self._advise, place)
            tools.append(Offer(Action("hint", "Hint", enabled=prompt.deciding), advise))
        if self._allowed.undo:
            undo = partial(self._go_back, place, self.runner.undo)
            tools.append(Offer(Action("undo", "Undo", enabled=self._screens.can_undo(place)), undo))
        if self.features.settings and self._screens.is_in_charge(place):
            tools.append(Offer(Action("settings", "Settings"), partial(self._fold, place)))
        return tools

    def _settings(self, place: Place) -> list[str]:
        """The names of those in sight."""
        if not (self.features.settings and self._screens.is_in_charge(place)):
            return []
        unfolded, shared = place.settings_open, self._screens.shared
        return self.style.in_sight(self.features, unfolded=unfolded, shared=shared)

    def _commands(self, place: Place) -> list[Offer]:
        if not self._screens.is_in_charge(place):
            return []
        restart = Command("restart", "Restart", partial(self._restart, place))
        restarts = self.features.extras and self._allowed.undo
        return standing_offers([restart, *self.commands] if restarts else self.commands)

    # What its actions do

    def _act(self, key: str, value: str, seat: int) -> None:
        if self.runner.playback.changed_elsewhere:
            self.runner.go()
            return
        place, (kind, _, name) = self._place(seat), key.partition(":")
        self.frame(seat)  # so that the board and the handlers are those of the present
        place.frame = None
        if key in place.handlers:
            place.handlers[key]()
        elif kind == "set" and name in self._settings(place):
            self._change_style(self.style.changed(name, value))
        elif place.board.handles(key) and (move := place.board.act(key, value)):
            self._try(place, move)

    def _try(self, place: Place, move: Move) -> None:
        turns, strict = self.runner.turns, self.style.strict
        view = turns.view(self._screens.seat_at(place))
        if strict:
            move = turns.controls.as_mistake(view, move) or move
        place.objection = referee.objection(turns, view.seat, move, strict=strict)
        if place.objection:
            return
        if self._checks_moves(view) and move in view.moves:
            place.objection = banners.CHECKING
            place.adviser.ask(view, partial(self._judge, place, move))
        else:
            self._commit(place, move)

    def _checks_moves(self, view: View) -> bool:
        return bool(self.style.threshold) and self._allowed.hints and len(view.moves) > 1

    def _judge(self, place: Place, move: Move, advice: Advice) -> None:
        if banner := referee.doubt(advice, move, self.style.threshold):
            place.doubt, place.objection = Doubt(move, banner), NOTHING
            place.stamp += 1
            self._redraw()
        else:
            self._commit(place, move)

    def _think_again(self, place: Place, *, advised: bool = False) -> None:
        place.doubt = None
        place.stamp += 1
        self._note_advice(place)
        if advised:
            self._advise(place)

    def _commit(self, place: Place, move: Move, origin: Origin = Origin.OWN) -> None:
        seat = self._screens.seat_at(place)
        self._screens.cover.last_seen = self.runner.turns.view(seat)
        place.board.switched, place.notice = False, NOTHING
        self.runner.decide(seat, move, origin)

    def _advise(self, place: Place) -> None:
        def arrived(advice: Advice) -> None:
            place.advice, place.drawn_at = advice, None
            self._note_advice(place)
            self._redraw()

        place.wants_advice, place.drawn_at, place.objection = True, None, NOTHING
        place.adviser.ask(self.runner.turns.view(self._screens.seat_at(place)), arrived)

    def _note_advice(self, place: Place) -> None:
        origins = self.runner.origins
        origins.mark(origins.coming(self._screens.seat_at(place)), Origin.ADVISED)
        self.on_change()

    def _move_cover(self, move: Callable[[], None]) -> None:
        move()
        self._move_on()
        self._shown()

    def _go_back(self, place: Place, rewind: Callable[[], None]) -> None:
        self._leave_position(place)
        rewind()

    def _leave_position(self, place: Place) -> None:
        self._screens.cover.drop()  # whoever goes back may not be the one whose turn returns
        self._move_on()
        place.board.switched, place.notice = False, NOTHING

    def _restart(self, place: Place) -> None:
        self._go_back(place, self.runner.restart)
        if self.runner.before_restart:
            place.notice, place.frame = banners.RESTARTED, None

    def _fold(self, place: Place) -> None:
        place.settings_open = not place.settings_open

    def _change_style(self, style: Style) -> None:
        self.runner.style = style
        for place in self._screens.places.values():
            place.move_on()
        self.on_change()
        self.runner.go()

    # What a guided game does differently

    def _make_runner(self, players: Sequence[Player], scheduler: Scheduler, style: Style) -> Runner:
        return Runner(self.game, players, scheduler, style, self._shown)

    def _new_place(self, screen: int) -> Place:
        return Place(screen, Board(self.game.name, playable=screen != ONLOOKER), self._scheduler)

    def _restore(self, memory: Mapping[str, object]) -> None:
        self.runner.style = self.style.updated(memory.get("style"))
        self.runner.origins.restore(memory.get("origins"))
