"""Guess the move: the reader chooses first, and is compared with the game and the coach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tutor.coach.advice import Advice, advise
from tutor.coach.judgement import mark_for
from tutor.coach.presence import has_coach
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.replay.notes import guess_box, question_box, small
from tutor.engine.moves import Move
from tutor.engine.words import is_you
from tutor.flows.scheduler import OneJob, Scheduler
from tutor.records.cursor import Cursor
from tutor.records.tree import Place


@dataclass
class GuessedMove:
    asked: Place
    seat: int
    player: str
    played: Move | None  # None if the record ends at the question
    chosen: Move
    forgot: bool  # to make the call that goes with `chosen`
    is_sound: bool | None  # None until the coach has looked
    advice: Advice | None = None


class Guessing:
    def __init__(self, scheduler: Scheduler, cursor: Cursor, changed: Callable[[], None]) -> None:
        self._cursor, self._changed, self._has_coach = cursor, changed, has_coach()
        self._guesses: dict[Place, GuessedMove] = {}  # by the place at which each is revealed
        self._job = OneJob(scheduler)
        self._advising: GuessedMove | None = None

    @property
    def memory(self) -> list[list[object]]:
        return [
            [str(shown), str(each.asked), each.chosen, each.forgot, each.is_sound]
            for shown, each in self._guesses.items()
        ]

    def recall(self, memory: Sequence[Sequence[Any]]) -> None:
        for shown, asked, *facts in memory:
            self._guesses[Place.parse(shown)] = self._guess(Place.parse(asked), *facts)

    def forget(self) -> None:
        self._job.cancel()
        self._guesses, self._advising = {}, None

    def choose(self, move: Move, *, forgot: bool) -> None:
        guess = self._guess(self._cursor.place, move, forgot, None)
        self.reveal()
        self._guesses[self._cursor.place] = guess

    def reveal(self) -> None:
        self._cursor.pass_question()
        self._cursor.forward()

    def ask_the_coach(self) -> None:
        """About the guess on show, and then about any that the tally still lacks."""
        shown = self._guesses.get(self._cursor.place)
        unjudged = (each for each in self._guesses.values() if each.is_sound is None)
        guess = shown if shown and not shown.advice else next(unjudged, None)
        if guess and self._has_coach and guess is not self._advising:
            self._advising, tree = guess, self._cursor.tree
            view = tree.branch(guess.asked.route).timeline.view(
                guess.seat, tree.moment(guess.asked)
            )
            self._job.background(partial(advise, view), partial(self._advised, guess))

    def box(self) -> Markup:
        """The banner's second column: how the last guess did, and any question that follows."""
        cursor = self._cursor
        guess = self._guesses.get(cursor.place) if cursor.guessing else None
        question = cursor.question(cursor.place) if cursor.event is None else ""
        if guess is None or cursor.seat not in (None, guess.seat):
            return question_box(question)
        judged = _against_the_coach(guess) if self._has_coach or guess.forgot else ""
        verdicts = _against_the_game(guess), judged
        box = guess_box(guess.chosen.label, *verdicts, explained=bool(guess.advice))
        return box + (question_box(question) if guess.played else NOTHING)

    def tally(self) -> Markup:
        guesses = self._guesses.values()
        if not (guesses and self._cursor.guessing):
            return NOTHING
        same = sum(each.chosen == each.played and not each.forgot for each in guesses)
        sound = sum(bool(each.is_sound) for each in guesses)
        figures = [f"Guesses: {len(guesses)}", f"as in the game: {same}"]
        return small(" · ".join(figures + [f"sound, says the coach: {sound}"] * self._has_coach))

    def _guess(self, asked: Place, move: str, forgot: bool, sound: bool | None) -> GuessedMove:
        tree = self._cursor.tree
        state, coming = tree.moment(asked).state, tree.next_entry(asked)
        assert state.turn is not None
        legal = {str(each): each for each in tree.record.setup.rules.legal_moves(state)}
        player, played = state.players[state.turn], coming.line.move if coming else None
        return GuessedMove(asked, state.turn, player, played, legal[move], forgot, sound)

    def _advised(self, guess: GuessedMove, advice: Advice) -> None:
        guess.advice = advice
        guess.is_sound = not (guess.forgot or mark_for(advice.option(guess.chosen).loss))
        self._changed()


def _against_the_game(guess: GuessedMove) -> str:
    if guess.played is None:
        return ". The record ends here."
    if guess.played == guess.chosen:
        return ", as in the game."
    if guess.chosen.startswith(f"{guess.played} "):
        return ", as in the game, where the call was forgotten."
    where = "In the game you" if is_you(guess.player) else guess.player
    return f". {where} chose “{guess.played.label}”."


def _against_the_coach(guess: GuessedMove) -> str:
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
