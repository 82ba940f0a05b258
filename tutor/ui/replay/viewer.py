"""The viewer: a board that shows whatever its cursor may see."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

import ipywidgets

from tutor.drawing import still
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.pieces import Look
from tutor.drawing.replay.move_list import move_list
from tutor.drawing.replay.notes import banner, note_box, small
from tutor.drawing.replay.panels import title_bar
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.record import Record
from tutor.flows.board import Page
from tutor.flows.table.seating import players_for
from tutor.records.cursor import Cursor
from tutor.records.editing import RecordFile
from tutor.records.tree import Place
from tutor.ui.board import Board
from tutor.ui.browser import FullScreenButton
from tutor.ui.replay.analysis import Analysis, Reviewed
from tutor.ui.replay.editor import Editor
from tutor.ui.replay.guessing import Guessing
from tutor.ui.replay.modes import Modes
from tutor.ui.replay.navigation import KEYS, Navigation
from tutor.ui.screen import Screen
from tutor.ui.table.screen import TableScreen
from tutor.ui.widgets import set_class

STYLES = ("drawing/replay/replay.css", "ui/replay/viewer.css")
_OPENING = "Step through the game with Next, or with the arrow keys."
_REVIEWING = "Click a moment below to see it, or step through the game with Next."


class WayBack(NamedTuple):
    label: str
    go: Callable[[], object]


class Viewer(Screen):
    """`seat` is the seat to watch from, and `learner` the one whose game is under review."""

    def __init__(
        self,
        record: Record,
        file: RecordFile,
        *,
        seat: int | None = None,
        guess: bool | None = None,
        learner: Reviewed | None = None,
        way_back: WayBack | None = None,
    ) -> None:
        self.cursor = cursor = Cursor(record)
        super().__init__("replay-viewer")
        cursor.watch(seat)
        cursor.guess(cursor.tree.has_questions if guess is None else guess, every_move=bool(guess))
        self._learner, self._way_back = learner and learner.seat, way_back
        self._reviewing = False

        self.modes = Modes(self, cursor, self.refresh)
        self.navigation = Navigation(self, cursor, self.refresh, self._learner)
        self.guessing = Guessing(self, cursor, self.refresh)
        self.analysis = Analysis(self, cursor, self.refresh, learner)
        self.editor = Editor(self, cursor, file, self.refresh)
        self.board = Board(
            self, record.setup.game, self._moved, on_click=self._clicked, keys=tuple(KEYS)
        )
        self._edit = self.button("Edit", self._toggle_editing)
        self.more = ipywidgets.ToggleButton(description="More", layout=self.plain_layout)
        self._retry = self.button("Retry my mistakes", self._retry_mistakes, "ct-next", "ct-gone")
        self._return = self.button("Back to the replay", self.close_guest)
        self._heading = self.surface(self._clicked)
        self._heading.add_class("replay-heading")
        self.add_styles(*STYLES)
        self.show(*self._lay_out())
        self.tell_of(record.warnings)
        self.guard(self.editor.recover)()
        self.refresh(tab="moves")

    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        return self.cursor.game()

    def review(self) -> None:
        self._reviewing = True
        self.analysis.start(annotating=True)
        self.refresh(tab="verdict")

    def refresh(self, tab: str = "") -> None:
        cursor, editing = self.cursor, self.editor.is_open
        asking = bool(cursor.open_question)
        view = self._view(for_the_mover=asking or editing)
        deciding = (asking or editing) and bool(view.moves) and cursor.event is None
        shown = tab or self.board.tab
        analysis = self.analysis
        drawn: dict[str, tuple[str, Callable[[], Markup]]] = {
            "verdict": ("Verdict", analysis.verdict_page),
            "moves": ("Moves", partial(move_list, cursor)),
            "chart": ("Chart", analysis.chart_page),
            "coach": ("Coach", analysis.coach_page),
        }
        pages = {
            key: Page(title, draw() if key == shown else NOTHING)
            for key, (title, draw) in drawn.items()
            if key != "verdict" or self._reviewing or analysis.assessment
        }
        note = note_box(cursor, opening=_REVIEWING if self._reviewing else _OPENING)
        self.board.paint(
            view,
            banner(note, self.guessing.box()),
            look=Look(guide=deciding),
            deciding=deciding,
            pages=pages,
            tab=tab,
        )
        for button in self.board.buttons.values():
            set_class(button, "ct-gone", on=not deciding)
        for button in filter(None, (self.board.switch, self.guessing.skip)):
            set_class(button, "ct-gone", on=not asking)
        if not asking:
            self.board.clear_switch()
        set_class(self._retry, "ct-gone", on=not self.analysis.mistakes_to_retry())
        record = cursor.record
        byline = " · ".join(filter(None, map(record.header.get, ("author", "date"))))
        status = analysis.progress() or self.guessing.tally() or small(byline)
        self._heading.paint(title=title_bar(record.title or record.setup.game, status))
        self.modes.show(locked=editing)
        self.navigation.show()
        self.editor.show()

    def still(self) -> str:
        """The decision that comes next. With every hand open, it shows none."""
        game, seat = self.cursor.game(), self.cursor.seat
        view = game.view(game.players[seat or 0])
        return still.table(view, Look(covered=seat is None), self.cursor.record.title)

    def close(self) -> None:
        if analysis := getattr(self, "analysis", None):
            analysis.stop()
        super().close()

    def _lay_out(self) -> tuple[Any, ...]:
        navigation = self.navigation
        decisions = (*self.board.buttons.values(), self.board.switch, self.guessing.skip)
        play_on = self.button("Play from here", self._play_from_here)
        self.board.widget.add_class("replay-board")
        self.board.row.children = (
            *navigation.steps,
            *filter(None, decisions),
            self._edit,
            self.watch(self.more, self._fold),
        )
        self._folded = self.row(
            *navigation.jumps, play_on, *self.modes.widgets, classes=["replay-more", "ct-gone"]
        )
        surface, controls = self.board.widget.children
        editor = self.editor
        self.board.widget.children = (editor.notes, surface, controls, self._folded, editor.saving)
        back = [self.button(self._way_back.label, self._leave)] if self._way_back else []
        top = self.row(*back, self._heading, self._retry, FullScreenButton())
        return top.add_class("replay-top"), self.board.widget

    def _fold(self) -> None:
        set_class(self._folded, "ct-gone", on=not self.more.value)

    def _view(self, *, for_the_mover: bool) -> View:
        mover = self.cursor.moment.state.turn
        nearest = mover if for_the_mover and mover is not None else self._learner or 0
        return self.cursor.view(nearest)

    def _clicked(self, target: str) -> None:
        kind, _, value = target.partition(":")
        if kind == "key":
            self.navigation.press(value)
        elif kind == "go":
            self.navigation.go(Place.parse(value))
        elif kind == "move":
            self.navigation.go(self.cursor.tree.after_moves(int(value)))
        else:
            if kind == "spoilers":
                self.cursor.spoilers = True
            elif kind == "reveal":
                self.cursor.guess(False)
            elif kind in ("judge", "annotate"):
                self.analysis.start(annotating=kind == "annotate")
            elif kind == "stop":
                self.analysis.stop()
            self.refresh()

    def _moved(self, move: Move) -> None:
        """A guess, or a move of a variation. Only a guess can forget a call that is due."""
        view = self._view(for_the_mover=True)
        called = self.board.controls.switched(move, on=True)
        correct = called if called in view.moves else move
        if correct not in view.moves:
            self.cursor.game().play(move)  # the rules say why not
            return
        self.say("")
        if self.editor.is_open:
            self.editor.add_move(correct)
        elif self.cursor.open_question:
            self.guessing.choose(view, correct, forgot=move != correct)
            self.board.clear_switch()
        self.refresh()

    def _toggle_editing(self) -> None:
        self.navigation.pause()
        self.editor.is_open = not self.editor.is_open
        if self.editor.is_open:
            self.cursor.guess(False)
            self.cursor.watch(None)
        self._edit.description = "Stop editing" if self.editor.is_open else "Edit"
        set_class(self.board.widget, "replay-editing", on=self.editor.is_open)
        self.refresh()

    def _leave(self) -> None:
        assert self._way_back is not None
        if self.editor.unsaved:
            self.ask("Your notes are not saved yet.", "Leave anyway", self._way_back.go)
        else:
            self._way_back.go()

    def _play_from_here(self) -> None:
        game, seat = self.game, self.cursor.seat
        if game.to_move is None:
            raise TutorError("the game is over here: step back to a position to play on from")
        seat = self._learner if seat is None else seat
        players = players_for(game, game.to_move if seat is None else game.players[seat])
        self._make_way_for(TableScreen(game, players, reviewer=review_screen))

    def _retry_mistakes(self) -> None:
        from tutor.ui.replay.retry import retry  # loads the course

        self._make_way_for(retry(self.cursor.record, self.analysis.mistakes_to_retry()))

    def _make_way_for(self, guest: Screen) -> None:
        self.navigation.pause()
        self.say("")
        self.host(guest, above=[self._return])


def review_screen(
    game: Game,
    you: str | None,
    back: Callable[[], object] | None = None,
    own: Collection[int] | None = None,
) -> Viewer:
    """The viewer on a copy of a game. It opens at once, and the coach's notes follow.

    With `own`, the verdict is on the decisions on those lines alone.
    """
    record = game.record
    learner = None if you is None else Reviewed(record.setup.seat_of(you), own)
    way_back = back and WayBack("Back to the table", back)
    viewer = Viewer(record, RecordFile(), guess=False, learner=learner, way_back=way_back)
    viewer.guard(viewer.review)()
    return viewer
