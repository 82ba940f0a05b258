"""Kernels killed while they save, and random clicks through every kind of widget in Chromium."""

import tempfile
from pathlib import Path

from benchmarks import Settings, print_table


def run(settings: Settings) -> None:
    if settings.wants("kills"):
        _kill(settings.size(100, 5))
    _click(settings)


def _kill(kills: int) -> None:
    from tests.sturdiness.kills import kill_during_saves

    with tempfile.TemporaryDirectory() as folder:
        saves, faults = kill_during_saves(Path(folder), kills)
    print_table(["kills", "rounds of saves finished", "faults"], [(kills, saves, faults or "none")])


def _click(settings: Settings) -> None:
    from tests.browser.lab import find_chromium, running_lab
    from tests.sturdiness import monkey

    names = [name for name in monkey.SCREENS if settings.wants(f"monkey {name}")]
    if not (names and find_chromium()):
        return
    with running_lab() as lab:
        monkey.prepare(lab)
        outcomes = ((name, monkey.batter(lab, name, settings.size(300, 40))) for name in names)
        print_table(
            ["screen", "clicks", "most widgets, first half", "second half", "faults"],
            ((name, *each[:3], each.faults or "none") for name, each in outcomes),
        )
