"""The screens for assignments. They are the computer's, whichever learner is chosen."""

import os
from functools import partial
from pathlib import Path

from tutor.classroom.folders import short_path
from tutor.course.learner.store import home_store
from tutor.engine.errors import TutorError
from tutor.storage.file_names import as_path
from tutor.storage.ownership import digest
from tutor.ui.flow_screen import FlowScreen


def make_assignment() -> FlowScreen:
    """Choose questions, and write a notebook to hand out and a key to keep. It takes no arguments.

    >>> tutor.make_assignment()
    """
    from tutor.flows.building.flow import BuilderFlow

    return FlowScreen(BuilderFlow, ("builder", ""), personal=False)


def assignment(packed: str) -> FlowScreen:
    """Open the assignment that a handed-out notebook carries.

    `packed` is the block of text in that notebook's cell. Nobody types it: the builder writes it.

    >>> tutor.make_assignment()  # writes a notebook that calls tutor.assignment("eNq…")
    """
    from tutor.classroom.assignments.notebook import unpacked
    from tutor.flows.assignment.sign_in import SignIn

    return FlowScreen(partial(SignIn, assignment=unpacked(packed)), None, personal=False)


def grade(
    folder: str | os.PathLike[str] | None = None, *, roster: str | os.PathLike[str] | None = None
) -> FlowScreen:
    """Grade the hand-ins in a `folder` that holds a key; with no folder, choose one.

    `roster` is the file of a class list or a gradebook export, as in `tutor.grade("class 7b",
    roster="7b.csv")`.

    >>> tutor.grade()
    """
    from tutor.flows.grading.flow import GradingFlow

    if roster is not None and folder is None:
        raise TutorError("give the folder too, as in tutor.grade('class', roster='list.csv')")
    path, listed = (None if x is None else as_path(x).absolute() for x in (folder, roster))
    place = "grading", digest(os.fsencode(f"{Path.cwd()} {path} {listed}"))
    slot = home_store().nobody.place(*place)
    if path and (left := slot.get()) and left.get("folder") != short_path(path):
        slot.put(None)  # A call that names a folder grades that one.
    flow = partial(GradingFlow, folder=path, roster=listed, piles={})
    return FlowScreen(flow, place, personal=False)
