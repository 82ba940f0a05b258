"""The two things that only the browser can do: print a page, and fill the screen."""

import anywidget
import traitlets

from tutor.drawing.html import assets

_SCRIPT = assets("ui/browser.js")
_PAPER = """
.ct-print-bar { align-items: center; display: flex; gap: 14px; margin-bottom: 6px; }
.ct-printed { background: #fff; border: 1px solid var(--ct-line); height: 440px; width: 100%; }
"""
_FULL_SCREEN = """
.ct-app.ct-app:fullscreen { background: var(--ct-paper); overflow: auto; }
.ct-app:fullscreen { justify-content: safe center; }
.ct-app:fullscreen:not(.ct-projector, :has(.ct-projector)) { padding: 0 16px; }
.ct-app:fullscreen:not(.ct-projector, :has(.ct-projector)) > * { flex: none; zoom: var(--ct-zoom, 1); }
.ct-app:fullscreen .ct-chart svg { max-height: 440px; width: 100%; }
"""


class Paper(anywidget.AnyWidget):
    """A preview of a whole HTML page, with Print and Download."""

    _esm = _SCRIPT
    _css = _PAPER
    page = traitlets.Dict().tag(sync=True)  # "html" and the file's "name"


class FullScreenButton(anywidget.AnyWidget):
    """It also scales its screen's stage to fit, through `--ct-zoom`."""

    _esm = _SCRIPT
    _css = _FULL_SCREEN
