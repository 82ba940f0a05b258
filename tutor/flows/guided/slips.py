"""What a learner is told of a wrong answer or move in a guided game."""

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.errors import IllegalMove
from tutor.engine.game import timeline_of
from tutor.engine.moves import Move
from tutor.engine.timeline import Timeline
from tutor.engine.words import sentence
from tutor.flows.guided.script import Choice, ScriptQuestion, Step, move_of, script_of


class GuidedSlip(NamedTuple):
    """A wrong answer or move at a step of the script, and what the learner was told."""

    step: int
    question: str
    given: str
    reply: str


def objection_to(move: Move, step: Step | None, timeline: Timeline) -> str:
    """What the rules or the script have against the move."""
    try:
        timeline.check(move)
    except IllegalMove as error:
        return sentence(error.reason)
    return step.reply(move) if isinstance(step, Choice) and move != step.move else ""


@lru_cache(1024)
def worded_slip(game: str, done: int, given: int | str) -> GuidedSlip:
    """One of a flow's `slips`, in words. An answer may also be given as its text."""
    script = script_of(game)
    step = [*script.steps, *script.ending][done]
    if isinstance(step, ScriptQuestion):
        answer = list(step.replies)[given] if isinstance(given, int) else given
        return GuidedSlip(done, step.text, answer, step.replies.get(answer, ""))
    assert isinstance(step, Choice)
    played = script.new_game()
    for move in filter(None, map(move_of, script.steps[:done])):
        played.play(move)
    timeline = timeline_of(played)
    reply = objection_to(timeline.rules.parse_move(str(given)), step, timeline)
    return GuidedSlip(done, step.text, str(given), reply)
