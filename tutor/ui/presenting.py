"""The screens that project, print or write something, or follow real cards.

Each imports its flow when it is called, so that it waits for none of the others.
"""

import json
from functools import partial

from tutor.course.learner.store import home_store
from tutor.drawing.printable import framed
from tutor.engine import catalogue
from tutor.flows.fixed import FixedFrame
from tutor.flows.frame import Frame
from tutor.flows.projector.next_class import for_one_class
from tutor.storage.ownership import digest
from tutor.ui.flow_screen import FlowScreen


def projector(*things: object, deal: int | None = None, you: str | None = None) -> FlowScreen:
    """Show things to a room, one step at a time and with shows of hands. With none, a chooser.

    Each of the `things` is an exercise, a drill topic, a game, a record, a replay, or a game's name
    with a `deal` number. `you` names the player for whom the class decides. The result of an
    experiment is projected by itself.

    >>> tutor.projector("series-join", "chains")
    """
    from tutor.classroom.projector.slides import referred_to
    from tutor.course.lessons.experiments import Measurements
    from tutor.flows.projector.choosing import ShowChooser
    from tutor.flows.projector.stage import Projector, projected_finding

    if len(things) == 1 and isinstance(finding := things[0], Measurements):
        return FlowScreen(lambda _door, _learner: projected_finding(finding), None, personal=False)
    shows = list(referred_to(things, deal, you))
    if not shows:
        return FlowScreen(partial(for_one_class, ShowChooser, "projector", ""), None)
    place = "projector", digest(json.dumps(shows, default=str).encode())
    make = partial(for_one_class, lambda door, _learner: Projector(door, shows), *place)
    return FlowScreen(make, None, personal=False)


def compare_results(game: str | None = None, *, deal: int = 7) -> FlowScreen:
    """The class's scores on one deal, beside those of the computer levels in the same seat.

    `game` and `deal` are those that the class gave to `class_deal`.

    >>> tutor.compare_results("No Thanks!", deal=8)
    """
    from tutor.classroom.projector.slides import class_deal
    from tutor.flows.projector.comparing import ScoreComparison

    dealt = class_deal(catalogue.names()[0] if game is None else game, deal)
    place = "class scores", f"{dealt.game} {dealt.seed}"
    make = partial(for_one_class, partial(ScoreComparison, deal=dealt), *place)
    return FlowScreen(make, None, personal=False)


def exercise_editor(source: object = None) -> FlowScreen:
    """Write an exercise by clicking, try it and save it. The last draft comes back by itself.

    `source` is a game, a record or a replay to take the position from, or an exercise to change.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.exercise_editor(game)
    """
    from tutor.classroom.authoring.sources import draft_from
    from tutor.flows.editor.flow import ExerciseEditor

    given = None if source is None else draft_from(source)
    learner = home_store().chosen
    for released in learner.unclaimed("editor"):  # Drafts once had no owner.
        learner.claim("editor", released.name)
    screen = FlowScreen(ExerciseEditor, ("editor", ""))
    if given and isinstance(editor := screen.flow, ExerciseEditor):
        screen.guard(editor.start_from)(*given)
    return screen


def real_table(game: str) -> FlowScreen:
    """A score pad for a game that is played with real cards. It is saved as it goes.

    `game` is "No Thanks!" or "Last One". No Thanks! can also be followed move by move.

    >>> tutor.real_table("Last One")
    """
    from tutor.drawing.pads import can_be_followed
    from tutor.flows.real_table.scoring import ScoredTable

    name = catalogue.ruleset(game).name
    # A game that is followed move by move has the other place.
    kind = "at the score pad" if can_be_followed(name) else "at the real table"
    return FlowScreen(partial(ScoredTable, game=name), (kind, name))


def worksheet(
    *topics: str, questions: int = 8, level: int | None = None, seed: int = 1
) -> FlowScreen:
    """A worksheet to print, made of drill questions, with a separate key and a form to change it.

    `questions` is how many, up to 60. With no `level` (1 to 3) they get harder. Another `seed`
    gives other questions. The `topics` are:

        No Thanks!   series, card-adds, counters, nt-turns, winners
        Last One     playable, next-player, chains, hand-values, limit

    or a theme of `tutor.puzzles`, such as misses-a-lap.

    >>> tutor.worksheet("series", "counters", questions=6, level=2)
    """
    from tutor.classroom.authoring.worksheets import Worksheet
    from tutor.course import question_bank
    from tutor.flows.worksheet import WorksheetForm

    names = [question_bank.topic(name).name for name in topics] or [question_bank.topics()[0].name]
    sheet = Worksheet(list(dict.fromkeys(names)), questions, level, seed)
    place = "worksheet", f"{' '.join(sheet.topics)} {questions} {level} {seed}"
    return FlowScreen(partial(WorksheetForm, sheet=sheet), place, personal=False)


def rulings(game: str) -> FlowScreen:
    """A page to print: the options and rulings that a real table should agree on first.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.rulings("Last One")
    """
    from tutor.drawing.rulings import rulings_page

    return _printout(f"{catalogue.folder(game).name}_rulings.html", rulings_page(game))


def summary(game: str) -> FlowScreen:
    """A game's rules on one page, to print. `game` is "No Thanks!" or "Last One".

    >>> tutor.summary("No Thanks!")
    """
    from tutor.drawing.summary import summary_page

    return _printout(f"{catalogue.folder(game).name}_summary.html", summary_page(game))


def _printout(file_name: str, page: str) -> FlowScreen:
    printout = FixedFrame(Frame(paper=(file_name, page)), framed(page))
    return FlowScreen(lambda _door, _learner: printout, None, personal=False)
