"""Links JavaScript modules into one script, as a widget or a page of one file needs."""

import re
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)


@cache
def script(entry: str) -> str:
    """A module of the package, after all that it imports. Each keeps a scope of its own."""
    names: dict[Path, str] = {}
    linked: list[str] = []

    def with_imports(path: Path) -> str:
        text = path.read_text(encoding="utf-8")
        return _IMPORT.sub(lambda it: f"const {it[1]} = {name_of(path.parent / it[2])};", text)

    def name_of(path: Path) -> str:
        if (path := path.resolve()) not in names:
            text = with_imports(path)
            exports, body = ", ".join(n for _, n in _EXPORT.findall(text)), _EXPORT.sub(r"\1", text)
            names[path] = f"module{len(names)}"
            linked.append(f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();")
        return names[path]

    last = with_imports(Path(__file__).parents[1] / entry)
    return "\n".join([*linked, last])
