"""The viewer: a board that shows whatever its cursor may see."""

from functools import partial
from typing import Any

from tutor.coach.presence import has_coach
from tutor.course.learner.learner import NOBODY, Learner
from tutor.drawing import still
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.pieces import Look
from tutor.drawing.replay.notes import banner, note_box, small
from tutor.drawing.replay.panels import title_bar
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.record import Record
from tutor.flows.board import HISTORY, RULE, SCORES, SWITCH, Board, Page
from tutor.flows.door import Door
from tutor.flows.flow import Flow, Memory
from tutor.flows.form import Form
from tutor.flows.frame import Action, Frame
from tutor.flows.replay.analysis import Analysis, Reviewed
from tutor.flows.replay.editor import NoteEditor
from tutor.flows.replay.guessing import Guessing
from tutor.flows.replay.modes import modes
from tutor.flows.replay.navigation import KEYS, MORE_ROW, Navigation
from tutor.records import write
from tutor.records.cursor import Cursor
from tutor.records.editing import RecordFile, playing_on
from tutor.records.tree import Place

STYLES = ("drawing/replay/replay.css", "drawing/replay/viewer.css")
_OPENING = "Step through the game with Next, or with the arrow keys."
_BACK = "Back to the replay"
_KEPT = "Your unsaved notes are kept. They are listed in the replay library."
_KEPT_UNLISTED = "Your unsaved notes are kept. They come back when you open this game again."


class Viewer(Form):
    """`seat` is the seat to watch from, and `start` the number of lines to open after.

    With `of_notes`, the record is itself unsaved notes, so nothing is left to show without them.
    A `borrowed` game cannot be played on.
    """

    shows_way_back = True

    def __init__(
        self,
        door: Door,
        learner: Learner,
        record: Record,
        file: RecordFile,
        *,
        seat: int | None = None,
        guess: bool | None = None,
        reviewed: Reviewed | None = None,
        start: int = 0,
        of_notes: bool = False,
        borrowed: bool = False,
    ) -> None:
        super().__init__(door, learner)
        self.cursor = cursor = Cursor(record)
        cursor.watch(seat)
        cursor.guess(cursor.tree.has_questions if guess is None else guess, every_move=bool(guess))
        cursor.go(Place((), start))
        self._reviewed = reviewed.seat if reviewed else None
        self._of_notes, self._has_coach = of_notes, has_coach()
        self._can_play_on = "play on" in door.screens and not borrowed
        self._board = Board(record.setup.game)
        self._navigation = Navigation(self, cursor, self._show, self._reviewed)
        self._guessing = Guessing(door, cursor, self._show)
        self._analysis = Analysis(door, cursor, self._show, reviewed)
        self._editor = NoteEditor(self, cursor, file, self._edited, self._replaced)
        self._tab = "moves"
        self._subject: object = None
        # A place in the coach's notes, while they are being written again, and its stand-in.
        self._awaited: tuple[Memory, Memory] | None = None
        self._editor.catch_up()
        if record.warnings:
            door.say(" ".join(record.warnings), tone="warn")
        self._show()

    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        return self.cursor.game()

    def still(self) -> Markup:
        """The decision that comes next. With every hand open, it shows none."""
        game, seat = self.game, self.cursor.seat
        view = game.view(game.players[seat or 0])
        return still.table(view, Look(covered=seat is None), self.cursor.record.title)

    # Memory

    @property
    def memory(self) -> Memory:
        return {
            **super().memory,
            "table": self._table,
            "cursor": self._awaited[0] if self._awaited else self.cursor.memory,
            "board": {**self._board.memory, "tab": self._tab},
            "playing": self._navigation.playing,
            "guesses": self._guessing.memory,
            "analysis": self._analysis.memory,
            "editor": self._editor.memory,
        }

    def recall(self, memory: Memory) -> None:
        """A file may have changed since, or even hold another game."""
        if memory["table"] != self._table:
            return
        with self._one_change():
            self._editor.recall(memory["editor"])
            same_record = memory["editor"]["version"] == self._editor.version
            self._analysis.recall(memory["analysis"], same_record=same_record)
            self._analysis.carry_on()
            self.cursor.recall(memory["cursor"])
            self._awaited = memory["cursor"], self.cursor.memory
            self._guessing.recall(memory["guesses"] if same_record else [])
            self._tab = memory["board"]["tab"]
            self._show()
            self._board.recall(memory["board"])
            super().recall(memory)
            if memory["playing"]:
                self._navigation.play_on()

    def refresh(self) -> None:
        self._editor.catch_up()
        self._show()
        super().refresh()

    def close(self) -> None:
        self._navigation.pause()
        self._guessing.forget()
        self._analysis.close()
        self._editor.job.cancel()
        super().close()

    @property
    def _table(self) -> list[str]:
        setup = self.cursor.record.setup
        return [setup.game, *setup.players]

    def _edited(self) -> None:
        self._guessing.forget()
        self._analysis.edited()

    def _replaced(self, notes: str) -> None:
        self._guessing.forget()
        self._analysis.replaced(notes)
        self._stamp += 1

    # Drawing

    def draw(self) -> Frame:
        record, editor, back = self.cursor.record, self._editor, self.way_back
        byline = " · ".join(filter(None, map(record.header.get, ("author", "date"))))
        status = self._analysis.progress() or self._guessing.tally() or small(byline)
        title = title_bar(record.title or record.setup.game, status + editor.status())
        top = []
        if back:
            top.append(self.button("leave", back.label, self._leave, classes="left", once=True))
        if self._can_be_reviewed:
            top.append(self.button("review", "Review", self._review, once=True))
        top.append(Action("full screen", "Full screen", "full screen"))
        board = Frame(
            regions={**self._board.regions(), "replay-advice": editor.advice()},
            actions=(*self._controls(), *editor.actions()),
            classes="replay-board" + " replay-editing" * editor.is_open,
            keys=tuple(KEYS),
        )
        heading = Frame(regions={"replay-title": title}, actions=tuple(top), classes="replay-top")
        return Frame(parts={"top": heading, "board": board}, styles=STYLES)

    @property
    def _can_be_reviewed(self) -> bool:
        is_there = self._has_coach and "review" in self.door.screens
        return is_there and self._reviewed is None and not self.cursor.hides_the_rest

    def _controls(self) -> list[Action]:
        asking, editing = bool(self.cursor.open_question), self._editor.is_open
        controls = self._navigation.steps()
        for action in self._board.actions():
            if asking if action.key == SWITCH else self._board.deciding:
                controls.append(self.bound(action, partial(self._use_board, action.key)))
        if asking:
            tip = "Show the move without guessing"
            controls.append(self.button("skip", "Skip", self._skip, tip=tip, once=True))
        controls.append(self.button("edit", "Stop editing" if editing else "Edit", self._edit))
        controls.append(more := self.kept(Action("more", "More", "switch", classes="replay-fold")))
        if more.value:
            controls += self._navigation.jumps()
            if self._can_play_on:
                controls.append(self.button("play", "Play from here", self._play, row=MORE_ROW))
            controls += modes(self, self.cursor, locked=editing)
        return controls

    def _show(self) -> None:
        """Start any work that has become due, and put the cursor's position on the board."""
        cursor, analysis, board = self.cursor, self._analysis, self._board
        if self._awaited and cursor.memory != self._awaited[1]:
            self._awaited = None
        analysis.carry_on()
        rule = ""
        if self._awaited and not analysis.owes_notes:
            cursor.recall(self._awaited[0])
            self._awaited, rule = None, board.memory["rule"]
        analysis.prepare(self._tab)
        self._guessing.ask_the_coach()
        asking = bool(cursor.open_question)
        moving = asking or self._editor.is_open
        view = self._view(for_the_mover=moving)
        deciding = moving and bool(view.moves) and cursor.event is None
        tabs = analysis.tabs(self._tab)
        tab = self._tab if self._tab in (*tabs, RULE, SCORES, HISTORY) else "moves"
        pages = {
            key: Page(title, draw() if key == tab else NOTHING)
            for key, (title, draw) in tabs.items()
        }
        note = note_box(cursor, opening=_OPENING, numbers=self._has_coach)
        notes = banner(note, self._guessing.box())
        look = Look(guide=deciding)
        board.show(view, notes, look=look, deciding=deciding, pages=pages, tab=tab, rule=rule)
        board.switched = board.switched and asking
        if (subject := (board.stamp, cursor.place, deciding)) != self._subject:
            self._subject, self._stamp = subject, self._stamp + 1
        self._changed()

    def _view(self, *, for_the_mover: bool) -> View:
        cursor = self.cursor
        if self._editor.is_open and cursor.event is None:
            moment = cursor.tree.moment(playing_on(cursor.tree, cursor.place))
            if (mover := moment.state.turn) is not None:
                return cursor.branch.timeline.view(mover, moment, all_open=True)
        mover = cursor.moment.state.turn
        nearest = mover if for_the_mover and mover is not None else self._reviewed or 0
        return cursor.view(nearest)

    # Acting

    def _act(self, key: str, value: str, seat: int) -> None:
        try:
            super()._act(key, value, seat)
        finally:
            if not self.guest and key != "leave":
                self._show()

    def clicked(self, target: str) -> None:
        kind, _, value = target.partition(":")
        match kind:
            case "key":
                self._navigation.stride(KEYS[value])
            case "go":
                self._navigation.go(Place.parse(value))
            case "move":
                self._navigation.go(self.cursor.tree.after_moves(int(value)))
            case "numbers":
                self._tab = kind
            case "spoilers":
                self.cursor.spoilers = True
            case "reveal":
                self.cursor.guess(False)
            case "judge" | "annotate":
                self._analysis.start(annotating=kind == "annotate")
            case "stop":
                self._analysis.stop()
            case "discard":
                self._editor.discard(self._discarded)
            case "original":
                self._editor.open_original()
            case _:
                self._use_board(target, "")

    def _use_board(self, key: str, value: str) -> None:
        if move := self._board.act(key, value):
            self._moved(move)
        elif key.startswith(("tab:", "rule:")):
            self._tab = self._board.tab

    def _moved(self, move: Move) -> None:
        """A guess, or a move of a variation. Only a guess can forget a call that is due."""
        moves = self._board.view.moves
        called = self._board.controls.switched(move, on=True)
        correct = called if called in moves else move
        if correct not in moves:
            self.game.play(move)  # the rules say why not
            return
        self.door.say("")
        if self._editor.is_open:
            self._editor.add_move(correct)
        else:
            self._guessing.choose(correct, forgot=move != correct)
            self._board.switched = False

    def _skip(self) -> None:
        self._guessing.reveal()
        self.door.say("")

    def _edit(self) -> None:
        self._navigation.pause()
        self._editor.toggle()

    def _discarded(self) -> None:
        if self._of_notes and not self._editor.has_file:
            self._leave()
        else:
            self.refresh()

    def _leave(self) -> None:
        assert self.way_back
        self.way_back.go()
        if self._editor.unsaved:
            self.door.say(_KEPT_UNLISTED if self.learner.id == NOBODY else _KEPT)

    def _play(self) -> None:
        game, seat = self.game, self.cursor.seat
        if game.to_move is None:
            raise TutorError("the game is over here: step back to a position to play on from")
        seat = self._reviewed if seat is None else seat
        you = game.to_move if seat is None else game.players[seat]
        self._make_way_for("play on", write(game.record), you, None)

    def _review(self) -> None:
        self._make_way_for("review")

    def _make_way_for(self, name: str, *arguments: object) -> None:
        self._navigation.pause()
        self.door.say("")
        self.host(name, *arguments, back=_BACK)

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        """A review is made from the record on show, which is too long to be remembered again."""
        if name == "review":
            record, seat = self.cursor.record, self.cursor.seat
            arguments = write(record), None if seat is None else record.setup.players[seat], None
        return super().make_guest(name, *arguments)
