"""The teacher's decisions, kept beside the key so that grading again keeps them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tutor.classroom import formats
from tutor.engine.errors import TutorError
from tutor.storage.reading import read_bytes
from tutor.storage.writing import set_aside, write_atomically

FILE_NAME = "overrides.json"


@dataclass
class Overrides:
    assignment: str
    # By a hand-in's or a learner's key, and then by the question's number.
    marks: dict[str, dict[str, float]] = field(default_factory=dict)
    # By a hand-in's key: a learner's key, NOT_ON_ROSTER or SET_ASIDE.
    matches: dict[str, str] = field(default_factory=dict)
    # By a learner's key: all the ids that they had on the roster.
    ids: dict[str, list[str]] = field(default_factory=dict)
    # By the digest of a roster's file: the fields of its `Corrections`.
    rosters: dict[str, list[list[str]]] = field(default_factory=dict)
    # The column and the maximum that were chosen, with the digest of the roster's file.
    gradebook: formats.Data = field(default_factory=dict)


def read_overrides(folder: Path, assignment: str) -> Overrides:
    if not (folder / FILE_NAME).is_file():
        return Overrides(assignment)
    data = read_bytes(folder / FILE_NAME, formats.LIMITS[formats.OVERRIDES] + 1)
    content = formats.unpack(formats.OVERRIDES, data)
    overrides = formats.filled(Overrides, {"marks": None, "matches": None} | content)
    if overrides.assignment != assignment:
        raise formats.Damaged("it holds the marks of another assignment")
    if not all(0 <= points < 1e6 for each in overrides.marks.values() for points in each.values()):
        raise formats.Damaged("a mark is not a number of points")
    match overrides.gradebook:
        case {"heading": str() | None, "earlier": int(), "maximum": int() | float() | None as most}:
            if most is not None and not 0 < most < 1e6:
                raise formats.Damaged("the gradebook's maximum is not a number of points")
        case _ if overrides.gradebook:
            raise formats.Damaged('"gradebook" is wrong')
    return overrides


def change_overrides(folder: Path, assignment: str, change: Callable[[Overrides], object]) -> None:
    """Change the file as it is now, since another notebook may have written it meanwhile."""
    path = folder / FILE_NAME
    try:
        overrides = read_overrides(folder, assignment)
    except formats.Damaged:
        try:
            set_aside(path, path.with_stem("overrides set aside"))
        except TutorError:
            raise TutorError(f"{FILE_NAME} is damaged: move it out of the folder") from None
        overrides = Overrides(assignment)
    change(overrides)
    write_atomically(path, formats.pack(formats.OVERRIDES, vars(overrides)))
