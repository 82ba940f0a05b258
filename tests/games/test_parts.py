"""Each game keeps its parts where the shared code looks for them, and they have its types."""

import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import tutor
from tutor.engine import catalogue

ROOT = Path(tutor.__file__).parents[1]
DECLARATION = re.compile(r"^(\w+) = Part\[(.+)\]\(", re.MULTILINE)
ONLY_SOME_GAMES = {
    "table.following",
    "teaching.prices",
    "coaching.penalties",
    "coaching.pricing",
    "coaching.whole_table",
    "teaching.hand_questions",
}


def declared_parts():
    """Each part, its type as written, and the module that declares it."""
    for path in sorted((ROOT / "tutor").rglob("*.py")):
        for name, kind in DECLARATION.findall(path.read_text(encoding="utf-8")):
            home = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            yield getattr(home, name), kind, home


def with_own_types(kind, home, view, state):
    """`kind`, in names that a program can import, and with the game's own types for `Any`."""

    def filled(found):
        variables = getattr(home, found[1]).__parameters__
        own = (view if each.__name__.startswith("V") else state for each in variables)
        return f"{found[1]}[{', '.join(own)}]"

    def in_full(found):
        thing = getattr(home, found[0])
        module = thing.__module__ if thing.__name__ == found[0] else home.__name__
        return f"{module}.{found[0]}"

    kind = re.sub(r"(\w+)\[Any(, Any)*\]", filled, kind).replace("Any", view)
    return re.sub(r"(?<![\w.])[A-Z]\w+", in_full, kind)


def assignments(game):
    """Lines that give each part of the game to a variable of the part's type."""
    package = f"tutor.games.{catalogue.folder(game).name}"
    view = type(tutor.new_game(game, ["Ann", "Bo", "Cy"], seed=1).view("Ann"))
    own = f"{view.__module__}.{view.__name__}", f"{package}.rules.state.State"
    for part, kind, home in declared_parts():
        module = f"{package}.{part.module}"
        if part.module not in ONLY_SOME_GAMES or find_spec(module):
            value = f"{module}.{part.name}".rstrip(".")
            yield f"{value.replace('.', '_')}: {with_own_types(kind, home, *own)} = {value}"


def test_mypy_finds_every_part_of_every_game_of_the_type_that_is_asked_for(tmp_path):
    lines = [line for game in catalogue.names() for line in assignments(game)]
    assert len(lines) > 40
    lines.append("wrong: tutor.coach.bots.Players[typing.Any] = tutor.games.last_one.columns")
    dotted = {name for line in lines for name in re.findall(r"\b[a-z]+(?:\.[a-z_]+)+\b", line)}
    modules = {name if is_module(name) else name.rpartition(".")[0] for name in dotted}
    program = [f"import typing, {', '.join(sorted(modules))}", *lines]
    (tmp_path / "parts.py").write_text("\n".join(program), encoding="utf-8")

    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "parts.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    faults = [program[int(line) - 1] for line in re.findall(r":(\d+): error", said)]
    assert faults == [lines[-1]], said


def is_module(name):
    try:
        return find_spec(name) is not None
    except ModuleNotFoundError:
        return False
