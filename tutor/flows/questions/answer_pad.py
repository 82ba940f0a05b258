"""An answer that is not a move: a choice, ticked names, picked cards or a typed number."""

from tutor.course.exercises.answers import answer_text, drafted_answer, form_of, options_of
from tutor.course.exercises.exercise import NEVER, Answer, Exercise, Unchecked
from tutor.drawing.controls import controls_of
from tutor.engine.errors import TutorError
from tutor.engine.words import listing
from tutor.flows.flow import Action

_LONGEST_TYPED = 40
_NONE = {"cards": "No card", "several": "Nobody"}


class AnswerPad:
    def __init__(self, exercise: Exercise) -> None:
        self.form, self._exercise = form_of(exercise), exercise
        self._options = options_of(exercise)
        self._typed = ""
        self.picked: set[int | str] = set()
        self._none = False  # whether the answer is said to be that there is nothing to pick

    @property
    def draft(self) -> Unchecked | None:
        if self._typed.strip():
            return self._typed
        picked = [str(each) for each in self._options if each in self.picked]
        return picked if picked or self._none else None

    def restore(self, draft: Unchecked | None) -> None:
        self._typed = draft if isinstance(draft, str) else ""
        self.picked = set(draft) if isinstance(draft, list) else set()
        self._none = draft == []

    def pending(self) -> Answer | None:
        """What is typed or picked, if anything. Text that is no number is a TutorError."""
        answer = None if self.draft is None else drafted_answer(self.draft)
        if self._exercise.price and isinstance(answer, int) and answer < 0:
            raise TutorError("a card cannot carry fewer than 0 counters")
        return answer

    def actions(
        self, *, enabled: bool, given: Answer | None = None, mark: str = ""
    ) -> list[Action]:
        """The option that was `given` gets the classes in `mark`."""
        check = Action("check", "Check", "decision", enabled)
        if self.form in _NONE:
            ticks = [
                Action(f"tick:{n}", str(name), "switch", enabled, "on" * (name in self.picked))
                for n, name in enumerate(self._options)
                if self.form == "several"
            ]
            none = Action("none", _NONE[self.form], "switch", enabled, "on" * self._none)
            return [*ticks, none, check]
        if self._exercise.price:
            label = answer_text(self._exercise, NEVER)
            never = Action("never", label, "decision", enabled, classes=mark * (given == NEVER))
            return [Action("typed", "Counters", "field", enabled, self._typed), check, never]
        if self.form == "number" and not self._options:
            return [Action("typed", "Your answer", "field", enabled, self._typed), check]
        return [
            Action(
                f"answer:{n}",
                answer_text(self._exercise, option),
                "decision",
                enabled,
                classes=f"answer {mark * (option == given)}".strip(),
            )
            for n, option in enumerate(self._options)
        ]

    def act(self, key: str, value: str) -> Answer | None:
        """The answer, if this gives it."""
        kind, _, name = key.partition(":")
        if kind in ("card", "unpick") and self.form == "cards" and name in self._options:
            self.picked = self.picked | {name} if kind == "card" else self.picked - {name}
        elif key not in [each.key for each in self.actions(enabled=True)]:
            return None
        elif kind == "answer":
            return self._options[int(name)]
        elif kind == "never":
            return NEVER
        elif kind == "tick":
            ticked = {self._options[int(name)]}
            self.picked = self.picked | ticked if value else self.picked - ticked
        elif kind == "typed":
            self._typed = value[:_LONGEST_TYPED]
        elif kind == "none":
            self._none, self.picked = bool(value), set() if value else self.picked
        else:
            return self._checked()
        self._none &= not self.picked
        return None

    def instructions(self) -> str:
        """How to answer, unless that is plain. It says nothing about what."""
        if self.form == "moves":
            controls, moves = controls_of(self._exercise.game), self._exercise.moves
            buttons = listing((f"“{move.label}”" for move in controls.buttons), "or")
            cards = "Click a card in your hand to play it, or press" if controls.switch else "Press"
            more = f" You have up to {moves} moves." if moves > 1 else ""
            return f"{cards} {buttons} below the table.{more}"
        if self._exercise.price:
            return "Press “Out of reach” if somebody would run out of counters first."
        if self.form == "cards":
            return "Click cards in your hand to pick them, or again to put them back. Then “Check”."
        if self.form == "several":
            return "Tick every name that belongs in the answer. Then press “Check”."
        return ""

    def _checked(self) -> Answer:
        if (answer := self.pending()) is not None:
            return answer
        if self.form == "number":
            raise TutorError("type a number first, such as 12")
        first = "click a card in your hand" if self.form == "cards" else "tick a name"
        raise TutorError(f"nothing is picked yet: {first}, or tick “{_NONE[self.form]}”")
