"""The viewer: a board that shows whatever its cursor may see."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tutor.drawing.html import escape
from tutor.drawing.pieces import Look
from tutor.drawing.replay.move_list import move_list
from tutor.drawing.replay.notes import note_box
from tutor.drawing.table import still_picture
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.record import Record
from tutor.flows.table.seating import players_for
from tutor.records.cursor import Cursor
from tutor.records.editing import RecordFile
from tutor.records.tree import Place
from tutor.ui.board import Board
from tutor.ui.replay.analysis import Analysis
from tutor.ui.replay.editor import Editor
from tutor.ui.replay.guessing import Guessing
from tutor.ui.replay.modes import Modes
from tutor.ui.replay.navigation import KEYS, Navigation
from tutor.ui.screen import Screen
from tutor.ui.table.screen import TableScreen
from tutor.ui.widgets import set_class

STYLES = ("drawing/replay/replay.css", "ui/replay/viewer.css")
_OPENING = "Step through the game with Next, or with the arrow keys."
_REVIEWING = f"{_OPENING} Once the coach is done, Next mistake goes to each move that it marked."


class WayBack(NamedTuple):
    label: str
    go: Callable[[], object]


class Viewer(Screen):
    """`seat` is the seat to watch from, and `learner` the seat whose game is under review."""

    def __init__(
        self,
        record: Record,
        file: RecordFile,
        *,
        seat: int | None = None,
        guess: bool | None = None,
        learner: int | None = None,
        way_back: WayBack | None = None,
    ) -> None:
        self.cursor = cursor = Cursor(record)
        super().__init__("replay-viewer")
        cursor.watch(seat)
        cursor.guess(cursor.tree.has_questions if guess is None else guess, every_move=bool(guess))
        self._learner, self._way_back = learner, way_back
        self._opening = _OPENING

        self.modes = Modes(self, cursor, self.refresh)
        self.navigation = Navigation(self, cursor, self.refresh, learner)
        self.guessing = Guessing(self, cursor, self.refresh)
        self.analysis = Analysis(self, cursor, self.refresh, learner)
        self.editor = Editor(self, cursor, file, self.refresh)
        self.board = Board(
            self, record.setup.game, self._moved, on_click=self._clicked, keys=tuple(KEYS)
        )
        self._edit = self.button("Edit", self._toggle_editing)
        self._retry = self.button("Retry my mistakes", self._retry_mistakes, "ct-next", "ct-gone")
        self._return = self.button("Back to the replay", self.close_guest)
        self._heading = self.surface(self._clicked)
        self._heading.add_class("replay-heading")
        self.add_styles(*STYLES)
        self.show(*self._lay_out())
        self.tell_of(record.warnings)
        self.guard(self.editor.recover)()
        self.refresh()

    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        return self.cursor.game()

    def review(self) -> None:
        self._opening = _REVIEWING
        self.analysis.start(annotating=True)
        self.refresh(tab="Chart")

    def refresh(self, tab: str = "") -> None:
        cursor, editing = self.cursor, self.editor.is_open
        asking = bool(cursor.open_question)
        view = self._view(for_the_mover=asking or editing)
        deciding = (asking or editing) and bool(view.moves) and cursor.event is None
        shown = tab or self.board.tab
        pages = {
            "Moves": move_list(cursor),
            "Chart": self.analysis.chart_page() if shown == "Chart" else "",
            "Coach": self.analysis.coach_page() if shown == "Coach" else "",
        }
        banner = note_box(cursor, opening=self._opening) + self.guessing.box()
        self.board.paint(
            view,
            f'<div class="replay-banner">{banner}</div>',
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
        title = escape(record.title or record.setup.game)
        status = self.analysis.progress() or self.guessing.tally() or _byline(record)
        self._heading.paint(title=f'<b title="{title}">{title}</b>{status}')
        self.modes.show(locked=editing)
        self.navigation.show()
        self.editor.show()

    def still(self) -> str:
        return still_picture(self._view(for_the_mover=False), Look(guide=False))

    def close(self) -> None:
        if analysis := getattr(self, "analysis", None):
            analysis.stop()
        super().close()

    def _lay_out(self) -> tuple[Any, ...]:
        navigation = self.navigation
        decisions = (*self.board.buttons.values(), self.board.switch, self.guessing.skip)
        play_on = self.button("Play from here", self._play_from_here, "ct-push")
        self.board.widget.add_class("replay-board")
        self.board.row.children = (
            self.row(*navigation.steps, *filter(None, decisions)),
            self.row(*navigation.jumps, play_on, self._edit),
        )
        surface, controls = self.board.widget.children
        self.board.widget.children = (self.editor.notes, surface, controls, self.editor.saving)
        back = [self.button(self._way_back.label, self._leave)] if self._way_back else []
        top = self.row(*back, self._heading, self._retry, *self.modes.widgets)
        top.add_class("replay-top")
        return top, self.board.widget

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


def review_screen(game: Game, you: str | None, back: Callable[[], object] | None = None) -> Viewer:
    """The viewer on a copy of a game. It opens at once, and the coach's notes follow."""
    record = game.record
    learner = None if you is None else record.setup.seat_of(you)
    way_back = back and WayBack("Back to the table", back)
    viewer = Viewer(record, RecordFile(), guess=False, learner=learner, way_back=way_back)
    viewer.guard(viewer.review)()
    return viewer


def _byline(record: Record) -> str:
    credits = filter(None, map(record.header.get, ("author", "date")))
    return f'<span class="ct-small">{escape(" · ".join(credits))}</span>'
