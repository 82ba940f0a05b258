"""An annotated game as HTML: for the viewer, and as a page that stands alone."""

from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    """A style sheet or script in this folder."""
    return (Path(__file__).parent / name).read_text(encoding="utf-8")
