"""The table widget: shows a sitting, and takes the moves of people and computers in turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from tutor.coach.advice import Advice, warm
from tutor.coach.hints import hint
from tutor.coach.panel import advice_panel, hint_panel
from tutor.drawing.html import message
from tutor.drawing.pieces import Look
from tutor.drawing.table import describe, still_picture
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.words import sentence
from tutor.ui.board import Board
from tutor.ui.screen import Screen
from tutor.ui.table import banners, unfinished
from tutor.ui.table.adviser import Adviser
from tutor.ui.table.guide import Guide
from tutor.ui.table.offers import Offers
from tutor.ui.table.settings import Settings, Style
from tutor.ui.table.sitting import Next, Seat, Sitting

OPTIONS = "Your options"
_ASK_FOR_HINT = '<p class="ct-small">Press Hint to hear which the coach would choose.</p>'
_THINKING = '<p class="ct-small">The coach is playing out each option…</p>'
_NOT_NOW = '<p class="ct-small">Your options are explained here when it is your turn.</p>'
_ON_REQUEST = '<p class="ct-small">This is strict play. Press Hint to see your options.</p>'
_TABLES: "WeakValueDictionary[int, Table]" = WeakValueDictionary()


@dataclass(frozen=True)
class Features:
    hints: bool = True
    undo: bool = True
    extras: bool = True  # restart, save, review and strict play
    autosave: bool = True


class Table(Screen):
    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        *,
        pace: float | None = None,
        style: Style = Style(),  # noqa: B008 (frozen)
        features: Features = Features(),
        guide: Guide | None = None,
        on_change: Callable[[], object] | None = None,
        on_new_game: Callable[[], object] | None = None,
    ) -> None:
        self.sitting = Sitting(game, seats)
        super().__init__()
        if earlier := _TABLES.get(id(game)):
            earlier.close()  # or both tables' computers would move
        _TABLES[id(game)] = self
        self.game, self._features, self._guide = game, features, guide
        self._on_change, self._on_new_game = on_change, on_new_game
        self._place = unfinished.place_for(game) if features.autosave else None
        self._adviser = Adviser(self)
        self._cancel: Callable[[], None] = lambda: None
        self._ready: int | None = None  # the person who has lifted the cover
        self._taught = -1  # the latest event whose lesson the learner has read
        self._deciding = False
        self._saver: Screen | None = None
        self.settings = Settings(
            self, style if pace is None else replace(style, pace=pace), self._go
        )
        self._build()
        self._begin()

    def still(self) -> str:
        return still_picture(self.sitting.view(), Look(covered=len(self.sitting.people) > 1))

    def __repr__(self) -> str:
        return describe(self.sitting.view(), Look(covered=len(self.sitting.people) > 1))

    def resume(self, place: Path) -> None:
        """Play on from where an earlier sitting of the same deal stopped."""
        lines = timeline_of(unfinished.reopen(place)).lines
        self.sitting.restart()
        self.sitting.before_restart = []
        self.sitting.play_through([line.move for line in lines if line.move])
        self._taught = self.sitting.moment.told
        self.say("Your unfinished game is back. Restart begins it again.", tone="good")
        self._go()

    def offer_to_resume(self, place: Path) -> None:
        if self.sitting.timeline.last_decision(self.sitting.people) is None:
            self.ask(
                "You have an unfinished game on this deal.", "Resume", partial(self.resume, place)
            )

    def warm_coach(self) -> None:
        """Get the coach ready in the background, once the table is on show."""
        self.later(1, lambda: warm(self.game.name))

    def _build(self) -> None:
        features, settings = self._features, self.settings
        self._offers = Offers(self)
        self._hint = self.button("Hint", self._show_advice)
        self._undo = self.button("Undo", self._take_back, "ct-once")
        tools = [self._hint] * features.hints + [self._undo] * features.undo
        options = [settings.pace, settings.step]
        files = []
        if features.extras:
            tools.append(self.button("Restart", self._restart))
            options.append(settings.strict)
            files.append(self.button("Save", self._toggle_saver))
        if features.hints:
            options.append(settings.threshold)
        if self._on_new_game:
            files.append(self.button("New game", self._on_new_game))
        for group in filter(None, (tools, files)):
            group[0].add_class("ct-push")
        extras = [*self._offers.buttons, *tools]
        self.board = Board(self, self.game.name, self._try, extras=extras)
        self._content = (self.board.widget, self.row(*options, *files).add_class("ct-settings"))
        self.add_class("ct-notice-below")
        self.show(*self._content)

    def _begin(self) -> None:
        self._taught = -1
        if self._guide or self.settings.style.step:
            self.sitting.show_from_the_start()
        self._go()

    def _go(self) -> None:
        """Draw the table, and arrange whatever happens next."""
        self._cancel()
        sitting, style = self.sitting, self.settings.style
        if sitting.changed_elsewhere:
            sitting.catch_up()
        while not (lesson := self._lesson()) and sitting.next is Next.EVENT:
            if style.pace or style.step:
                break
            sitting.advance()
        if lesson:
            self._paint(lesson, {"Continue": self._read_lesson}, tab="Rule")
        elif sitting.next is Next.PERSON:
            self._ask_person()
        else:
            self._carry_on()

    def _lesson(self) -> str:
        unread = self._guide and self.sitting.moment.told > self._taught
        return self._guide.lesson(self.sitting) if self._guide and unread else ""

    def _read_lesson(self) -> None:
        self._taught = self.sitting.moment.told
        if self.sitting.next in (Next.EVENT, Next.COMPUTER, Next.AUTOMATIC):
            self._step()
        else:
            self._go()

    def _carry_on(self) -> None:
        sitting, style = self.sitting, self.settings.style
        offers: dict[str, Callable[[], object]] = {}
        if sitting.next is Next.NOTHING:
            offers = {"Review": self._review} if self._features.extras else {}
        elif sitting.next is Next.ROUND:
            offers = {"Next round": self._step}
        elif style.step:
            offers = {"Next step": self._step}
        automatic = not offers and sitting.next is not Next.NOTHING
        if sitting.next is not Next.NOTHING and sitting.only_watching:
            offers["Skip to the end"] = self._skip
        tab = "Scores" if sitting.next in (Next.NOTHING, Next.ROUND) else "Rule" * style.step
        self._paint(banners.happening(sitting, sitting.view()), offers, tab=tab)
        if automatic:
            self._cancel = self.later(style.pace, self._step)

    def _step(self) -> None:
        sitting = self.sitting
        if sitting.changed_elsewhere:
            pass
        elif sitting.next is Next.COMPUTER:
            self._cancel()
            seat = sitting.moment.state.turn or 0
            scripted = self._guide and self._guide.coming(sitting)
            if scripted and scripted.line.move:
                self._computer_moves(scripted.line.move)
            else:
                think = partial(sitting.computers[seat], sitting.view(seat))
                self._cancel = self.background(think, self._computer_moves)
            return
        elif sitting.next is Next.AUTOMATIC:
            sitting.play_automatic()
            self._changed()
        elif sitting.next in (Next.EVENT, Next.ROUND):
            self._ready = None if sitting.next is Next.ROUND else self._ready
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
        self._paint(message("", "The computers are finishing the game…"), {})
        self._cancel = self.background(self.sitting.ending(), finish)

    def _ask_person(self) -> None:
        sitting, style = self.sitting, self.settings.style
        seat = sitting.viewer = sitting.moment.state.turn or 0
        view = sitting.view()
        if self._is_covered(view):
            self._paint(banners.cover(view.you), {"I am ready": partial(self._lift_cover, seat)})
            return
        scripted = self._guide and self._guide.coming(sitting)
        banner = (
            message("Your turn.", scripted.ask) if scripted else banners.decision(sitting, view)
        )
        self._paint(banner, {}, deciding=True, tab=OPTIONS)
        if style.threshold and len(view.moves) > 1:
            self._adviser.ask(view)

    def _is_covered(self, view: View) -> bool:
        shared = len(self.sitting.people) > 1 and self._ready != view.seat
        return shared and describe(view, Look(covered=True)) != describe(view)

    def _lift_cover(self, seat: int) -> None:
        self._ready = seat
        self._go()

    def _paint(
        self,
        banner: str,
        offers: dict[str, Callable[[], object]],
        *,
        deciding: bool = False,
        tab: str = "",
    ) -> None:
        sitting, view = self.sitting, self.sitting.view()
        helped = self._features.hints and not self.settings.style.strict
        page = _NOT_NOW
        if deciding:
            page = hint_panel(hint(view)) + _ASK_FOR_HINT if helped else _ON_REQUEST
        else:
            self._adviser.forget()
        self._deciding = deciding
        self.board.paint(
            view,
            self._with_progress(banner),
            look=Look(guide=helped, covered=self._is_covered(view)),
            deciding=deciding,
            pages={OPTIONS: page} if self._features.hints else {},
            log=sitting.log(view),
            tab=tab,
        )
        self._offers.show(offers)
        self.board.hide_decisions(hidden=len(offers) > 1)
        self._hint.disabled = not deciding
        self._undo.disabled = sitting.own_last_decision() is None and not sitting.before_restart

    def _with_progress(self, banner: str) -> str:
        return banner + (self._guide.progress(self.sitting) if self._guide else "")

    def _try(self, move: Move) -> None:
        if self.sitting.changed_elsewhere or not self._deciding:
            self._go()
            return
        view, style = self.sitting.view(), self.settings.style
        if style.strict:
            move = self.sitting.controls.as_mistake(view, move) or move
        if objection := self._objection(view, move):
            self.board.announce(self._with_progress(objection))
        elif style.threshold and move in view.moves and len(view.moves) > 1:
            self.board.announce(self._with_progress(message("", "The coach is checking…")))
            self._adviser.ask(view, partial(self._judge, move))
        else:
            self._commit(move)

    def _objection(self, view: View, move: Move) -> str:
        """A banner that says why the move is held back, at no cost; empty if it can be made."""
        try:
            self.sitting.timeline.check(move)
        except IllegalMove as error:
            return message("Not allowed.", sentence(error.reason), [error.rule], tone="warn")
        if not self.settings.style.strict and (found := self.sitting.controls.warning(view, move)):
            return message("Wait.", found[0], [found[1]], tone="warn")
        return self._guide.objection(self.sitting, move) if self._guide else ""

    def _judge(self, move: Move, advice: Advice) -> None:
        loss = advice.option(move).loss
        if not loss or loss < self.settings.style.threshold:
            self._commit(move)
            return
        text = f"The coach thinks “{move.label}” gives away about {loss:.0%} of the chance to win."
        offers: dict[str, Callable[[], object]] = {
            "Think again": self._go,
            "Show me": self._show_me,
            "Play on": partial(self._commit, move),
        }
        self._paint(message("Are you sure?", text, tone="warn"), offers)

    def _show_me(self) -> None:
        self._go()
        self._show_advice()

    def _commit(self, move: Move) -> None:
        if not self.sitting.changed_elsewhere:
            self.sitting.play(move)
            self.sitting.before_restart = []
            self.board.clear_switch()
            self.say("")
        self._go()
        self._changed()

    def _show_advice(self) -> None:
        if self._deciding:
            view = self.sitting.view()
            self.board.show_page(OPTIONS, _THINKING + hint_panel(hint(view)))
            self._adviser.ask(
                view, lambda advice: self.board.show_page(OPTIONS, advice_panel(advice))
            )

    def _take_back(self) -> None:
        self.sitting.undo()
        self._adviser.forget()
        self._taught = self.sitting.moment.told
        self.board.clear_switch()
        self.say("")
        self._go()
        self._changed()

    def _restart(self) -> None:
        self.sitting.restart()
        self._adviser.forget()
        self._ready = None
        self.board.clear_switch()
        if self.sitting.before_restart:
            self.say("The same deal starts again. Until you move, Undo brings your game back.")
        self._begin()
        self._changed()

    def _changed(self, *, save: bool = True) -> None:
        if self._on_change:
            self._on_change()
        if save and self._place:
            try:
                unfinished.keep(self.game, self._place)
            except TutorError as error:
                title = "You can play on, but the game will not outlast this notebook."
                self.say(sentence(str(error)), title=title, tone="warn")

    def _toggle_saver(self) -> None:
        from tutor.ui.table.saving import Saver

        if self._saver:
            self._saver.close()
        self._saver = None if self._saver else Saver(self.game)
        self.show(*self._content, *filter(None, [self._saver]))

    def _review(self) -> None:
        from tutor.ui.replay import review_screen  # loads the coach and charts

        def back() -> None:
            self.show(*self._content, *filter(None, [self._saver]))
            review.close()

        you = self.sitting.view().you if len(self.sitting.people) == 1 else None
        review = review_screen(self.game, you, back)
        self.show(review)
