"""What a question says, as HTML."""

from collections.abc import Sequence

from tutor.course.exercises.answers import answer_text, form_of, options_of
from tutor.course.exercises.checking import Verdict
from tutor.course.exercises.exercise import Answer, Exercise
from tutor.drawing.controls import controls_of
from tutor.drawing.html import escape, paragraph, rule_tags
from tutor.engine.words import listing, sentence


def box(title: str, *texts: str, rule: str = "", tone: str = "") -> str:
    tag = f"<p>Rule:{rule_tags([rule])}</p>" if rule else ""
    body = "".join(map(paragraph, texts))
    return f'<div class="ct-verdict {tone}"><p><b>{escape(title)}</b></p>{body}{tag}</div>'


def instructions(exercise: Exercise) -> str:
    """How to answer. It says nothing about what."""
    form = form_of(exercise)
    if form == "moves":
        controls = controls_of(exercise.game)
        buttons = listing((f"“{move.label}”" for move in controls.buttons), "or")
        cards = "Click a card in your hand to play it, or press" if controls.switch else "Press"
        more = f" You have up to {exercise.moves} moves." if exercise.moves > 1 else ""
        return f"{cards} {buttons} below the table.{more}"
    if form == "cards":
        return (
            "Click cards in your hand to pick them, or again to put them back. Then press “Check”."
        )
    if form == "several":
        return "Tick every name that belongs in the answer, or none. Then press “Check”."
    if options_of(exercise):
        return "Choose your answer below the table." if exercise.position else ""
    return "Type a number in the box below the table. Then press Enter, or “Check”."


def hint_boxes(hints: Sequence[str]) -> str:
    numbered = reversed(list(enumerate(hints, 1)))
    return "".join(box(f"Hint {number}", hint) for number, hint in numbered)


def verdict_box(exercise: Exercise, answer: Answer, verdict: Verdict, *, explain: bool) -> str:
    """`explain` adds the engine's account, which can give the right answer away."""
    given = answer_text(exercise, answer)
    if verdict.right:
        texts = verdict.feedback, verdict.detail
        return box(f"✓ Right: {given}", *texts, rule=verdict.rule, tone="good")
    detail = verdict.detail if explain else ""
    advice = "" if verdict.feedback or detail else "A hint may help, or a look at the rule."
    texts = verdict.feedback, detail + advice
    return box(f"✗ Not quite: {given}", *texts, rule=verdict.rule, tone="warn")


def solution_box(exercise: Exercise, answer: Answer, verdict: Verdict) -> str:
    title = f"The solution: {answer_text(exercise, answer)}"
    return box(title, verdict.feedback, verdict.detail, rule=verdict.rule)


def recorded_box(exercise: Exercise, answer: Answer) -> str:
    return box("Your answer is recorded.", sentence(answer_text(exercise, answer)))


def dot_buttons(solved: Sequence[bool], current: int) -> str:
    """One dot for each exercise. A click on one reports "go:" and its index."""
    dots = "".join(
        f'<button type="button" data-click="go:{index}" '
        f'aria-label="Exercise {index + 1} of {len(solved)}{", solved" if done else ""}"'
        f"{' aria-current=step' if index == current else ''}>{'●' if done else '○'}</button>"
        for index, done in enumerate(solved)
    )
    return f'<span class="ct-dots">{dots}</span>'


def tally(text: str) -> str:
    """Progress in words, where the dots would be."""
    return f'<span class="ct-dots" style="letter-spacing:0">{escape(text)}</span>'
