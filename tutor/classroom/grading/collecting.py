"""Sorts a folder's files into the key, the hand-ins that count, and those to report."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.notebook import is_assignment_notebook
from tutor.classroom.assignments.work import SUFFIX, Work
from tutor.classroom.grading import overrides
from tutor.classroom.grading.folder_scan import Found, find_files
from tutor.classroom.grading.marking import Marker
from tutor.classroom.grading.results import HandIn, Remark
from tutor.classroom.reports.spreadsheet import is_marks_csv
from tutor.engine.errors import TutorError, quoted

KEY_FILE = "answer-key.json"
HAND_INS, RESULTS = "hand-ins", "results"


@dataclass(frozen=True)
class Pile:
    """The marked hand-ins, before anybody asks whose they are."""

    folder: Path
    key: Assignment
    hand_ins: tuple[HandIn, ...]
    remarks: tuple[Remark, ...]


def collect(folder: Path) -> Pile:
    if not os.path.isdir(folder):
        raise TutorError(
            f"{quoted(folder, 300)} is not a folder: give the one with the key and the hand-ins"
        )
    files = list(find_files(folder))
    key_file, key = _find_key(folder, files)
    remarks: list[Remark] = []
    versions: dict[str, list[tuple[str, Work]]] = defaultdict(list)
    for found in files:
        if found is key_file or _is_expected(found):
            continue
        outcome = _read(found, key)
        if isinstance(outcome, Remark):
            remarks.append(outcome)
        else:
            versions[outcome.key].append((found.name, outcome))

    marker, hand_ins = Marker(key), []
    for same_work in versions.values():
        file, work = max(same_work, key=lambda each: (each[1].changes, -len(each[0])))
        text = f"{work.name} handed in more than once, and {quoted(file, 300)} counts"
        remarks += [Remark(name, "repeated", text) for name, each in same_work if each is not work]
        hand_ins.append(HandIn(file, work, marker.marks(work)))
    return Pile(folder, key, tuple(hand_ins), (*remarks, *_oddities(hand_ins)))


def _find_key(folder: Path, files: Iterable[Found]) -> tuple[Found, Assignment]:
    """The key nearest the top of the folder, since a learner could hand in a key too."""
    keys = [each for each in files if each.kind == formats.KEY or each.name == KEY_FILE]
    if not keys:
        raise TutorError(
            f"there is no key in {quoted(folder, 300)}: put the assignment's {KEY_FILE} there, "
            "with the hand-ins"
        )
    top = min(each.name.count("/") for each in keys)
    nearest = [each for each in keys if each.name.count("/") == top]
    nearest = [each for each in nearest if each.name == KEY_FILE] or nearest
    read, errors = [], []
    for each in nearest:
        try:
            read.append((each, _read_key(each)))
        except TutorError as error:
            errors.append(error)
    if not read:
        raise errors[0]
    for other, key in read[1:]:
        if key != read[0][1]:
            raise TutorError(
                f"{quoted(read[0][0].name)} and {quoted(other.name)} are different keys: "
                "grade a folder that has only one"
            )
    return read[0]


def _read_key(found: Found) -> Assignment:
    try:
        if found.trouble:
            raise TutorError(found.trouble)
        key = Assignment.loads(found.data, formats.KEY)
        for question in key.questions:
            for version in range(len(question.versions)):
                if not question.exercise(version).has_answers:
                    raise formats.Damaged("a question has no answer")
    except TutorError as error:
        raise TutorError(f"the key {quoted(found.name)} cannot be used: {error}") from None
    return key


def _is_expected(found: Found) -> bool:
    """The teacher's own files, and what grading wrote last time."""
    if found.kind in (formats.HAND_IN, formats.WORK) or found.name.endswith(SUFFIX):
        return False
    if "/" in found.name:
        return found.name.startswith(f"{RESULTS}/")
    return (
        found.name == overrides.FILE_NAME
        or found.kind == formats.OVERRIDES
        or is_assignment_notebook(found.data)
        or is_marks_csv(found.data)
    )


def _read(found: Found, key: Assignment) -> Work | Remark:
    if found.trouble:
        return Remark(found.name, "damaged", found.trouble)
    if found.kind == formats.KEY:
        return Remark(
            found.name,
            "check",
            "it is a second key, and was not used. Was a key handed out by mistake?",
        )
    if is_assignment_notebook(found.data):
        text = "it is the notebook, which holds no work: ask for the file that Hand in makes"
        return Remark(found.name, "unrelated", text)
    if found.kind not in (formats.HAND_IN, formats.WORK) and not found.name.endswith(SUFFIX):
        return Remark(found.name, "unrelated", "it is not a hand-in")
    try:
        work = Work.loads(
            found.data, formats.WORK if found.kind == formats.WORK else formats.HAND_IN
        )
    except TutorError as error:
        return Remark(found.name, "damaged", str(error))
    if work.assignment != key.id:
        other = "another one with this title" if work.title == key.title else quoted(work.title)
        return Remark(found.name, "foreign", f"{work.name} did a different assignment: {other}")
    return work


def _oddities(hand_ins: Iterable[HandIn]) -> Iterator[Remark]:
    """What the teacher should know of a hand-in that was graded."""
    first_with_id: dict[str, HandIn] = {}
    for hand_in in hand_ins:
        file, work, marks = hand_in
        if (twin := first_with_id.setdefault(work.id, hand_in)) is not hand_in:
            text = f"it and {quoted(twin.file, 300)} are one piece of work under two names"
            yield Remark(file, "check", text)
        if work.start > 1:
            text = f"somebody had started as {work.name} on that computer before"
            yield Remark(file, "check", f"{text}: a namesake, or a second try")
        for number, mark in enumerate(marks, 1):
            if mark.refused:
                yield Remark(file, "check", f"question {number} gets no points, as {mark.note}")
