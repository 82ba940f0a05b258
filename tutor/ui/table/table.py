"""The table widget: it takes the moves of people and computers in turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from tutor.drawing.html import message
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe, still_picture
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Move
from tutor.ui.screen import Screen
from tutor.ui.table import banners, referee
from tutor.ui.table.adviser import Adviser
from tutor.ui.table.display import OPTIONS, Actions, Display, Features
from tutor.ui.table.settings import Settings, Style
from tutor.ui.table.sitting import Next, Seat, Sitting

if TYPE_CHECKING:
    from tutor.coach.advice import Advice
    from tutor.ui.table.guide import Guide
    from tutor.ui.table.unfinished import Keeper

_SAVE_AFTER = 0.05  # seconds, in which the browser has the processor to draw the move
_TABLES: WeakValueDictionary[int, TableScreen] = WeakValueDictionary()


class TableScreen(Screen):
    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        *,
        style: Style = Style(),  # noqa: B008 (frozen)
        features: Features = Features(),  # noqa: B008 (frozen)
        guide: Guide | None = None,
        on_change: Callable[[], object] | None = None,
        on_new_game: Callable[[], object] | None = None,
    ) -> None:
        self.sitting = Sitting(game, seats)
        super().__init__("ct-notice-below")
        if earlier := _TABLES.get(id(game)):
            earlier.close()  # or both tables' computers would move
        _TABLES[id(game)] = self
        self.game, self._features, self._guide, self._on_change = game, features, guide, on_change
        self._keeper: Keeper | None = None
        self._unsaved = False
        self._adviser = Adviser(self)
        self._cancel: Callable[[], None] = lambda: None
        self.settings = Settings(self, style, self._go)
        tools = {
            "Hint": features.hints and self._advise,
            "Undo": features.undo and self._take_back,
            "Restart": features.extras and self._restart,
        }
        files = {"Save": features.extras and self._toggle_saver, "New game": on_new_game}
        self._display = Display(
            self,
            self.sitting,
            self.settings,
            features,
            guide,
            on_move=self._try,
            tools={label: action for label, action in tools.items() if action},
            files={label: action for label, action in files.items() if action},
        )
        self.board = self._display.board
        self.show(*self._display.widgets)
        self._begin()

    def still(self) -> str:
        return still_picture(self.sitting.view(), Look(covered=len(self.sitting.people) > 1))

    def __repr__(self) -> str:
        return describe(self.sitting.view(), Look(covered=len(self.sitting.people) > 1))

    def resume(self, saved: Game) -> None:
        """Play on from where an earlier sitting of the same deal stopped."""
        lines = timeline_of(saved).lines
        self.sitting.replay([line.move for line in lines if line.move])
        self.say("Your unfinished game is back. Restart begins it again.", tone="good")
        self._skip_lesson()
        self._go()

    def review(self) -> None:
        from tutor.ui.replay import review_screen  # loads the coach and charts

        you = self.sitting.view().you if len(self.sitting.people) == 1 else None
        self.host(review_screen(self.game, you, self.close_guest))

    def close(self) -> None:
        self.guard(self._save)()
        super().close()

    def _begin(self) -> None:
        if self._guide:
            self._guide.taught = -1
        if self._guide or self.settings.style.step:
            self.sitting.show_from_the_start()
        self._go()

    def _go(self) -> None:
        """Draw the table, and arrange whatever happens next."""
        self._cancel()
        sitting, style = self.sitting, self.settings.style
        if sitting.changed_elsewhere:
            sitting.catch_up()
        hurry = not (style.pace or style.step)
        while not (lesson := self._guide and self._guide.lesson(sitting)):
            if not (hurry and sitting.next is Next.EVENT):
                break
            sitting.advance()
        if lesson:
            self._wait(lesson, {"Continue": self._read_lesson}, "Rule")
        elif sitting.next is Next.PERSON:
            self._ask_person()
        else:
            self._carry_on()

    def _skip_lesson(self) -> None:
        if self._guide:
            self._guide.taught = self.sitting.moment.told

    def _wait(self, banner: str, offers: Actions, tab: str = "") -> None:
        self._adviser.forget()
        self._display.paint(banner, offers, tab=tab)

    def _read_lesson(self) -> None:
        self._skip_lesson()
        if self.sitting.next is Next.ROUND:
            self._go()
        else:
            self._step()  # the learner has just read this event, so it needs no more time

    def _carry_on(self) -> None:
        sitting, style = self.sitting, self.settings.style
        banner = banners.happening(sitting, sitting.view())
        skip = {"Skip to the end": self._skip} if sitting.only_watching else {}
        if sitting.next is Next.NOTHING:
            self._wait(banner, {"Review": self.review} if self._features.extras else {}, "Scores")
        elif sitting.next is Next.ROUND:
            self._wait(banner, {"Next round": self._step} | skip, "Scores")
        elif style.step:
            self._wait(banner, {"Next step": self._step} | skip, "Rule")
        else:
            self._wait(banner, skip)
            self._cancel = self.later(style.pace, self._step)

    def _step(self) -> None:
        sitting = self.sitting
        waiting_for = None if sitting.changed_elsewhere else sitting.next
        if waiting_for is Next.COMPUTER:
            self._cancel()
            scripted = self._guide and self._guide.coming(sitting)
            if scripted and scripted.line.move:
                self._computer_moves(scripted.line.move)
            else:
                self._cancel = self.background(sitting.thinking(), self._computer_moves)
            return
        if waiting_for is Next.AUTOMATIC:
            sitting.play_automatic()
            self._changed()
        elif waiting_for is Next.ROUND:
            self._display.uncovered = None
            sitting.advance()
        elif waiting_for is Next.EVENT:
            sitting.advance()
        self._go()

    def _computer_moves(self, move: str) -> None:
        if not self.sitting.changed_elsewhere:
            self.sitting.play(move)
            # The levels always repeat their moves, so a game need not be saved after each.
            self._changed(save=self.game.to_move is None)
        self._go()

    def _skip(self) -> None:
        def finish(moves: list[str]) -> None:
            if not self.sitting.changed_elsewhere:
                self.sitting.play_through(moves)
                self._changed()
            self._go()

        self._cancel()
        self._wait(message("", "The computers are finishing the game…"), {})
        self._cancel = self.background(self.sitting.ending(), finish)

    def _ask_person(self) -> None:
        def lift_cover() -> None:
            self._display.uncovered = view.seat
            self._go()

        self.sitting.viewer = self.sitting.moment.state.turn or 0
        view = self.sitting.view()
        if self._display.is_covered(view):
            self._wait(banners.cover(view.you), {"I am ready": lift_cover})
            return
        scripted = self._guide and self._guide.coming(self.sitting)
        banner = banners.decision(self.sitting, view, scripted.ask if scripted else "")
        self._display.paint(banner, {}, deciding=True, tab=OPTIONS)
        if self.settings.style.threshold and len(view.moves) > 1:
            self._adviser.ask(view)
        else:
            self._adviser.forget()

    def _try(self, move: Move) -> None:
        sitting, style = self.sitting, self.settings.style
        if sitting.changed_elsewhere or not self._display.deciding:
            self._go()
            return
        view = sitting.view()
        if style.strict:
            move = sitting.controls.as_mistake(view, move) or move
        objection = referee.objection(sitting, move, strict=style.strict)
        if self._guide and not objection:
            objection = self._guide.objection(sitting, move)
        if objection:
            self._display.announce(objection)
        elif style.threshold and move in view.moves and len(view.moves) > 1:
            self._display.announce(message("", "The coach is checking your move…"))
            self._adviser.ask(view, partial(self._judge, move))
        else:
            self._commit(move)

    def _judge(self, move: Move, advice: Advice) -> None:
        def show_me() -> None:
            self._go()
            self._advise()

        if doubt := referee.doubt(advice, move, self.settings.style.threshold):
            play_on = partial(self._commit, move)
            offers: Actions = {"Think again": self._go, "Show me": show_me, "Play on": play_on}
            self._display.paint(doubt, offers)
        else:
            self._commit(move)

    def _commit(self, move: Move) -> None:
        if not self.sitting.changed_elsewhere:
            self.sitting.play(move)
            self.sitting.before_restart = []
        self._after_own_action(self._go)

    def _advise(self) -> None:
        if self._display.deciding:
            self._display.show_thinking()
            self._adviser.ask(self.sitting.view(), self._display.show_advice)

    def _take_back(self) -> None:
        self.sitting.undo()
        self._skip_lesson()
        self._after_own_action(self._go)

    def _restart(self) -> None:
        self.sitting.restart()
        self._display.uncovered = None
        self._after_own_action(self._begin)
        if self.sitting.before_restart:
            self.say("The same deal starts again. Until you move, Undo brings your game back.")

    def _after_own_action(self, draw: Callable[[], None]) -> None:
        self.board.clear_switch()
        self.say("")
        draw()
        self._changed()

    def _changed(self, *, save: bool = True) -> None:
        if self._on_change:
            self._on_change()
        if save and self._features.autosave:
            self._unsaved = True
            self.later(_SAVE_AFTER, self._save)

    def _save(self) -> None:
        if not self._unsaved:
            return
        from tutor.ui.table.unfinished import Keeper  # not needed to show the first table

        self._unsaved = False
        try:
            self._keeper = self._keeper or Keeper(self.game)
            self._keeper.keep()
        except TutorError as error:
            title = "You can play on, but the game will not outlast this notebook."
            if not self.notice.regions.get("notice"):  # this can wait for the next move
                self.show_error(error, title)

    def _toggle_saver(self) -> None:
        from tutor.ui.table.saving import Saver

        if self.guest:
            self.close_guest()
        else:
            self.host(Saver(self.game), above=self._display.widgets)
