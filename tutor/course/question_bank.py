"""Every topic that a teacher can set questions on: the drills, and then the puzzles."""

from dataclasses import dataclass

from tutor.course import drills
from tutor.course.drills import LEVELS, Dice
from tutor.course.exercises.exercise import Exercise
from tutor.course.training.dilemmas import dilemmas, theme_id, themes
from tutor.course.training.puzzles import on_theme, stock
from tutor.engine import catalogue


@dataclass(frozen=True)
class PuzzleTopic:
    name: str  # the id of a theme
    game: str
    title: str


Topic = drills.Topic | PuzzleTopic


def topics(game: str | None = None) -> list[Topic]:
    """Themes that are two sides of one dilemma have the same puzzles, so one stands for both."""
    games = catalogue.names() if game is None else [catalogue.ruleset(game).name]
    puzzles = [
        PuzzleTopic(next(iter(dilemma.themes)), each, f"Puzzles: {dilemma.title}")
        for each in games
        for dilemma in dilemmas(each)
    ]
    return [*drills.topics(game), *puzzles]


def names() -> list[str]:
    drill_names = [each.name for each in drills.topics()]
    return drill_names + [theme for game in catalogue.names() for theme in themes(game)]


def topic(name: object) -> Topic:
    for each in topics():
        if isinstance(each, PuzzleTopic):
            (dilemma,) = dilemmas(each.game, each.name)
            if theme_id(name) in dilemma.themes:
                return each
    return drills.topic(name)


def question(name: str, level: int, seed: int | str) -> Exercise:
    """The same question for the same arguments, on every machine, and at once."""
    chosen = topic(name)
    if not isinstance(chosen, PuzzleTopic):
        return drills.question(name, level, seed)
    # The answer is drawn first, so that the level says nothing about it.
    dice = Dice(f"{chosen.name}/{level}/{seed}")
    does = dice.pick((True, False))
    puzzles = on_theme(stock(chosen.game), chosen.game, chosen.name)
    ranked = sorted((each for each in puzzles if each.does == does), key=lambda it: it.difficulty)
    first = len(ranked) * LEVELS.index(level) // 4
    return dice.pick(ranked[first : first + len(ranked) // 2]).exercise()
