"""How a learner has done in a guided game: their first tries, and what they got wrong.

All of it can be read from a flow's memory, so that the teacher's grid replays no game.
"""

from functools import lru_cache
from typing import NamedTuple

from tutor.course.progress.tries import Attempt, TryResult
from tutor.engine.errors import IllegalMove
from tutor.engine.game import timeline_of
from tutor.engine.moves import Move
from tutor.engine.timeline import Timeline
from tutor.engine.words import sentence
from tutor.flows.flow import Memory
from tutor.flows.guided.script import Choice, ScriptQuestion, Step, moves_in, script_of

GUIDED = "guided"  # the source of its attempts


class GuidedSlip(NamedTuple):
    """A wrong answer or move at a step of the script, and what the learner was told."""

    id: str
    step: str
    question: str
    given: str
    reply: str


def attempt_at(game: str, step: str, result: str) -> Attempt:
    """As at an exercise, a right answer speaks for all its rules, and a miss against the first."""
    rules = script_of(game).lessons[step].asks_about
    rules = rules[:1] if result == TryResult.WRONG else rules
    return Attempt(0, game, f"{GUIDED}:{game}:{step}", rules, GUIDED, result)


def first_tries(game: str, memory: Memory) -> list[Attempt]:
    return [attempt_at(game, *each) for each in memory.get("first tries", {}).items()]


def step_in(game: str, memory: Memory) -> str:
    """The id of the step that the learner is at, or will come to next."""
    return script_of(game).id_of(memory.get("done", 0))


def slips_in(game: str, memory: Memory) -> list[GuidedSlip]:
    id_of = script_of(game).id_of
    return [_worded(game, id_of(step), given) for step, given in memory.get("slips", ())]


def objection_to(move: Move, step: Step | None, timeline: Timeline) -> str:
    """What the rules or the script have against the move."""
    try:
        timeline.check(move)
    except IllegalMove as error:
        return sentence(error.reason)
    return step.objection(move) if isinstance(step, Choice) else ""


@lru_cache(1024)
def _worded(game: str, name: str, given: int | str) -> GuidedSlip:
    """An answer is given as its number or its text."""
    script = script_of(game)
    step, slip = script.lessons[name], f"{name} {given}"
    if isinstance(step, ScriptQuestion):
        answer = list(step.replies)[given] if isinstance(given, int) else given
        return GuidedSlip(slip, name, step.text, answer, step.replies.get(answer, ""))
    played, path = script.new_game(), next(path for path in script.paths if step in path)
    for move in moves_in(path[: path.index(step)]):
        played.play(move)
    timeline = timeline_of(played)
    reply = objection_to(timeline.rules.parse_move(str(given)), step, timeline)
    return GuidedSlip(slip, name, step.text, str(given), reply)
