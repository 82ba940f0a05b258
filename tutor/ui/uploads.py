"""An upload button whose files are weighed in the browser, by uploads.js, before they are sent."""

import os
from collections.abc import Callable
from typing import Any

import ipywidgets

from tutor.engine.errors import TutorError, quoted
from tutor.flows.flow import Files
from tutor.flows.frame import Action
from tutor.ui.timers import Guard

STOCK_MEGABYTES = 10  # Any other Jupyter server hangs up on a message of more than 10 MiB.


def most_megabytes() -> int:
    """The tutor's own server takes more, and tells its kernels so."""
    told = os.environ.get("CARD_TUTOR_UPLOAD_MB", "")
    return int(told) if told.isdecimal() else STOCK_MEGABYTES


def upload_button(action: Action, guard: Guard, take: Callable[[Files], object]) -> Any:
    label, most, several = action.label, most_megabytes(), action.kind == "uploads"
    widget = ipywidgets.FileUpload(
        description=label, tooltip=label, accept=action.value, multiple=several
    )
    widget.add_class(f"ct-upload-{most * 10**6}-{widget.model_id}")

    def refuse(_widget: object, content: object, _buffers: object) -> None:
        match content:
            case {"too_large": [str(name)]}:
                raise TutorError(f"{quoted(name)} is too large: the most is {most} MB")
            case {"too_large": _}:
                raise TutorError(f"these files are over {most} MB together: add a few at a time")

    def receive(_change: object) -> None:
        if files := [(each["name"], bytes(each["content"])) for each in widget.value]:
            widget.value = ()  # so that the same file can be sent again
            take(files)

    widget.on_msg(guard(refuse))
    widget.observe(guard(receive), "value")
    return widget
