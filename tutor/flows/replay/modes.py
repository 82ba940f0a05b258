"""Whose eyes to watch through, and when to guess."""

from functools import partial

from tutor.engine.words import whose
from tutor.flows.form import Form
from tutor.flows.frame import Action
from tutor.flows.replay.navigation import MORE_ROW
from tutor.records.cursor import Cursor

_ALL, _NEVER, _AT_QUESTIONS = "all", "never", "questions"  # any other choice is a seat's number


def modes(form: Form, cursor: Cursor, *, locked: bool) -> list[Action]:
    names = [(str(seat), whose(name)) for seat, name in enumerate(cursor.record.setup.players)]
    seats = ((_ALL, "Every hand open"), *((seat, f"From {name} seat") for seat, name in names))
    moves = ((seat, f"All {name} moves") for seat, name in names)
    stops = ((_NEVER, "Never"), (_AT_QUESTIONS, "At the questions"), *moves)
    seat = _ALL if cursor.seat is None else str(cursor.seat)
    stop = seat if cursor.every_move else _AT_QUESTIONS if cursor.guessing else _NEVER
    watch = Action("watch", "Watch", "choice", not locked, seat, seats, MORE_ROW)
    notes = Action("notes", "Notes", "tick", value="on" * cursor.spoilers, row=MORE_ROW)
    guess = Action("guess", "Guess", "choice", not locked, stop, stops, MORE_ROW)
    return [
        form.bound(watch, partial(_watch, cursor)),
        *([] if seat == _ALL else [form.bound(notes, partial(_show_notes, cursor))]),
        form.bound(guess, partial(_guess, cursor)),
    ]


def _watch(cursor: Cursor, choice: str) -> None:
    cursor.watch(None if choice == _ALL else int(choice))


def _show_notes(cursor: Cursor, ticked: str) -> None:
    cursor.spoilers = bool(ticked)
    cursor.go(cursor.place)


def _guess(cursor: Cursor, choice: str) -> None:
    if choice.isdecimal() and cursor.seat != int(choice):
        cursor.watch(int(choice))
    cursor.guess(choice != _NEVER, every_move=choice.isdecimal())
