"""The screen that follows a real game move by move, with hints and the coach."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.coach.advice import warm
from tutor.coach.hints import hint
from tutor.coach.panel import ASK_FOR_HINT, THINKING, advice_panel, hint_panel
from tutor.drawing import still
from tutor.drawing.card_rows import card_question
from tutor.drawing.html import message, paragraph
from tutor.drawing.markup import Markup
from tutor.drawing.pads import MoveByMove, real_table_of
from tutor.drawing.stage import side_heading
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.words import does, sentence
from tutor.flows.adviser import Adviser
from tutor.records.transcript import Transcript
from tutor.storage.file_names import safe_name
from tutor.storage.ownership import OwnFiles
from tutor.ui.board import Board
from tutor.ui.fields import field
from tutor.ui.real_table.pad import ENTER, PadScreen
from tutor.ui.widgets import set_class

_OPTIONS = "Options"
_NOT_NOW = paragraph("The options are explained here when somebody has to decide.", "ct-small")
_LEAVE_IT = "leave it"
_OWN_SEAT = "own seat"  # a header line of the record


class Following(PadScreen):
    pad: Transcript

    def build(self) -> None:
        setup = self.pad.setup
        part = real_table_of(setup.game)
        assert isinstance(part, MoveByMove)
        self._part = part
        self._adviser, self._files = Adviser(self), OwnFiles()
        own = self.pad.header.get(_OWN_SEAT)
        own = own if own in setup.players else setup.players[0]
        self._seat = field("Dropdown", "I am", options=setup.players, value=own)
        self.watch(self._seat, lambda: self.enter(self._change_seat))
        self._hint = self.button("Hint", self._advise, "ct-push")
        self._review = self.button("Review", self._open_review, "ct-next")
        self._wrong: str | None = None  # the line to correct; empty while it is being picked
        self._mend = self.button("Correct a card", partial(self._correct, ""))
        self._undo.remove_class("ct-push")
        extras = [self._review, self._hint, self._mend, self._undo]
        self.board = Board(self, setup.game, self._decide, extras=extras, on_click=self.clicked)
        for button in self.board.buttons.values():
            button.remove_class("ct-once")  # quick clicks are several players' decisions
        saving = self.button("Save the record", self._save, "ct-push")
        more = self.row(self._seat, saving, self._new).add_class("ct-fields")
        self.show(self.board.widget, more)

    def still(self) -> str:
        return still.table(self._own_view())

    def _own_view(self) -> View:
        return self.pad.timeline.view(self.pad.setup.seat_of(self._seat.value))

    def _mover_view(self) -> View:
        return self.pad.timeline.view(self.pad.timeline.state.turn or 0)

    def paint(self) -> None:
        timeline, view = self.pad.timeline, self._own_view()
        deciding = view.turn is not None
        waiting = not (deciding or view.over)
        self._adviser.forget()
        page = self._options(hint_panel(hint(self._mover_view())) + ASK_FOR_HINT)
        with self.board.surface.hold_sync():
            self.board.paint(
                view,
                self._banner(),
                deciding=deciding and self._wrong is None,
                any_button=True,  # the rules say why a slip is impossible
                pages={_OPTIONS: page if deciding else _NOT_NOW},
                tab="Scores" if view.over else _OPTIONS,
            )
            if waiting or self._wrong is not None:
                self.board.surface.paint(overlay=self._chooser(view))
        self._hint.disabled = not deciding
        self._undo.disabled = self._mend.disabled = not timeline.lines
        set_class(self._review, "ct-gone", on=not view.over)

    def clicked(self, target: str) -> None:
        entered = target.removeprefix(ENTER)
        if target == _LEAVE_IT:
            self._correct(None)
        elif self._wrong is None or entered == target:
            super().clicked(target)
        elif not self._wrong:
            self._correct(entered)
        else:
            self.enter(partial(self.pad.correct, self._wrong, entered))

    def _correct(self, wrong: str | None) -> None:
        self._wrong = wrong
        self.paint()

    def _options(self, panel: Markup) -> Markup:
        return side_heading(f"For {self._mover_view().you}") + panel

    def _chooser(self, view: View) -> Markup:
        if self._wrong is None:
            return card_question(self._part.question, self._part.chance_buttons(view, False))
        question = f"What was {self._wrong} really?" if self._wrong else "Which card is wrong?"
        return card_question(question, self._part.chance_buttons(view, not self._wrong), _LEAVE_IT)

    def _banner(self) -> Markup:
        timeline = self.pad.timeline
        state, last = timeline.state, timeline.events[-1]
        if state.over:
            return message("Game over.", sentence(last.text), [last.rule], tone="good")
        rule = timeline.rules.governing_rule(state)
        if state.to_move is None:
            return message(self._part.turner(state), "Click it below.", [rule])
        text = "Enter what happens at the table. Undo takes back a slip."
        return message(f"{does(state.to_move, 'decide')}.", text, [rule])

    def _change_seat(self) -> None:
        self.pad.header[_OWN_SEAT] = self._seat.value

    def _decide(self, move: Move) -> None:
        self.enter(lambda: self.pad.timeline.decide(move))

    def enter(self, change: Callable[[], object]) -> None:
        self._wrong = None
        super().enter(change)
        warm(self.pad.setup.game)

    def _advise(self) -> None:
        view, board = self._mover_view(), self.board
        board.show_page(_OPTIONS, self._options(THINKING + hint_panel(hint(view))))
        self._adviser.ask(
            view, lambda advice: board.show_page(_OPTIONS, self._options(advice_panel(advice)))
        )

    def _save(self) -> None:
        record = self.pad.record
        stem = safe_name(f"{record.setup.game.rstrip('!')} {record.header.get('date', '')}")
        path = self._files.save_beside(Path(f"{stem}.game"), self.pad.dumps())
        self.offer_download(path.name, self.pad.dumps(), f"Saved as {path.resolve()}.")

    def _open_review(self) -> None:
        from tutor.ui.replay.viewer import review_screen  # loads the charts

        self.host(review_screen(Game(self.pad.record), self._seat.value, self.close_guest))
