"""The base of every widget that the tutor shows."""

import asyncio
import base64
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import ipywidgets
from traitlets import TraitError

from tutor.drawing.html import ROOT_CLASSES, assets, escape, message, rule_text
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.words import sentence
from tutor.ui import kernel
from tutor.ui.surface import Surface

T = TypeVar("T")
Files = list[tuple[str, bytes]]  # names and contents

# Messages can arrive on several threads, and one screen calls into another: one lock serves all.
_ONE_AT_A_TIME = threading.RLock()
_WORKERS = ThreadPoolExecutor(4, "card-tutor", initializer=kernel.give_way)
_BY_CELL: dict[str, tuple[str, list["Screen"]]] = {}
_LOG = logging.getLogger("tutor")
_LOG.addHandler(logging.NullHandler())
_DISMISS = '<button type="button" class="ct-link" data-click="dismiss">Close</button>'


class Screen(ipywidgets.VBox):  # type: ignore[misc]
    """A widget whose handlers run one at a time, and show their errors as messages.

    Without an event loop, as in a test, timers and background work run at once.
    """

    _loop: asyncio.AbstractEventLoop | None = None

    def __init__(self) -> None:
        classes = [*ROOT_CLASSES.split(), "ct-app"]
        super().__init__(_dom_classes=classes)
        self.closed = False
        self._owned: list[Any] = []
        self._waiting: deque[Callable[[], object]] = deque()
        # Each layout or style is a widget of its own, so sharing them makes a screen open sooner.
        self.plain_layout = ipywidgets.Layout()
        self._button_style = ipywidgets.ButtonStyle()
        self.plain_layout.shared = self._button_style.shared = True
        self._answer: Callable[[], object] = lambda: None
        self.notice = self.surface(lambda _target: self._answer())
        self.children: tuple[Any, ...] = (self.notice,)
        if cell := kernel.running_cell():
            Screen._loop = kernel.running_loop()
            self._replace_earlier_runs(*cell)
        self._loop = Screen._loop or kernel.running_loop()

    def show(self, *widgets: Any) -> None:
        """Make these the screen's content. They are closed with it, even if since replaced."""
        self._owned = [each for each in self._owned if each.comm and each not in widgets]
        self._owned += widgets
        self.children = (self.notice, *widgets)

    def add_styles(self, *paths: str | Path) -> None:
        """Give the screen style sheets of its own. A relative path starts at the package."""
        self.notice.paint(style=f"<style>{assets(*paths)}</style>")

    def say(self, text: str, *rule_ids: str, title: str = "", tone: str = "") -> None:
        """Put a message above the content; with no text, take it away."""
        self.say_html(text and message(title, text, rule_ids, tone=tone))

    def say_html(self, html: str) -> None:
        """`html` is a ct-message."""
        self.notice.paint(notice=html and html.removesuffix("</div>") + _DISMISS + "</div>")

    def ask(self, text: str, label: str, handler: Callable[[], object]) -> None:
        """A message with one thing to click."""
        self._answer = handler
        link = f'<button type="button" class="ct-link" data-click="answer">{escape(label)}</button>'
        self.say_html(f'<div class="ct-message"><div>{escape(text)} {link}</div></div>')

    def offer_download(self, name: str, data: bytes | str, text: str = "") -> None:
        """Show a link to a file. Call it on request only: the file goes to the browser at once."""
        link = download_link(name, data)
        self.say_html(f'<div class="ct-message good"><div>{escape(text)} {link}</div></div>')

    def guard(self, handler: Callable[..., object]) -> Callable[..., None]:
        """The handler, made safe to call from a widget."""

        def guarded(*arguments: object) -> None:
            with _ONE_AT_A_TIME:
                if self.closed:
                    return
                try:
                    handler(*arguments)
                except Exception as error:
                    self.show_error(error)

        return guarded

    def show_error(self, error: Exception) -> None:
        if isinstance(error, IllegalMove):
            self.say(sentence(error.reason), error.rule, tone="warn")
        elif isinstance(error, TutorError):
            self.say(sentence(str(error)), tone="warn")
        else:
            _LOG.error("A handler failed", exc_info=error)
            text = f"You can carry on. ({type(error).__name__}: {error})"
            self.say(text, title="Something went wrong inside the tutor.", tone="warn")

    def button(self, label: str, handler: Callable[[], object], *classes: str) -> Any:
        """Classes: ct-primary, ct-next (takes a lost focus), ct-once (ignores a double click)."""
        button = ipywidgets.Button(
            description=label,
            layout=self.plain_layout,
            style=self._button_style,
            _dom_classes=classes,
        )
        button.on_click(self.guard(lambda _button: handler()))
        self._owned.append(button)
        return button

    def watch(self, widget: Any, handler: Callable[[], object]) -> Any:
        """Call the handler whenever the widget's value changes. Returns the widget."""
        widget.observe(self.guard(lambda _change: handler()), "value")
        widget.set_state = partial(_take_change, widget)
        self._owned.append(widget)
        return widget

    def upload(self, label: str, handler: Callable[[Files], object], **traits: Any) -> Any:
        """An upload button. State a limit beside it: above 10 MB, nothing arrives or complains."""
        widget = ipywidgets.FileUpload(description=label, tooltip=label, **traits)

        def received() -> None:
            if files := [(each["name"], bytes(each["content"])) for each in widget.value]:
                widget.value = ()  # so that the same file can be sent again
                handler(files)

        return self.watch(widget, received)

    def row(self, *widgets: Any) -> Any:
        """Widgets side by side. One with the class ct-push starts a group on the right."""
        return ipywidgets.HBox(widgets, layout=self.plain_layout, _dom_classes=["ct-row"])

    def surface(
        self, on_click: Callable[[str], object] | None = None, keys: tuple[str, ...] = ()
    ) -> Surface:
        """A surface for HTML. Its rule tags open the rule above the content."""

        def clicked(target: str) -> None:
            if target == "dismiss":
                self.say("")
            elif target.startswith("rule:"):
                self.say_html(f'<div class="ct-message">{rule_text(target[5:])}</div>')
            elif on_click:
                on_click(target)

        surface = Surface(self.guard(clicked), keys, layout=self.plain_layout)
        self._owned.append(surface)
        return surface

    def later(self, seconds: float, handler: Callable[[], object]) -> Callable[[], None]:
        """Call the handler after a while. Returns a function that calls it off."""
        cancelled = threading.Event()
        due = self.guard(lambda: cancelled.is_set() or handler())
        if self._loop and self._loop.is_running():
            self._loop.call_soon_threadsafe(self._loop.call_later, seconds, due)
        else:
            self._run_in_turn(due)
        return cancelled.set

    def background(self, work: Callable[[], T], done: Callable[[T], object]) -> Callable[[], None]:
        """Do slow work off the event loop. Returns a function that drops the result."""
        if not (self._loop and self._loop.is_running()):
            return self.later(0, lambda: done(work()))
        cancelled, loop = threading.Event(), self._loop

        def deliver(finished: "Future[T]") -> None:
            if not cancelled.is_set():
                done(finished.result())

        def cancel() -> None:
            cancelled.set()
            future.cancel()

        future = _WORKERS.submit(work)
        future.add_done_callback(partial(loop.call_soon_threadsafe, self.guard(deliver)))
        return cancel

    def still(self) -> str:
        """HTML for a viewer that cannot run widgets."""
        return "<p>Run this notebook in JupyterLab to use this part.</p>"

    def close(self) -> None:
        with _ONE_AT_A_TIME:
            if getattr(self, "closed", True):
                return
            self.closed = True
            for widget in (*self._owned, *self.children, self.plain_layout, self._button_style):
                discard(widget)
            self.layout.close()
            super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options) or {}
        return bundle | {"text/plain": repr(self), "text/html": self.still()}

    def __repr__(self) -> str:
        return f"<card-tutor {type(self).__name__}>"

    def _run_in_turn(self, call: Callable[[], object]) -> None:
        """Run now, but after any timer that is running, so that timers do not recurse."""
        self._waiting.append(call)
        if len(self._waiting) == 1:
            while self._waiting:
                self._waiting[0]()
                self._waiting.popleft()

    def _replace_earlier_runs(self, cell: str, run: str) -> None:
        """Running a cell again hides its widgets, but they would go on playing and saving."""
        earlier_run, screens = _BY_CELL.get(cell, (run, []))
        if earlier_run != run:
            for screen in screens:
                screen.close()
            screens = []
        _BY_CELL[cell] = (run, [*screens, self])


def _take_change(widget: Any, state: dict[str, object]) -> None:
    """A choice from a list that has changed since is put back, where it would raise."""
    try:
        type(widget).set_state(widget, state)
    except TraitError:
        widget.send_state()


def discard(widget: Any) -> None:
    """Close a widget and all that is inside it, apart from what its screen shares."""
    for each in _parts(widget):
        each.close()


def _parts(widget: Any) -> Iterator[Any]:
    if not isinstance(widget, Screen):
        for child in getattr(widget, "children", ()):
            yield from _parts(child)
        for name in ("layout", "style"):
            part = getattr(widget, name, None)
            if isinstance(part, ipywidgets.Widget) and not getattr(part, "shared", False):
                yield part
    yield widget


def set_class(widget: Any, name: str, *, on: bool) -> None:
    """Classes to use: ct-gone takes a widget out, ct-unseen hides it and keeps its place."""
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def download_link(name: str, data: bytes | str) -> str:
    content = base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
    return (
        f'<a download="{escape(name)}" href="data:application/octet-stream;base64,{content}">'
        f"Download {escape(name)}</a>"
    )
