"""Draws the picture that each lesson shows on a code host: `python scripts/lesson_pictures.py`.

A lesson shows its first example of play, or else the position that it sets. A first game, a test
and a reference have neither, and borrow the first in their game's lessons.
"""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

import nbformat

import tutor
from tutor.course.lessons.demos import demonstrate
from tutor.course.lessons.notebooks import Call, parts_of
from tutor.drawing.pieces import Look
from tutor.drawing.still import Spot, sketch_of
from tutor.engine import catalogue

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
CELL_ID = "picture"
PANEL, MARGIN, LINE, CARD_WIDTH, CARD_HEIGHT = 430, 12, 22, 34, 42
IN_A_LINE = (PANEL - 2 * MARGIN) // (CARD_WIDTH + 2)
STYLE = (
    "text{font:13px sans-serif;fill:#fff}tspan,.t,.c{font-weight:700}.t{fill:#ffd54a}"
    ".c{font-size:14px;text-anchor:middle;fill:#16181c}.r{fill:#b71c1c}"
)
LETTERS_IN_A_LINE = 115


class Scene(NamedTuple):
    panels: dict[str, list[Spot]]  # by title
    story: list[str]
    is_play: bool = True  # and not only the dealing


def lessons() -> list[Path]:
    folders = (NOTEBOOKS / folder.name.replace("_", "-") for folder in catalogue.folders())
    return sorted(path for folder in folders for path in folder.glob("*.ipynb"))


def picture_path(lesson: Path) -> Path:
    return lesson.parent / "pictures" / f"{lesson.stem}.svg"


def picture(lesson: Path) -> str:
    neighbours = (each for each in lessons() if each.parent == lesson.parent)
    scenes = list(_scenes(lesson))
    borrowed = (scene for each in neighbours for scene in _scenes(each) if scene.is_play)
    return _svg(max(scenes, key=lambda scene: scene.is_play) if scenes else next(borrowed))


def _scenes(lesson: Path) -> Iterator[Scene]:
    for part in parts_of(lesson):
        match part:
            case Call("demo", arguments, settings):
                steps = demonstrate(*arguments, **settings)
                panels = {"Before": _spots(steps[0].view), "After": _spots(steps[-1].view)}
                is_play = any(spot.faces for spot in panels["Before"])
                yield Scene(panels, [step.text for step in steps[1:]], is_play)
            case Call("play", [path], {"you": you}):
                yield Scene({"What now?": _spots(tutor.load(lesson.parent / path).view(you))}, [])


def _spots(view) -> list[Spot]:
    return sketch_of(view.game)(view, Look())


def _svg(scene: Scene) -> str:
    shapes, y = [], 0
    for number, (title, spots) in enumerate(scene.panels.items()):
        drawn, bottom = _panel(title, spots)
        shapes += [f'<g transform="translate({number * PANEL})">', *drawn, "</g>"]
        y = max(y, bottom)
    for line in textwrap.wrap(" ".join(scene.story), LETTERS_IN_A_LINE):
        shapes.append(f'<text x="{MARGIN}" y="{y + MARGIN}">{escape(line)}</text>')
        y += LINE
    size = f'width="{len(scene.panels) * PANEL}" height="{y}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><style>{STYLE}</style>'
    return "\n".join([opening, f'<rect {size} rx="12" fill="#17553b"/>', *shapes, "</svg>\n"])


def _panel(title: str, spots: list[Spot]) -> tuple[list[str], int]:
    """Its shapes, and its height."""
    shapes, y = [f'<text class="t" x="{MARGIN}" y="{LINE}">{title}</text>'], LINE + 2
    for spot in spots:
        label = f"<tspan>{escape(spot.name)}</tspan> {escape(spot.note)}"
        shapes.append(f'<text x="{MARGIN}" y="{y + LINE - 4}">{label}</text>')
        y += LINE + 2
        cards = [*spot.faces, *[None] * spot.backs]
        for first in range(0, len(cards), IN_A_LINE):
            for place, face in enumerate(cards[first : first + IN_A_LINE]):
                shapes.append(_card(face, MARGIN + place * (CARD_WIDTH + 2), y))
            y += CARD_HEIGHT + 2
    return shapes, y + MARGIN


def _card(face, x: int, y: int) -> str:
    outline = f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="4"'
    if face is None:
        return f'{outline} fill="#26488c" stroke="#fff"/>'
    text = "★" if len(face.text) > 3 else face.text  # a joker
    middle = f'x="{x + CARD_WIDTH // 2}" y="{y + CARD_HEIGHT // 2 + 5}"'
    return f'{outline} fill="#fff"/><text class="c{" r" * face.red}" {middle}>{text}</text>'


def _show_in(lesson: Path) -> None:
    """The cell is left out of the learner's view, where the tables are live."""
    notebook = nbformat.read(lesson, as_version=4)
    if not any(cell.id == CELL_ID for cell in notebook.cells):
        source = f"![A table from the game](pictures/{picture_path(lesson).name})"
        cell = nbformat.v4.new_markdown_cell(source, id=CELL_ID, metadata={"tags": ["preview"]})
        notebook.cells.insert(1, cell)
        nbformat.write(notebook, lesson)


def main() -> None:
    for lesson in lessons():
        picture_path(lesson).parent.mkdir(exist_ok=True)
        picture_path(lesson).write_text(picture(lesson), encoding="utf-8", newline="\n")
        _show_in(lesson)


if __name__ == "__main__":
    main()
