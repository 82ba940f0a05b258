"""What the three screens share: their styles, small buttons and paths."""

from pathlib import Path

from tutor.drawing.html import escape

STYLES = ("classroom/reports/report.css", "ui/classroom/classroom.css")
# A larger message never reaches the kernel, and nothing says so.
UPLOAD_LIMIT = "Upload at most 8 MB at a time."


def small_button(
    text: str,
    click: str,
    label: str = "",
    *,
    current: bool = False,
    enabled: bool = True,
    once: bool = True,
) -> str:
    state = f' aria-label="{escape(label)}"' if label else ""
    state += ' aria-current="true"' * current + ' aria-disabled="true"' * (not enabled)
    classes = "ct-small-button" + " ct-once" * once
    return (
        f'<button type="button" class="{classes}" data-click="{escape(click)}"'
        f"{state}>{escape(text)}</button>"
    )


def short_path(path: Path) -> str:
    """From the notebook's folder, if it is inside it."""
    inside = path.resolve().is_relative_to(Path.cwd())
    return path.resolve().relative_to(Path.cwd()).as_posix() if inside else str(path)
