"""Draws the picture that each lesson shows on a code host: `python scripts/lesson_pictures.py`.

A lesson shows its first example, or else the position that it sets. A first game, a test and a
reference have neither, and show the first example of the game's first rule with one.
"""

from pathlib import Path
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
PANEL, MARGIN, LINE, CARD_WIDTH, CARD_HEIGHT = 420, 12, 22, 34, 42
IN_A_LINE = (PANEL - 2 * MARGIN) // (CARD_WIDTH + 2)
STYLE = (
    "text{font:13px sans-serif;fill:#fff}tspan,.t,.c{font-weight:700}.t{fill:#ffd54a}"
    ".c{font-size:14px;text-anchor:middle;fill:#16181c}.r{fill:#b71c1c}"
)
Panels = dict[str, list[Spot]]  # by title


def lessons() -> list[Path]:
    folders = (NOTEBOOKS / folder.name.replace("_", "-") for folder in catalogue.folders())
    return sorted(path for folder in folders for path in folder.glob("*.ipynb"))


def picture_path(lesson: Path) -> Path:
    return lesson.parent / "pictures" / f"{lesson.stem}.svg"


def picture(lesson: Path) -> str:
    neighbours = (each for each in lessons() if each.parent == lesson.parent)
    return _svg(next(filter(None, map(_panels, [lesson, *neighbours]))))


def _panels(lesson: Path) -> Panels:
    """Prefers an example in which something happens."""
    found: list[Panels] = []
    for part in parts_of(lesson):
        match part:
            case Call("demo", arguments, settings):
                steps = demonstrate(*arguments, **settings)
                before, after = _spots(steps[0].view), _spots(steps[-1].view)
                found.append({"Before": before} | ({"After": after} if after != before else {}))
            case Call("play", [path], {"you": you}):
                found.append({"What now?": _spots(tutor.load(lesson.parent / path).view(you))})
    return max(found, key=len, default={})


def _spots(view) -> list[Spot]:
    return sketch_of(view.game)(view, Look())


def _svg(panels: Panels) -> str:
    drawn = [_panel(title, spots) for title, spots in panels.items()]
    width, height = len(drawn) * (PANEL + MARGIN) - MARGIN, max(bottom for _, bottom in drawn)
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">']
    lines.append(f"<style>{STYLE}</style>")
    for number, (shapes, _) in enumerate(drawn):
        lines.append(f'<g transform="translate({number * (PANEL + MARGIN)})">')
        lines += [
            f'<rect width="{PANEL}" height="{height}" rx="12" fill="#17553b"/>',
            *shapes,
            "</g>",
        ]
    return "\n".join([*lines, "</svg>\n"])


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
