"""What the three screens share: their styles, small buttons, uploads and downloads."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets

from tutor.drawing.html import escape
from tutor.ui.fields import add_styles
from tutor.ui.screen import Screen

Files = list[tuple[str, bytes]]
# A larger message never reaches the kernel, and nothing says so.
UPLOAD_LIMIT = "Upload at most 8 MB at a time."


class Downloader(anywidget.AnyWidget):
    """Shows nothing, but must be on the screen to work."""

    _esm = (Path(__file__).parent / "download.js").read_text(encoding="utf-8")

    def save(self, name: str, data: bytes | str) -> None:
        content = data.encode("utf-8", "replace") if isinstance(data, str) else data
        self.send({"name": name}, [content])


def style(screen: Screen, *more: str) -> None:
    add_styles(screen, *more, "classroom/classroom.css")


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


def upload(screen: Screen, label: str, handler: Callable[[Files], object], **traits: Any) -> Any:
    widget = ipywidgets.FileUpload(
        description=label, tooltip=label, _dom_classes=["ct-upload"], **traits
    )

    def received() -> None:
        if files := [(each["name"], bytes(each["content"])) for each in widget.value]:
            widget.value = ()  # so that the same file can be sent again
            handler(files)

    return screen.watch(widget, received)


def short_path(path: Path) -> str:
    """From the notebook's folder, if it is inside it."""
    inside = path.resolve().is_relative_to(Path.cwd())
    return path.resolve().relative_to(Path.cwd()).as_posix() if inside else str(path)
