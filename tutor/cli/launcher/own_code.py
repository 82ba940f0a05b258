"""Whether a notebook is the tutor's own, and so may run by itself. Only its code decides."""

import ast
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.storage.folders import shipped_folder

Cells = Sequence[Mapping[str, Any]]  # as in a notebook's file
_IMPORT = ast.dump(ast.parse("import tutor").body[0])


class Authorship(NamedTuple):
    own: bool = False
    teaches_code: bool = False  # The code is there to be read, so it is never hidden.
    edited: bool = False  # A lesson with somebody else's code in it, which never runs by itself.


def verdict(cells: Cells, original: Path | None = None) -> Authorship:
    """`original` is the shipped notebook whose place in the learner's folder this one has."""
    code = _sources(cells, "code")
    if _identity(cells) in _shipped():
        return Authorship(own=True, teaches_code=_teaches(code))
    if _is_assignment(code):
        return Authorship(own=True)
    if not original:
        return Authorship()
    shipped = _sources(json.loads(original.read_bytes())["cells"], "code")
    return Authorship(own=code == shipped, teaches_code=_teaches(shipped), edited=code != shipped)


def _teaches(code: Iterable[str]) -> bool:
    return any(map(_is_programming, _statements(code)))


def _sources(cells: Cells, kind: str) -> tuple[str, ...]:
    """Blank cells are left out, as Shift+Enter on the last cell adds one."""
    sources = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)
    return tuple(source for source in sources if source.strip(" \n"))


def _identity(cells: Cells) -> tuple[str, tuple[str, ...]]:
    """A page with no code has nothing to run, and is told from a new notebook by its words."""
    code = _sources(cells, "code")
    return ("code", code) if code else ("markdown", _sources(cells, "markdown"))


@cache
def _shipped() -> set[tuple[str, tuple[str, ...]]]:
    """Read from the installation, and never from the learner's folder."""
    paths = shipped_folder().glob("**/*.ipynb")
    wanted = (path for path in paths if not path.parent.name.startswith("."))
    return {_identity(json.loads(path.read_bytes())["cells"]) for path in wanted}


def _statements(code: Iterable[str]) -> list[ast.stmt]:
    """Nothing, unless every cell is plain Python."""
    try:
        return [statement for source in code for statement in ast.parse(source).body]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _is_programming(statement: ast.stmt) -> bool:
    """A lesson only imports the tutor, names things and shows them."""
    return not isinstance(statement, ast.Expr | ast.Assign) and ast.dump(statement) != _IMPORT


def _is_assignment(code: Sequence[str]) -> bool:
    # IPython ends a line at characters where Python does not, and would read other code there.
    if not "".join(code).replace("\r\n", "").replace("\n", "").isprintable():
        return False
    match _statements(code):
        case [
            first,
            ast.Expr(
                ast.Call(ast.Attribute(ast.Name("tutor"), "assignment"), [ast.Constant(str())], [])
            ),
        ]:
            return ast.dump(first) == _IMPORT
    return False
