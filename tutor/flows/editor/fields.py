"""The editor's fields. Each shows a piece of the draft, and says how to write that piece."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from tutor.classroom.authoring.draft import MEASURING, MOVING, ExerciseDraft, lines
from tutor.classroom.authoring.layout import Setting
from tutor.classroom.authoring.suggestions import Suggestions, measures
from tutor.course.exercises.exercise import Kind
from tutor.course.exercises.quantities import COMPARISONS
from tutor.engine import catalogue
from tutor.flows.form import options
from tutor.flows.frame import Action, ActionKind
from tutor.flows.set_up_fields import Options, number_field, number_in, seating_fields, setup_from

CHOOSE = (("", "choose…"),)
_KINDS = {
    Kind.ACCEPT: "make one move: I say which are right",
    Kind.GOAL: "reach a goal: any moves that do are right",
    Kind.PICK: "pick all the playable cards",
    Kind.PREDICT: "predict what happens",
    Kind.WORK_OUT: "work out a number",
    Kind.CHOICE: "choose among sentences that I write",
}
_OTHERS = (
    ("", "wait"),
    *((each, f"play on as {each}") for each in ("casual", "careful", "beginner")),
)
_MOVES = "Moves allowed"


class DraftField(NamedTuple):
    """With no `write`, what is entered may not make sense yet, and is left to `read_entered`."""

    action: Action
    write: Callable[[str], object] | None = None


def seating(draft: ExerciseDraft) -> Iterator[DraftField]:
    layout = draft.layout
    return map(DraftField, seating_fields(layout.game, layout.players, layout.options))


def settings(draft: ExerciseDraft) -> Iterator[DraftField]:
    yield from (_setting(draft, each) for each in draft.layout.settings())
    players = (("", "whoever decides"), *options(draft.layout.players))
    yield _plain(draft, "you", "The learner is", "choice", options=players)
    shown = Action("open", "Show what the others hide", "tick", value="on" * draft.all_open)
    yield DraftField(shown, lambda value: setattr(draft, "all_open", bool(value)))


def task(draft: ExerciseDraft, offered: Suggestions) -> Iterator[DraftField]:
    kinds = tuple((kind.value, label) for kind, label in _KINDS.items())
    yield _plain(draft, "kind", "The learner must", "choice", options=kinds, classes="roomy")
    if draft.kind == Kind.ACCEPT:
        label, moves = (
            "Right moves (Ctrl or ⌘ picks several)",
            _keeping(offered.moves, draft.accepted),
        )
        right = Action("accepted", label, "choices", value="\n".join(draft.accepted))
        right = right._replace(options=moves, classes="roomy")
        yield DraftField(right, lambda value: setattr(draft, "accepted", value.splitlines()))


def goals(draft: ExerciseDraft, offered: Suggestions) -> Iterator[DraftField]:
    subjects, comparisons = (("", "none"), *options(measures(draft))), options(sorted(COMPARISONS))
    blank = ["", comparisons[0][0], ""]
    for number, held in enumerate([*draft.goals, blank] * (draft.kind == Kind.GOAL)):
        value = Action("", "Value", "suggesting field", placeholder="a number, or choose")
        columns = (
            Action("", "Goal", "choice", options=_keeping(subjects, held[:1]), classes="roomy"),
            Action("", "Comparison", "choice", options=_keeping(comparisons, held[1:2])),
            value._replace(options=options(offered.values.get(held[0], ()))),
        )
        yield from _row(draft.goals, f"goal-{number}", number, columns, blank)


def details(draft: ExerciseDraft, offered: Suggestions) -> Iterator[DraftField]:
    choice = partial(_plain, draft, kind="choice", classes="roomy")
    if draft.kind == Kind.GOAL:
        yield DraftField(number_field("moves", _MOVES, draft.moves))
    if draft.kind in MOVING:
        yield choice("others", "After the last move, the others", options=_OTHERS)
        label = "The others' replies, if you want to fix them"
        yield _lines(draft, "replies", label, placeholder="Bo passes")
    if draft.kind in MEASURING:
        yield choice("quantity", "What to find", options=CHOOSE + options(measures(draft)))
        yield _lines(draft, "then", "What is played first, if anything")
        adding = Action(
            "add", "Add a move to it", "choice", options=CHOOSE + options(offered.lines)
        )
        yield DraftField(adding, partial(_add_line, draft))
    if draft.kind in (*MEASURING, Kind.CHOICE):
        yield _lines(draft, "choices", "Choices to click, one a line (a number can do without)")
    if draft.kind == Kind.CHOICE:
        written = options(dict.fromkeys(lines(draft.choices)))
        yield choice("answer", "The right choice", options=CHOOSE + written)


def words(draft: ExerciseDraft, offered: Suggestions) -> Iterator[DraftField]:
    yield _plain(draft, "title", "Title, which also names the file", "field", classes="roomy")
    unset = "choose…" if draft.kind == Kind.CHOICE else "let the tutor choose"
    rules = (("", unset), *((each.id, each.title) for each in catalogue.rules(draft.layout.game)))
    main = next(iter(draft.rules), "")
    rule = Action("rule", "The rule that it practises", "choice", value=main)
    rule = rule._replace(options=_keeping(rules, [main]))
    yield DraftField(rule, lambda value: setattr(draft, "rules", [value] * bool(value)))
    yield _lines(draft, "question", "Question", row="fields asking")
    yield _lines(draft, "hints", "Hints, one a line, gentlest first", row="fields helping")
    yield _lines(draft, "praise", "Feedback for a right answer", row="fields helping")
    wrong = Action("", "A wrong answer", "suggesting field", placeholder="any other")
    columns = (
        wrong._replace(options=options(offered.wrong_answers), classes="roomy"),
        Action("", "Feedback for it", "field", classes="wide"),
    )
    for number in range(len(draft.mistakes) + 1):
        yield from _row(draft.mistakes, f"mistake-{number}", number, columns, ["", ""])


def read_entered(draft: ExerciseDraft, entered: Mapping[str, str]) -> None:
    """Put the players and numbers into the draft, as far as the first that makes no sense."""
    layout = draft.layout
    shown = {field.action.key: field.action.value for field in seating(draft)}
    if any(entered.get(key, value) != value for key, value in shown.items()):
        setup = setup_from(layout.game, shown | dict(entered), layout.seed)
        before = setup_from(layout.game, shown, layout.seed)
        if setup != before:
            layout.players, layout.options = list(setup.players), dict(setup.options)
            draft.taken = ""
    for setting in layout.settings():
        if setting.key in entered:
            _set(draft, setting, number_in(setting.title, entered[setting.key]))
    if "moves" in entered and draft.kind == Kind.GOAL:
        draft.moves = number_in(_MOVES, entered["moves"])


def _setting(draft: ExerciseDraft, setting: Setting) -> DraftField:
    held = draft.layout.value(setting)
    if not setting.choices:
        return DraftField(number_field(setting.key, setting.title, held))
    values = {str(value): value for _, value in setting.choices}
    choices = tuple((str(value), label) for label, value in setting.choices)
    action = Action(setting.key, setting.title, "choice", value=str(held), options=choices)
    return DraftField(action, lambda key: _set(draft, setting, values[key]))


def _set(draft: ExerciseDraft, setting: Setting, value: int | str | None) -> None:
    if value != draft.layout.value(setting):
        draft.layout.values[setting.key], draft.taken = value, ""


def _plain(draft: ExerciseDraft, name: str, label: str, kind: ActionKind, **how: Any) -> DraftField:
    """A field whose value is the draft's attribute of this name."""
    action = Action(name, label, kind, value=getattr(draft, name), **how)
    if kind == "choice":
        action = action._replace(options=_keeping(action.options, [action.value]))
    return DraftField(action, partial(setattr, draft, name))


def _lines(draft: ExerciseDraft, name: str, label: str, **how: Any) -> DraftField:
    return _plain(draft, name, label, "text", classes="wide", **how)


def _add_line(draft: ExerciseDraft, line: str) -> None:
    draft.then = "\n".join([*lines(draft.then), line])


def _row(
    rows: list[list[str]], name: str, number: int, columns: Sequence[Action], blank: list[str]
) -> Iterator[DraftField]:
    """One item of a list in the draft, or after its last item an empty row for one more."""

    def write(column: int, value: str) -> None:
        rows.extend([list(blank)] * (number == len(rows)))
        rows[number][column] = value
        while rows and rows[-1] == blank:
            rows.pop()

    for column, (action, value) in enumerate(zip(columns, [*rows, blank][number], strict=True)):
        shown = action._replace(key=f"{name} {column}", value=value, row=f"fields {name}")
        yield DraftField(shown, partial(write, column))


def _keeping(listed: Options, chosen: Sequence[str]) -> Options:
    """The options, and whatever is chosen though it is no longer among them."""
    return listed + options(each for each in dict.fromkeys(chosen) if each not in dict(listed))
