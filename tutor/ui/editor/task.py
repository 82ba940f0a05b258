"""Steps 2 and 3 of the editor: what the learner must do, and the words that go with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.classroom.authoring.draft import MEASURING, MOVING, ExerciseDraft, lines, written
from tutor.course.exercises.answers import answer_text, options_of
from tutor.course.exercises.exercise import Kind
from tutor.course.exercises.playing import Run
from tutor.course.exercises.quantities import COMPARISONS, EXTREMES, measure, quantities
from tutor.course.exercises.validation import wrong_answers
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.ui.editor.binding import Binding, Rows, keeping
from tutor.ui.fields import field, form, offer
from tutor.ui.widgets import set_class

_KINDS = {
    Kind.ACCEPT: "make one move: I say which are right",
    Kind.GOAL: "reach a goal: any moves that do are right",
    Kind.PICK: "pick all the playable cards",
    Kind.PREDICT: "predict what happens",
    Kind.WORK_OUT: "work out a number",
    Kind.CHOICE: "choose among sentences that I write",
}
_OTHERS = [
    ("wait", ""),
    *((f"play on as {each}", each) for each in ("casual", "careful", "beginner")),
]
_MOST_SUGGESTIONS = 40


class TaskStep:
    def __init__(self, binding: Binding) -> None:
        self._binding, bind = binding, binding.bind
        kinds = [(label, kind.value) for kind, label in _KINDS.items()]
        kind = bind("kind", field("Dropdown", "The learner must", "roomy", options=kinds))
        self._accepted = field(
            "SelectMultiple", "Right moves (Ctrl or ⌘ picks several)", "roomy", rows=4
        )
        binding.on_edit(self._accepted, self._accept)
        self._goals = Rows(binding, "goals", _goal_fields)
        self._quantity = self._choosing("quantity", "What to find")
        self._answer = self._choosing("answer", "The right choice")
        self._adding = field("Dropdown", "Add a move to it", options=[("choose…", "")])
        binding.on_edit(self._adding, self._add_line)
        self._then = bind("then", _lines_field("What is played first, if anything", ""))
        replies = _lines_field("The others' replies, if you want to fix them", "Bo passes")
        others = field("Dropdown", "After the last move, the others", "roomy", options=_OTHERS)
        choices = _lines_field("Choices to click, one a line (a number can do without)", "")
        self._only_for = {
            self._accepted: (Kind.ACCEPT,),
            self._goals.widget: (Kind.GOAL,),
            bind("moves", field("IntText", "Moves allowed", "narrow")): (Kind.GOAL,),
            bind("others", others): MOVING,
            bind("replies", replies): MOVING,
            self._quantity: MEASURING,
            self._then: MEASURING,
            self._adding: MEASURING,
            bind("choices", choices): (*MEASURING, Kind.CHOICE),
            self._answer: (Kind.CHOICE,),
        }
        first, goals, *rest = self._only_for
        self.widgets = (form(kind, first), goals, form(*rest))

    def _choosing(self, name: str, label: str) -> Any:
        dropdown = field("Dropdown", label, "roomy", options=[("choose…", "")])
        return self._binding.on_edit(
            dropdown, lambda: setattr(self._binding.draft, name, dropdown.value)
        )

    def _accept(self) -> None:
        self._binding.draft.accepted = list(self._accepted.value)

    def _add_line(self) -> None:
        if line := self._adding.value:
            self._then.value = "\n".join([*lines(self._then.value), line])

    def fill(self, *, typed_too: bool) -> None:
        draft, choose = self._binding.draft, ("choose…", "")
        for widget, kinds in self._only_for.items():
            set_class(widget, "ct-gone", on=draft.kind not in kinds)
        moves = keeping(_attempt(lambda: _legal_moves(draft)), *draft.accepted)
        offer(self._accepted, moves, tuple(draft.accepted))
        measures = [(text, text) for text in _measures(draft)]
        offer(self._quantity, keeping([choose, *measures], draft.quantity), draft.quantity)
        choices = [(text, text) for text in dict.fromkeys(lines(draft.choices))]
        offer(self._answer, keeping([choose, *choices], draft.answer), draft.answer)
        offer(self._adding, [choose, *((text, text) for text in _attempt(draft.next_lines))], "")
        for (subject, comparison, value), held in self._goals.grow():
            offer(subject, keeping([("none", ""), *measures], held[0]), held[0])
            value.options = _attempt(partial(_values, draft, held[0]))
            if typed_too:
                comparison.value, value.value = held[1:]


class WordsStep:
    def __init__(self, binding: Binding) -> None:
        self._binding, bind = binding, binding.bind
        self._rule = field("Dropdown", "The rule that it practises", options=[("", "")])
        binding.on_edit(self._rule, self._set_rule)
        self._mistakes = Rows(binding, "mistakes", _mistake_fields)
        title = field("Text", "Title, which also names the file", "roomy")
        self.widgets = (
            form(bind("title", title), self._rule),
            form(bind("question", _lines_field("Question", ""))),
            form(
                bind("hints", _lines_field("Hints, one a line, gentlest first", "")),
                bind("praise", _lines_field("Feedback for a right answer", "")),
            ),
            self._mistakes.widget,
        )

    def _set_rule(self) -> None:
        self._binding.draft.rules = list(filter(None, [self._rule.value]))

    def fill(self, *, typed_too: bool) -> None:
        draft = self._binding.draft
        rules = [(rule.title, rule.id) for rule in catalogue.rules(draft.layout.game)]
        main = next(iter(draft.rules), "")
        unset = "choose…" if draft.kind == Kind.CHOICE else "let the tutor choose"
        offer(self._rule, keeping([(unset, ""), *rules], main), main)
        suggestions = _attempt(lambda: _wrong_answers(draft))
        for (answer, feedback), held in self._mistakes.grow():
            answer.options = suggestions
            if typed_too:
                answer.value, feedback.value = held


def _lines_field(label: str, example: str) -> Any:
    return field("Textarea", label, "wide", rows=2, placeholder=example or "\u200b")


def _goal_fields() -> list[Any]:
    return [
        field("Dropdown", "Goal", "roomy", options=[("none", "")]),
        field("Dropdown", "Comparison", options=sorted(COMPARISONS)),
        field("Combobox", "Value", placeholder="a number, or choose"),
    ]


def _mistake_fields() -> list[Any]:
    return [
        field("Combobox", "A wrong answer", "roomy", placeholder="any other"),
        field("Text", "Feedback for it", "wide"),
    ]


def _attempt(suggest: Callable[[], list[Any]]) -> list[Any]:
    """Suggestions, or none while the draft is too unfinished to give any."""
    try:
        return suggest()
    except TutorError:
        return []


def _legal_moves(draft: ExerciseDraft) -> list[tuple[str, str]]:
    posed = replace(draft.posed(), kind=Kind.ACCEPT, replies=())
    return [(answer_text(posed, [move]), str(move)) for move in Run(posed).legal_moves()]


def _measures(draft: ExerciseDraft) -> list[str]:
    return [
        f"{quantity.phrase} {name}".strip()
        for quantity in quantities(draft.layout.game)
        for name in (draft.layout.players if quantity.names_a_player else [""])
    ]


def _values(draft: ExerciseDraft, subject: str) -> list[str]:
    return list(
        measure(draft.layout.game, tuple(draft.layout.players), subject).options or EXTREMES
    )


def _wrong_answers(draft: ExerciseDraft) -> list[str]:
    bare = replace(draft, question="?", mistakes=[])
    exercise = bare.exercise()
    if exercise.kind is Kind.CHOICE:
        return [answer_text(exercise, each) for each in wrong_answers(exercise)]
    if exercise.kind is Kind.PICK:
        return list(map(str, options_of(exercise)))
    return list(dict.fromkeys(map(written, wrong_answers(exercise))))[:_MOST_SUGGESTIONS]
