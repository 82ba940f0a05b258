"""A real game that is followed move by move, with hints and the coach."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.coach.hints import hint
from tutor.coach.panel import ASK_FOR_HINT, THINKING, advice_panel, hint_panel
from tutor.coach.presence import has_coach
from tutor.course.learner.learner import Learner
from tutor.drawing import still
from tutor.drawing.card_rows import card_question
from tutor.drawing.html import download_link, message, paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.pads import following_of
from tutor.drawing.stage import side_heading
from tutor.engine.game import Game
from tutor.engine.position import View
from tutor.engine.words import does, sentence
from tutor.flows.adviser import Adviser
from tutor.flows.board import SCORES, Board, Page
from tutor.flows.door import Door
from tutor.flows.flow import Action, Frame, Memory
from tutor.flows.form import options
from tutor.flows.real_table.table import ENTER, RealTable
from tutor.flows.table.commands import Command
from tutor.flows.table.options import hint_reply
from tutor.records import read
from tutor.records.transcript import Transcript
from tutor.storage.file_names import safe_name
from tutor.storage.ownership import OwnFiles
from tutor.storage.writing import as_bytes

if TYPE_CHECKING:
    from tutor.coach.advice import Advice

_OPTIONS = "options"
_NOT_NOW = paragraph("The options are explained here when somebody has to decide.", "ct-small")
_LEAVE_IT = "leave it"
_OWN_SEAT = "own seat"  # a header line of the record


class FollowedTable(RealTable[Transcript]):
    def __init__(
        self, door: Door, learner: Learner, game: str, back: Command | None = None
    ) -> None:
        super().__init__(door, learner, game, following_of(game))
        self._other_way = back
        self._board, self._adviser, self._coached = Board(game), Adviser(door), has_coach()
        self._files = OwnFiles()
        self._wrong: str | None = None  # the line to correct; empty while it is being picked
        self._hinted = False

    def draw_pad(self) -> Frame:
        board, pad = self._board, self.pad
        view, regions = board.view, board.regions()
        deciding = view.turn is not None
        if self._wrong is not None or not (deciding or view.over):
            regions["overlay"] = self._chooser(view)
        actions = [self._decision(each) for each in board.actions()]
        if view.over and self._coached and "review" in self.door.screens:
            actions.append(self.button("review", "Review", self._review, "next"))
        tools = [
            self.button("correct", "Correct a card", partial(self._correct, "")),
            self.button("undo", "Undo", partial(self.enter, pad.undo)),
        ]
        tools = [each._replace(enabled=pad.can_undo) for each in tools]
        if self._coached:
            tools.insert(0, self.button("hint", "Hint", self._advise, enabled=deciding))
        seats = options(pad.setup.players)
        seat = Action("seat", "I am", "choice", value=view.you, options=seats, row="fields")
        more = (
            self.bound(seat, self._change_seat),
            self.button("save", "Save the record", self._save, row="fields", classes="push"),
            *self.other_games(),
        )
        shown = (*actions, tools[0]._replace(classes="push"), *tools[1:], *more)
        return Frame(regions=regions, actions=shown)

    def clicked(self, target: str) -> None:
        entered = target.removeprefix(ENTER)
        if self._board.handles(target):
            self._on_board(target)
        elif target == _LEAVE_IT:
            self._correct(None)
        elif entered == target:
            return
        elif self._wrong is None:
            self.enter(partial(self.pad.click, entered))
        elif not self._wrong:
            self._correct(entered)
        else:
            self.enter(partial(self.pad.correct, self._wrong, entered))

    def pad_changed(self) -> None:
        self._correct(None)
        if self.pad.timeline.state.over:
            self.learner.games.keep(Game(self.pad.record), replacing=self._id)
        elif self._coached:
            from tutor.coach.advice import warm  # a table opens sooner without it

            warm(self.game)

    def still(self) -> Markup | str:
        return super().still() if self._seating or self.guest else still.table(self._board.view)

    @property
    def memory(self) -> Memory:
        shown = {"wrong": self._wrong, "hinted": self._hinted, "board": self._board.memory}
        return {**super().memory, **shown} if self._pad else super().memory

    def recall(self, memory: Memory) -> None:
        with self._one_change():
            super().recall(memory)
            if self._pad:
                self._correct(memory["wrong"])
                if memory["hinted"] and self._coached:
                    self._advise()
                self._board.recall(memory["board"])

    def close(self) -> None:
        self._adviser.forget()
        super().close()

    def _game_memory(self) -> Memory:
        files = {str(path): mark for path, mark in self._files.seen.items()}
        return {**super()._game_memory(), "files": files}

    def _take_up(self, memory: Memory) -> None:
        super()._take_up(memory)
        self._files = OwnFiles({Path(path): mark for path, mark in memory.get("files", {}).items()})
        self._correct(None)

    def _kept_id(self, pad: Transcript) -> str:
        """Every real game has a seed of its own, so its set-up tells it from the others."""
        unseated = (each for each in self.learner.games.all(self.game) if not each.player)
        return next((each.id for each in unseated if read(each.record).setup == pad.setup), "")

    def _correct(self, wrong: str | None) -> None:
        """Show the game as it stands, with the question about a wrong card if there is one."""
        self._wrong, self._hinted = wrong, False
        self._stamp += 1
        self._adviser.forget()
        setup, own = self.pad.setup, self.pad.header.get(_OWN_SEAT)
        view = self.pad.timeline.view(setup.players.index(own) if own in setup.players else 0)
        page = Page("Options", _NOT_NOW)
        if deciding := view.turn is not None:
            offer = ASK_FOR_HINT if self._coached else NOTHING
            page = self._options(hint_panel(hint(self._mover_view())) + offer)
        self._board.show(
            view,
            self._banner(),
            deciding=deciding and wrong is None,
            any_button=True,  # the rules say why a slip is impossible
            pages={_OPTIONS: page},
            tab=SCORES if view.over else _OPTIONS,
        )

    def _decision(self, action: Action) -> Action:
        """Quick clicks are several players' decisions, so each one counts."""
        if action.kind == "decision":
            action = action._replace(kind="tool", classes="primary")
        return self.bound(action, partial(self._on_board, action.key))

    def _on_board(self, key: str, value: str = "") -> None:
        if move := self._board.act(key, value):
            self.enter(partial(self.pad.timeline.decide, move))

    def _mover_view(self) -> View:
        return self.pad.timeline.view(self.pad.timeline.state.turn or 0)

    def _options(self, panel: Markup) -> Page:
        return Page("Options", side_heading(f"For {self._mover_view().you}") + panel)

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

    def _change_seat(self, name: str) -> None:
        self.enter(partial(self.pad.header.update, {_OWN_SEAT: name}))

    def _advise(self) -> None:
        view, self._hinted = self._mover_view(), True
        self._board.show_page(_OPTIONS, self._options(THINKING + hint_panel(hint(view))))
        self._board.reply = hint_reply(None)
        self._adviser.ask(view, self._advised, priced=True)

    def _advised(self, advice: Advice) -> None:
        self._board.show_page(_OPTIONS, self._options(advice_panel(advice)), turn_to=False)
        self._board.reply = hint_reply(advice)
        self._changed()

    def _save(self) -> None:
        record, text = self.pad.record, self.pad.dumps()
        stem = safe_name(f"{record.setup.game.rstrip('!')} {record.header.get('date', '')}")
        path = self._files.save_beside(Path(f"{stem}.game"), text)
        link = download_link(path.name, as_bytes(text))
        self.door.say(join([f"Saved as “{path.name}”.", link], " "), tone="good")

    def _review(self) -> None:
        self.door.say("")
        self.host("review", self.pad.dumps(), self._board.view.you, None, back="Back to the table")
