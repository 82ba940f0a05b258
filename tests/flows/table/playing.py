"""Plays at a table flow, by the labels and clicks that a learner would use."""

import html
import json
import re

import tutor
from tests.driving import enter, labels, press
from tests.flows.scheduling import ManualScheduler
from tutor.flows.guided.script import ScriptQuestion
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.seating import PERSON


def table_for(game, people=(0,), level="casual", **settings):
    """The flow has its scheduler as `clock`."""
    players = [PERSON if seat in people else level for seat in range(len(game.players))]
    clock = ManualScheduler()
    return started(TableFlow(game, players, clock, **settings), clock)


def started(flow, clock, memory=None):
    flow.clock = clock
    flow.start()
    if memory:
        flow.recall(json.loads(json.dumps(memory)))
    return flow


def press_all(flow, *labels):
    for label in labels:
        press(flow, label)


def make_move(flow, move, seat=0):
    if getattr(move, "call", False):
        enter(flow, "Last one!", True, seat)
    if getattr(move, "card", None):
        flow.act(f"card:{move.card}", seat=seat)
    if getattr(move, "named", None):
        flow.act(f"choose:{move}", seat=seat)
    elif not getattr(move, "card", None):
        press(flow, move.label, seat=seat)


def stops(flow, choice=None):
    """Yields wherever a guided learner must act, and then does what is right, or `choice`."""
    while flow.clock.settle() or flow.waiting_for:
        step = flow.runner.current
        yield step
        view = flow.game.view("You")
        if "Continue" in labels(flow):
            press(flow, "Continue")
        elif isinstance(step, ScriptQuestion):
            press(flow, step.right)
        elif step:
            move = choice if step.free and choice else step.move
            make_move(flow, view.moves[view.moves.index(move)])
        else:
            make_move(flow, tutor.bot("careful")(view))


def words(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup))


def shown(flow, region="banner", seat=0):
    return words(flow.frame(seat).regions[region])


def moves(flow):
    return flow.runner.playback.moves


def random_action(flow, luck, seat=0):
    """Any click, or any use of a control, that the frame offers."""
    frame = flow.frame(seat)
    clicks = re.findall(r'data-click="([^"]*)"', "".join(frame.regions.values()))
    choices = [(html.unescape(key), "") for key in clicks if not key.startswith("rule:")]
    for action in frame.actions:
        values = [key for key, _ in action.options] or ["" if action.value else "on"]
        choices += [(action.key, luck.choice(values))] * (3 if action.kind == "next" else 1)
    return luck.choice(choices)
