"""The two things that only the browser can do: print a page, and fill the screen."""

import anywidget
import traitlets

from tutor.drawing.html import assets

_SCRIPT, _STYLES = assets("ui/browser.js"), assets("ui/browser.css")


class Paper(anywidget.AnyWidget):
    """A preview of a whole HTML page, with Print and Download."""

    _esm = _SCRIPT
    _css = _STYLES
    page = traitlets.Dict().tag(sync=True)  # "html" and the file's "name"


class FullScreenButton(anywidget.AnyWidget):
    """It also scales its screen's stage to fit, through `--ct-zoom`."""

    _esm = _SCRIPT
    _css = _STYLES
