"""Works a question by the labels and targets in its frames, as a person would."""

import html
import re

from tutor.course.exercises.answers import answer_text, form_of, options_of
from tutor.course.exercises.checking import solution
from tutor.course.exercises.quantities import value_text


def offered(flow):
    return {each.label: each for each in flow.frame().actions if each.enabled}


def press(flow, *labels):
    for label in labels:
        action = offered(flow)[label]
        flow.act(action.key, "on" * (not action.value), stamp=flow.stamp())


def source(flow):
    return "".join(flow.frame().regions.values())


def words(flow):
    return html.unescape(re.sub("<[^>]*>", "", source(flow)))


def click(flow, *targets):
    for target in targets:
        assert f'data-click="{target}"' in source(flow)
        flow.act(target)


def give(flow, answer, settle=lambda: None):
    form = form_of(flow.exercise)
    if form == "moves":
        for move in answer:
            bare = move.removesuffix(" last one")
            press(flow, *["Last one!"] * (bare != move))
            flow.act(f"card:{bare.split()[1]}" if bare.startswith("play") else f"decide:{bare}")
            click(flow, *[f"choose:{move}"] * ("choose:" in source(flow)))
            settle()
        press(flow, *{"Done"} & set(offered(flow)))
    elif form == "cards":
        click(flow, *(f"card:{card}" for card in answer))
        press(flow, *["No card"] * (not answer), "Check")
    elif form == "several":
        press(flow, *(answer or ["Nobody"]), "Check")
    elif options_of(flow.exercise):
        press(flow, answer_text(flow.exercise, answer))
    else:
        flow.act("typed", value_text(answer))
        press(flow, "Check")


def solve(flow):
    flow.answer(solution(flow.exercise))
