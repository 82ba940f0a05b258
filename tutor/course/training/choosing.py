"""Which puzzle comes next for a learner, and sets of puzzles for a class."""

from collections.abc import Sequence

from tutor.course.drills import Dice
from tutor.course.exercises.exercise import Exercise
from tutor.course.training.dilemmas import checked_topic, dilemma_named
from tutor.course.training.puzzles import P, Puzzle, on_theme, stock
from tutor.engine.numbers import whole

ON_THEME = 60
"""The percentage of a theme's puzzles whose best move is its cure. The rest are look-alikes."""
SPREAD = 250
"""How far from the rating a puzzle is sought."""


def choose(puzzles: Sequence[P], theme: str | None, rating: int, dice: Dice) -> P:
    """The answer is drawn first, so that neither the theme nor the difficulty gives it away."""
    sample = dice.pick(puzzles)
    dilemma, answer = dilemma_named(sample.game, sample.dilemma), sample.kind_of_answer
    if isinstance(sample, Puzzle):
        cure, share = (dilemma.themes[theme], ON_THEME) if theme else (True, 50)
        answer = cure == (dice.between(1, 100) <= share)
    wanted = rating + dice.between(-SPREAD, SPREAD)
    return min(
        dice.shuffled(puzzles),
        key=lambda each: (
            each.kind_of_answer != answer,
            abs(each.difficulty - wanted) + SPREAD * (each.dilemma != dilemma.name),
        ),
    )


def puzzle_exercises(
    game: str | None, theme: str | None, count: int, seed: int | str = 0
) -> list[Exercise]:
    """Different puzzles, easiest first. They come at once, and are the same on every machine."""
    game, theme = checked_topic(game, theme)
    left, dice = on_theme(stock(game), game, theme), Dice(f"puzzles/{seed}")
    count = whole("the number of puzzles", count, 1, len(left))
    # Half have each answer, and the odd one either.
    sides = [dice.shuffled(each for each in left if each.does == does) for does in (True, False)]
    chosen = [each for pair in zip(*dice.shuffled(sides), strict=True) for each in pair][:count]
    return [each.exercise() for each in sorted(chosen, key=lambda each: each.difficulty)]
