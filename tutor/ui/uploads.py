"""An upload button whose files are weighed in the browser, by uploads.js, before they are sent."""

import os
from collections.abc import Callable
from typing import Any

import ipywidgets

from tutor.engine.errors import TutorError, quoted

STOCK_MEGABYTES = 10  # Any other Jupyter server hangs up on a message of more than 10 MiB.


def most_megabytes() -> int:
    """The tutor's own server takes more, and tells its kernels so."""
    told = os.environ.get("CARD_TUTOR_UPLOAD_MB", "")
    return int(told) if told.isdecimal() else STOCK_MEGABYTES


def upload_button(label: str, refuse: Callable[[TutorError], object], **traits: Any) -> Any:
    widget = ipywidgets.FileUpload(description=label, tooltip=label, **traits)
    most = most_megabytes()
    widget.add_class(f"ct-upload-{most * 10**6}-{widget.model_id}")

    def receive(_widget: object, content: object, _buffers: object) -> None:
        match content:
            case {"too_large": [str(name)]}:
                refuse(TutorError(f"{quoted(name)} is too large: the most is {most} MB"))
            case {"too_large": _}:
                refuse(TutorError(f"these files are over {most} MB together: add a few at a time"))

    widget.on_msg(receive)
    return widget
