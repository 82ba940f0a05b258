"""How long `card-tutor grade` takes, from starting Python to the last feedback page."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks import Settings, print_table, verdict
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.deals import lengths_of
from tutor.classroom.grading.sample import sample_assignment, write_sample_class

CLASS, SECONDS = 300, 10


def run(settings: Settings) -> None:
    print("The sample class: 14 questions and a deal of each game.\n")
    headings = (
        "row",
        "hand-ins",
        "seconds",
        "processor seconds",
        "processor ms for each further hand-in",
        "target",
        "",
    )
    print_table(headings, _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    sample = sample_assignment()
    sizes = (30, CLASS) if settings.quick else (30, CLASS, 2 * CLASS, 4 * CLASS)
    cases = [("sample", sample, sizes), ("longest games", _with_longest_games(sample), sizes[:2])]
    for row, key, counts in cases:
        before = None
        for learners in counts if settings.wants(row) else ():
            seconds, used = _seconds(key, learners, settings.size(3, 1))
            slope = f"{1000 * (used - before[1]) / (learners - before[0]):.1f}" if before else ""
            target = (f"{SECONDS} s", verdict(seconds < SECONDS)) if learners == CLASS else ("", "")
            yield row, learners, f"{seconds:.1f}", f"{used:.1f}", slope, *target
            before = learners, used


def _with_longest_games(key: Assignment) -> Assignment:
    questions = (
        replace(each, deal=replace(each.deal, options=lengths_of(each.deal.game)[-1].options))
        if each.deal
        else each
        for each in key.questions
    )
    return replace(key, questions=tuple(questions))


def _seconds(key: Assignment, learners: int, runs: int) -> tuple[float, float]:
    """The quickest run, by the clock and in processor time."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        write_sample_class(Path(folder), learners, key)
        for _ in range(runs):
            started, used = time.perf_counter(), _used()
            command = [sys.executable, "-m", "tutor", "grade", folder]
            subprocess.run(command, check=True, capture_output=True)
            times.append((time.perf_counter() - started, _used() - used))
            shutil.rmtree(Path(folder, "results"))
    return min(times)


def _used() -> float:
    times = os.times()
    return times.children_user + times.children_system
