from tutor.coach.hints import ExplainedMove, Hint
from tutor.drawing.options import Glance
from tutor.games.dice.rules.ruleset import GOAL, MOVES


def explain(_view):
    options = tuple(
        ExplainedMove(
            move, move.label, f"You {move}.", (GOAL,), facts=None, glance=Glance(move, "")
        )
        for move in MOVES
    )
    return Hint(options, ())
