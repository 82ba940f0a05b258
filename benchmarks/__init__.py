"""Measures speed and strength: `python -m benchmarks [--quick] [SECTION ...]`.

A section is a module here with a `run(settings)` function. The first line of its docstring is its
heading. Modules whose names start with an underscore are helpers.
"""

import multiprocessing
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Settings:
    quick: bool = False
    workers: int = 1
    only: str = ""

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def wants(self, row: str) -> bool:
        """Whether a row with this label is to be measured."""
        return self.only.lower() in row.lower()

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
        """Share jobs among the workers. Timings do not use this, as they need a core each."""
        if self.workers == 1:
            return list(map(work, jobs))
        with multiprocessing.get_context("spawn").Pool(self.workers) as pool:
            return pool.map(work, jobs, chunksize=4)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it has been measured."""
    print(_row(headings), "|---" * len(headings) + "|", sep="\n", flush=True)
    for row in rows:
        print(_row(row), flush=True)
    print()


def _row(cells: Sequence[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(int(share * len(ordered)), len(ordered) - 1)]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
