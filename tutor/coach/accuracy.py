"""One figure for how well somebody chose, and what the computer levels get."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from tutor.coach.bots import LEVELS
from tutor.coach.judgement import Observation
from tutor.engine.catalogue import Part

MOST_CREDIT, MOST_BLAME = 0.15, 0.3
"""No one move can make the figure or ruin it."""
MATTERS = 0.01
"""The least that must hang on a choice for it to count towards `FEWEST_CHOICES`."""
FEWEST_CHOICES, ENOUGH_CHOICES = 5, 10
_AS_GOOD = 2  # per cent

_measured = Part[Mapping[int, tuple[int, int, int, int]]]("levels:ACCURACY")


class Accuracy(NamedTuple):
    percent: int
    choices: int  # that mattered


def accuracy_of(decisions: Iterable[Observation]) -> Accuracy | None:
    """What the right moves saved, as a share of that and what the others gave away.

    Where nothing is at stake, as in a game that is lost already, no move earns anything. The same
    right move several times running, such as refusing a card on every lap, earns only once.
    None if too few choices mattered.
    """
    saved, lost, choices = 0.0, 0.0, 0
    for (_, wrong), run in groupby(decisions, lambda each: (each.move, each.loss > 0)):
        amounts = [each.loss if wrong else each.at_stake for each in run]
        choices += sum(amount >= MATTERS for amount in amounts)
        if wrong:
            lost += sum(min(amount, MOST_BLAME) for amount in amounts)
        else:
            saved += min(max(amounts), MOST_CREDIT)
    if choices < FEWEST_CHOICES:
        return None
    return Accuracy(round(100 * saved / (saved + lost)), choices)


def level_accuracies(game: str, players: int) -> dict[str, int]:
    """Each level's mean at a table of this size, weakest first."""
    return dict(zip(LEVELS, _measured(game)[players], strict=True))


def comparison(accuracy: Accuracy | None, levels: Mapping[str, int]) -> str:
    """Where one game stands among the levels, if enough hung on it to say."""
    if accuracy is None:
        return "Too few choices mattered to give an accuracy."
    standing = among_levels(accuracy.percent, levels)
    if accuracy.choices < ENOUGH_CHOICES:
        return f"{standing} (a rough figure, from {accuracy.choices} choices)"
    return standing


def among_levels(percent: int, levels: Mapping[str, int]) -> str:
    nearest = min(levels, key=lambda level: abs(levels[level] - percent))
    below = [level for level in levels if levels[level] < percent]
    if abs(levels[nearest] - percent) <= _AS_GOOD or len(below) == len(levels):
        return f"As good as {nearest}"
    if not below:
        return f"On the way to the first level, {nearest}"
    return f"Between {below[-1]} and {LEVELS[len(below)]}"
