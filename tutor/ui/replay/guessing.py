"""Guess the move: the reader chooses first, and is compared with the game and the coach."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tutor.coach.advice import Advice, advise
from tutor.coach.judgement import mark_for
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.replay.notes import guess_box, question_box, small
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.words import is_you
from tutor.records.cursor import Cursor
from tutor.records.tree import Place
from tutor.ui.screen import Screen


@dataclass
class Guess:
    chosen: Move
    played: Move | None  # None if the record ends at the question
    player: str
    forgot: bool  # to make the call that goes with `chosen`
    advice: Advice | None = None

    @property
    def is_sound(self) -> bool:
        if self.advice is None or self.forgot:
            return False
        return not mark_for(self.advice.option(self.chosen).loss)


class Guessing:
    def __init__(self, screen: Screen, cursor: Cursor, refresh: Callable[[], None]) -> None:
        self._screen, self._cursor, self._refresh = screen, cursor, refresh
        self._guesses: dict[Place, Guess] = {}  # by the place at which each is revealed
        self.skip = screen.button("Skip", self._skip, "ct-once")
        self.skip.tooltip = "Show the move without guessing"

    def choose(self, view: View, move: Move, *, forgot: bool) -> None:
        coming = self._cursor.tree.next_entry(self._cursor.place)
        guess = Guess(move, coming.line.move if coming else None, view.you, forgot)
        self._reveal()
        self._guesses[self._cursor.place] = guess
        self._screen.background(partial(advise, view), partial(self._advised, guess))

    def box(self) -> Markup:
        """The banner's second column: how the last guess did, and any question that follows."""
        cursor = self._cursor
        guess = self._guesses.get(cursor.place) if cursor.guessing else None
        question = cursor.question(cursor.place) if cursor.event is None else ""
        if guess is None or cursor.seat not in (None, cursor.record.setup.seat_of(guess.player)):
            return question_box(question)
        verdicts = _against_the_game(guess), _against_the_coach(guess)
        box = guess_box(guess.chosen.label, *verdicts, explained=bool(guess.advice))
        return box + (question_box(question) if guess.played else NOTHING)

    def tally(self) -> Markup:
        guesses = self._guesses.values()
        if not (guesses and self._cursor.guessing):
            return NOTHING
        same = sum(each.chosen == each.played and not each.forgot for each in guesses)
        sound = sum(each.is_sound for each in guesses)
        return small(
            f"Guesses: {len(guesses)} · as in the game: {same} · sound, says the coach: {sound}"
        )

    def _skip(self) -> None:
        if self._cursor.open_question:
            self._reveal()
            self._screen.say("")
            self._refresh()

    def _reveal(self) -> None:
        self._cursor.pass_question()
        self._cursor.forward()

    def _advised(self, guess: Guess, advice: Advice) -> None:
        guess.advice = advice
        self._refresh()


def _against_the_game(guess: Guess) -> str:
    if guess.played is None:
        return ". The record ends here."
    if guess.played == guess.chosen:
        return ", as in the game."
    if guess.chosen.startswith(f"{guess.played} "):
        return ", as in the game, where the call was forgotten."
    where = "In the game you" if is_you(guess.player) else guess.player
    return f". {where} chose “{guess.played.label}”."


def _against_the_coach(guess: Guess) -> str:
    advice = guess.advice
    if guess.forgot:
        return "✗ You forgot the call, which costs a card."
    if advice is None:
        return "The coach is thinking…"
    chosen, best = advice.option(guess.chosen), advice.option(advice.best)
    if guess.chosen == advice.best:
        return "✓ The coach's choice too" + (", in a close call." if advice.close else ".")
    better = f"“{advice.best.label}”"
    if chosen.outcome and not best.outcome:
        return f"✓ Yours {chosen.outcome}, which is sound. The coach's choice is {better}."
    if not chosen.loss:
        return f"✓ The coach finds yours as good as its {better}."
    if guess.is_sound:
        return f"✓ The coach likes {better} only a little more."
    if best.outlook - chosen.outlook < chosen.loss / 2:  # the chance alone would not explain it
        return f"✗ The coach prefers {better}."
    return f"✗ The coach prefers {better}: {best.outlook:.0%} against {chosen.outlook:.0%}."
