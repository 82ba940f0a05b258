"""Whether moves meet an exercise's goals, and which moves do."""

from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache

from tutor.course.exercises.exercise import Exercise, Kind
from tutor.course.exercises.playing import Run, begins_with, continuations
from tutor.course.exercises.quantities import COMPARISONS, EXTREMES, Goal, read_goal, value_text
from tutor.engine.moves import Move
from tutor.engine.words import who


@lru_cache(maxsize=256)
def goals_of(exercise: Exercise) -> tuple[Goal, ...]:
    """The goals, with each "as low as possible" turned into the best number within reach."""
    players = exercise.record.setup.players
    goals = [read_goal(exercise.game, players, text) for text in exercise.goals]
    fixed = [goal for goal in goals if not goal.is_extreme]
    for goal in goals:
        if goal.is_extreme:
            values = [
                goal.measure.find(run.outcome).value
                for run in continuations(Run(exercise))
                if not run.waiting and not _missed(fixed, run)
            ]
            best = EXTREMES[str(goal.value)]
            numbers = [value for value in values if isinstance(value, int)]
            comparison = "is at most" if best is min else "is at least"
            fixed.append(Goal(goal.measure, comparison, best(numbers, default=0)))
    return tuple(fixed)


def is_won(run: Run) -> bool:
    exercise = run.exercise
    if not run.moves or (run.waiting and run.unsettled):
        return False
    if exercise.kind is Kind.ACCEPT:
        return any(begins_with(run.moves[0], move) for move in exercise.accepted)
    return not _missed(goals_of(exercise), run)


def way_to_win(run: Run) -> list[Move] | None:
    """The run's moves and further ones that together win, if there are any."""
    if is_won(run):
        return list(run.moves)
    with closing(continuations(run)) as runs:
        return next((list(each.moves) for each in runs if is_won(each)), None)


def shortfall(run: Run) -> str:
    """How a run stands against the first goal that it misses."""
    goal = _missed(goals_of(run.exercise), run)
    if goal is None or (run.waiting and run.unsettled):
        return "After that, the goal is out of reach."
    found = value_text(goal.measure.find(run.outcome).value)
    subject = str(goal.measure)
    start = f"{subject[0].upper()}{subject[1:]}: {found}."
    if goal.comparison == "is not":
        return f"{start} The goal was to avoid that."
    return f"{start} The goal was{goal.comparison[2:]} {who(value_text(goal.value))}."


def _missed(goals: Iterable[Goal], run: Run) -> Goal | None:
    outcome = run.outcome
    for goal in goals:
        if not COMPARISONS[goal.comparison](goal.measure.find(outcome).value, goal.value):
            return goal
    return None
