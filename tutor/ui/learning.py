"""The course's screens. Each imports its flow when it is called, so that a lesson opens sooner."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.course.exercises import library
from tutor.course.exercises.exercise_text import content_id, warnings_about
from tutor.course.learner.store import home_store
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.ui.flow_screen import FlowScreen
from tutor.ui.screen import Screen


def home() -> Screen:
    """The start page: both games, a tile for each lesson, and the other things to do.

    It takes no arguments.

    >>> tutor.home()
    """
    from tutor.flows.course.home import Home

    return FlowScreen(partial(Home, store=home_store()), ("home", ""))


def progress() -> Screen:
    """Practise: what is due or else the next thing to do, the drills, and how each rule stands.

    It takes no arguments.

    >>> tutor.progress()
    """
    from tutor.flows.course.progress import Progress

    return FlowScreen(partial(Progress, store=home_store()), ("progress", ""))


def exercise(*sources: library.Source | Sequence[library.Source]) -> Screen:
    """Pose exercises in turn. With none, choose one.

    Each of the `sources` is an id from `exercises()`, the path of an .exercise file, or its text.

    >>> tutor.exercise("series-join", "series-gap")
    """
    from tutor.flows.course.menus import exercise_menu
    from tutor.flows.questions.runs import ExerciseRun

    if not sources:
        return FlowScreen(exercise_menu, ("menu", "exercises"))
    flat: list[Any] = []
    for each in sources:
        flat += each if isinstance(each, list | tuple) else [each]
    if not flat:
        raise TutorError('the list has no exercise in it: give at least one, such as "series-join"')
    found = [library.find(source) for source in flat]
    # Once its author has changed an exercise, an earlier answer would not fit it.
    ids = (it.id if library.is_shipped(it) else f"{it.id}:{content_id(it)}" for it in found)
    place = "exercises", " ".join(ids)
    screen = FlowScreen(
        lambda door, learner: ExerciseRun(door, found, learner, door.address), place
    )
    screen.tell_of([warning for each in found for warning in warnings_about(each)][:3])
    return screen


def drill(topic: str | None = None) -> Screen:
    """Fresh questions on a `topic`, which get harder as they go well. With none, choose one.

        No Thanks!   series, card-adds, counters, nt-turns, winners
        Last One     playable, next-player, chains, hand-values, limit

    >>> tutor.drill("series")
    """
    from tutor.course import drills
    from tutor.flows.course.menus import drill_menu
    from tutor.flows.questions.drill import DrillRun

    if topic is None:
        return FlowScreen(drill_menu, ("menu", "drills"))
    name = drills.topic(topic).name
    return FlowScreen(partial(DrillRun, topic=name), ("drill", name))


def final_test(game: str | None = None) -> Screen:
    """A question on every rule of a game, with no hints. It ends by saying what to revisit.

    `game` is "No Thanks!" or "Last One". With none, choose one.

    >>> tutor.final_test("No Thanks!")
    """
    from tutor.flows.course.menus import final_test_menu
    from tutor.flows.questions.final_test import FinalTestRun

    if game is None:
        return FlowScreen(final_test_menu, ("menu", "tests"))
    game = catalogue.ruleset(game).name
    return FlowScreen(partial(FinalTestRun, game=game), ("test", game))


def puzzles(game: str | None = None, theme: str | None = None) -> Screen:
    """Best-move puzzles without end, at a difficulty that follows the learner's rating.

    `game` is "No Thanks!" or "Last One": by default, that of the learner's latest puzzle. With no
    `theme` they are mixed. The themes are:

        No Thanks!   takes-too-early, holds-out-too-long, misses-a-lap, one-lap-too-many, gaps,
                     last-card
        Last One     wastes-wild-cards, hoards-wild-cards, misnames-wild-cards, draws-needlessly,
                     misjudges-chains, misses-going-out, picks-the-wrong-card, near-the-limit,
                     forgets-the-call, misplays-cards

    >>> tutor.puzzles(theme="misses-a-lap")
    """
    from tutor.course.training.dilemmas import checked_topic
    from tutor.flows.course.puzzles import Puzzles

    if game is not None or theme is not None:
        game, theme = checked_topic(game, theme)
    place = "puzzles", f"{game or ''}/{theme or ''}"
    return FlowScreen(partial(Puzzles, game=game, theme=theme), place)


def demo(
    game: str,
    position: str = "",
    play: str = "",
    *,
    players: int = 3,
    seen_by: str | None = None,
    **options: object,
) -> Screen:
    """Step through some moves from a position, or from the deal.

    `game` is "No Thanks!" or "Last One", and `options` are those of `new_game`. `position` and
    `play` are lines of a record, with ";" between them. `players` is how many there are: Ann, Bo,
    Cy and so on. Nothing is hidden, unless it is `seen_by` one of them.

    >>> tutor.demo("No Thanks!", "Ann owns 13 15; offer 14 with 2 counters", "Ann takes")
    """
    from tutor.course.lessons.demos import demo_id, demonstrate
    from tutor.flows.example import ExampleFlow

    steps = demonstrate(game, position, play, players=players, seen_by=seen_by, **options)
    name = demo_id(game, position, play, players=players, seen_by=seen_by, **options)
    return FlowScreen(lambda _door, _learner: ExampleFlow(steps), ("example", name))


def sandbox(name: str, **settings: object) -> Screen:
    """A place to change some cards and see what follows.

    The `settings` say how it starts, and depend on its `name`:

        score   No Thanks!   cards="13 15 16", counters=5
        chain   Last One     cards="Ann holds 4 6; Bo holds 5 joker", players=4

    >>> tutor.sandbox("score", cards="13 15 16", counters=5)
    """
    from tutor.flows.sandbox import SandboxFlow

    place = "sandbox", f"{name} {sorted(settings.items())}"
    return FlowScreen(lambda _door, _learner: SandboxFlow(name, settings), place)


def guess(name: str) -> Screen:
    """Ask what a strategy experiment will find, and only then show it, in plain words.

    `name` is one of the lessons' questions, and an unknown one lists them. To change an
    experiment's settings, use `experiment`.

    >>> tutor.guess("starting-a-chain")
    """
    from tutor.course.lessons.guesses import find_guess
    from tutor.flows.guess import GuessFlow

    find_guess(name)
    return FlowScreen(lambda door, _learner: GuessFlow(door, name), ("guess", name))


def reference(game: str) -> Screen:
    """Every rule of a game, to search, each with an example to step through.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.reference("Last One")
    """
    from tutor.flows.course.reference import RuleReference

    game = catalogue.ruleset(game).name
    return FlowScreen(partial(RuleReference, game=game), ("reference", game))
