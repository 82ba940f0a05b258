"""The start page and Practise for a learner with many answers, in processor time."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import tutor
from benchmarks import Settings, print_table

# The earlier format, so that the same answers can be timed in the release that wrote it.
EARLIER_FILE = Path(__file__).parents[1] / "tests/fixtures/course/progress-2.sqlite"
YEAR = 365 * 24 * 60 * 60


def run(settings: Settings) -> None:
    print("A year of random answers, a quarter of them wrong. The first opening upgrades them.\n")
    print_table(("row", "first opening", "start page", "Practise"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[str, ...]]:
    for size in (5_000, 50_000):
        if settings.wants(row := f"{size:,} answers"):
            with (
                tempfile.TemporaryDirectory() as home,
                patch.dict(os.environ, CARD_TUTOR_HOME=home),
            ):
                _answer(Path(home, "progress.sqlite"), settings.size(size, size // 10))
                first = _seconds(tutor.home)
                later = [median(map(_seconds, [each] * 3)) for each in (tutor.home, tutor.progress)]
            yield row, *(f"{seconds:.2f} s" for seconds in (first, *later))


def _answer(path: Path, count: int) -> None:
    """Half are to the course's exercises, and half to questions that never come again."""
    luck, exercises, start = Random(1), tutor.exercises(), time.time() - YEAR
    shutil.copy(EARLIER_FILE, path)
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("INSERT INTO learners VALUES ('keen', ?, 'Keen')", [start + YEAR])
        for number in range(count):
            exercise = luck.choice(exercises)
            name = luck.choice([exercise.id, exercise.id, f"series/1/{number}", f"own-{number}"])
            result = luck.choice(["wrong", "right", "right", "right"])
            row = (
                start + YEAR * number / count,
                exercise.game,
                name,
                " ".join(exercise.rules),
                result,
            )
            file.execute(
                "INSERT INTO attempts VALUES ('keen', ?, ?, ?, ?, 'exercise', ?, '1')", row
            )


def _seconds(show: Callable[[], Any]) -> float:
    began = time.process_time()
    show().close()
    return time.process_time() - began
