"""A shipped notebook as data: its prose, and the calls that it makes. They are read, not run."""

import ast
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple


class Call(NamedTuple):
    """Of one of the tutor's public names."""

    name: str
    arguments: list[Any]
    settings: dict[str, Any]


def parts_of(notebook: Path) -> Iterator[str | Call]:
    """Each Markdown cell's text, and each call with plain values, in order."""
    known: dict[str, Any] = {}

    def value(node: ast.expr) -> Any:
        named = isinstance(node, ast.Name) and node.id in known
        return known[ast.unparse(node)] if named else ast.literal_eval(node)

    for cell in json.loads(notebook.read_bytes())["cells"]:
        if "preview" in cell["metadata"].get("tags", ()):  # a picture for a code host
            continue
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield source
            continue
        for line in ast.parse(source).body:
            match line:
                case ast.Assign([ast.Name(name)], given):
                    with suppress(ValueError):
                        known[name] = value(given)
                case ast.Expr(ast.Call(ast.Attribute(ast.Name("tutor"), name), plain, named)):
                    with suppress(ValueError):
                        settings = {str(each.arg): value(each.value) for each in named}
                        yield Call(name, list(map(value, plain)), settings)


def title_of(notebook: Path) -> str:
    lines = (
        line for part in parts_of(notebook) if isinstance(part, str) for line in part.split("\n")
    )
    return next((line[2:].strip() for line in lines if line.startswith("# ")), notebook.stem)
