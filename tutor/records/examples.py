"""The library of annotated games."""

from pathlib import Path

from tutor.engine import catalogue


def examples(game: str | None = None) -> list[Path]:
    """The paths of the annotated games, in the order to read them.

    `game` is "No Thanks!" or "Last One", or None for both.

    >>> first = tutor.load(tutor.examples("No Thanks!")[0])
    """
    games = catalogue.names() if game is None else [game]
    folders = (catalogue.folder(name) / "examples" for name in games)
    return [path for folder in folders for path in sorted(folder.glob("*.game"))]
