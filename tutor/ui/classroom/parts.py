"""What the three screens share: their styles and paths."""

from pathlib import Path

from tutor.drawing.classroom import assignment, report

STYLES = (assignment.STYLE, report.STYLE, "ui/classroom/classroom.css")


def short_path(path: Path) -> str:
    """From the notebook's folder, if it is inside it."""
    inside = path.resolve().is_relative_to(Path.cwd())
    return path.resolve().relative_to(Path.cwd()).as_posix() if inside else str(path)
