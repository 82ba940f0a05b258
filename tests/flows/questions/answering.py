"""Answers a question of any form."""

from tests.driving import actions, enter, labels, markup, press
from tutor.course.exercises.answers import answer_text, form_of, options_of
from tutor.course.exercises.checking import solution
from tutor.course.exercises.quantities import value_text
from tutor.course.exercises.validation import wrong_answers


def choose(flow, *keys):
    """Click things in the regions, by what they report."""
    for key in keys:
        assert f'data-click="{key}"' in markup(flow)
        flow.act(key)


def give(flow, answer, settle=lambda: None):
    """Through the frame's controls, as a person would."""
    form = form_of(flow.exercise)
    if form == "moves":
        for move in answer:
            bare = move.removesuffix(" last one")
            if bare != move:
                enter(flow, "Last one!", True)
            flow.act(f"card:{bare.split()[1]}" if bare.startswith("play") else f"decide:{bare}")
            choose(flow, *[f"choose:{move}"] * ("choose:" in markup(flow)))
            settle()
        if "Done" in labels(flow):
            press(flow, "Done")
    elif form in ("cards", "several"):
        if not answer:
            enter(flow, "No card" if form == "cards" else "Nobody", True)
        for each in answer:
            choose(flow, f"card:{each}") if form == "cards" else enter(flow, each, True)
        press(flow, "Check")
    elif options_of(flow.exercise):
        press(flow, answer_text(flow.exercise, answer))
    else:
        enter(flow, "Your answer", value_text(answer))
        press(flow, "Check")


def solve(question):
    question.answer(solution(question.exercise))


def show_solution(flow):
    while "Hint" in labels(flow):
        press(flow, "Hint")
    press(flow, "Solution")


def miss(question):
    question.answer(next(iter(wrong_answers(question.exercise)), -99))


def main_button(flow):
    (label,) = [each.label for each in actions(flow) if each.kind == "next" and each.enabled]
    return label
