"""Reads the lesson notebooks, and the numbers that any text states."""

import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import nbformat

import tutor
from tutor.course.lessons.demos import demonstrate
from tutor.course.lessons.sandboxes import make_sandbox
from tutor.course.lessons.syllabus import lessons
from tutor.engine import catalogue

NOTEBOOKS = Path(tutor.__file__).parents[1] / "notebooks"
LESSONS = [(game, lesson) for game in catalogue.names() for lesson in lessons(game)]
_SUM = re.compile(r"(\d+(?: [−+×] \d+)+) = (−?\d+)")


@cache
def cells(notebook):
    return nbformat.read(NOTEBOOKS / notebook, as_version=4).cells


def prose(notebook):
    return "\n".join(cell.source for cell in cells(notebook) if cell.cell_type == "markdown")


def run(source):
    """What a cell shows, without widgets: the frames of a demo, a sandbox, or exercise ids."""
    shown = []
    calls = SimpleNamespace(
        demo=lambda *words, **options: shown.append(demonstrate(*words, **options)),
        sandbox=lambda name, **settings: shown.append(make_sandbox(name, settings)),
        exercise=lambda *ids: shown.append(ids),
    )
    exec(source, {"tutor": calls})
    return shown[0]


def shown_by(notebook, call):
    return [run(cell.source) for cell in cells(notebook) if f"tutor.{call}(" in cell.source]


def numbers(text):
    return set(map(int, re.findall(r"\d+", text)))


def wrong_sums(text):
    def value(terms):
        return eval(terms.replace("−", "-").replace("×", "*"))

    return [found[0] for found in _SUM.finditer(text) if value(found[1]) != value(found[2])]


def unsupported(text, known):
    """The numbers in a text that are neither known nor the result of a sum that it shows."""
    results = {abs(int(found[2].replace("−", "-"))) for found in _SUM.finditer(text)}
    return numbers(text) - known - results
