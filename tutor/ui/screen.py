"""The base of every widget that the tutor shows."""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import ipywidgets

from tutor.coach.cancellation import give_way, run_until
from tutor.drawing import still
from tutor.drawing.html import (
    ROOT_CLASSES,
    download_link,
    link,
    message,
    notice,
    refusal,
    rule_text,
    style,
)
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.errors import TutorError
from tutor.flows.frame import Frame
from tutor.flows.screens import SCREENS
from tutor.storage.writing import as_bytes
from tutor.ui import kernel
from tutor.ui.surface import Surface
from tutor.ui.unwatched import keep_widgets_private_if_unwatched
from tutor.ui.uploads import most_megabytes, upload_button
from tutor.ui.widgets import class_names, discard, set_class, take_change

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")
Files = list[tuple[str, bytes]]  # names and contents

# Messages can arrive on several threads, and one screen calls into another: one lock serves all.
_ONE_AT_A_TIME = threading.RLock()
_WORKERS = ThreadPoolExecutor(4, "card-tutor", initializer=give_way)
_BY_CELL: dict[str, tuple[str, list[Screen]]] = {}
_LOG = logging.getLogger("tutor")
_LOG.addHandler(logging.NullHandler())


class Screen(ipywidgets.VBox):
    """A widget whose handlers run one at a time, and show their errors as messages.

    Without an event loop, as in a test, timers and background work run at once.
    """

    closed = True  # until it is built, as ipywidgets also closes one whose building failed
    _loop: AbstractEventLoop | None = None
    screens = SCREENS | {"friends": "live.console.routes:friends"}  # a record

    def __init__(self, *classes: str) -> None:
        """Classes: ct-notice-below puts messages under the content, so that they move nothing."""
        keep_widgets_private_if_unwatched()
        self._shared: dict[type, Any] = {}
        self.plain_layout = self.shared(ipywidgets.Layout)
        super().__init__(
            layout=self.plain_layout, _dom_classes=[*ROOT_CLASSES.split(), "ct-app", *classes]
        )
        self.closed = False
        self.guest: Screen | None = None
        self._content: Sequence[Any] = ()
        self._owned: list[Any] = []
        self._closers: list[Callable[[], object]] = []
        self._filling = False
        self.said: Markup | None = None
        self._styles: dict[str, None] = {}
        self._classes: list[str] = []
        self._wanted: set[threading.Event] = set()
        self._waiting: deque[Callable[[], object]] = deque()
        self._answer: Callable[[], object] = lambda: None
        self.notice = self.surface(lambda _target: self._answer())
        self.children = (self.notice,)
        if cell := kernel.running_cell():
            Screen._loop = kernel.running_loop()
            self._replace_earlier_runs(*cell)
        self._loop = Screen._loop or kernel.running_loop()

    def show(self, *widgets: Any) -> None:
        """Make these the screen's content, and close any guest."""
        self._content = widgets
        self._arrange(widgets, None)

    def host(self, guest: Screen, above: Sequence[Any] = (), below: Sequence[Any] = ()) -> None:
        """Show another screen in place of the content, and close any earlier guest."""
        self._arrange((*above, guest, *below), guest)

    def close_guest(self) -> None:
        """Bring the content back."""
        self.show(*self._content)

    def own(self, *widgets: Any) -> None:
        """Have these closed with the screen. Whatever it has made or shown is, in any case."""
        self._owned = [each for each in self._owned if each.comm and each not in widgets]
        self._owned += widgets

    def on_close(self, handler: Callable[[], object]) -> None:
        self._closers.append(handler)

    def shared(self, kind: type) -> Any:
        """The screen's one layout or style of a kind. Each is a widget, and takes time to make."""
        if kind not in self._shared:
            self._shared[kind] = kind()
            self._shared[kind].shared = True
        return self._shared[kind]

    def add_styles(self, *paths: str | Path) -> None:
        """Give the screen style sheets of its own. A relative path starts at the package."""
        self.notice.paint(style=style(*paths))

    def dress(self, frame: Frame) -> None:
        """Take on a frame's classes, and the style sheets of all that is in it."""
        parts = list(frame.walk())
        if not self._styles.keys() >= (styles := {p: None for x in parts for p in x.styles}).keys():
            self._styles |= styles
            self.add_styles(*self._styles)
        below = any("notice-below" in part.classes.split() for part in parts)
        classes = class_names(frame.classes + " notice-below" * below)
        for name in {*self._classes, *classes}:
            set_class(self, name, on=name in classes)
        self._classes = classes

    def start_afresh(self) -> None:
        """Drop the message, and all timers and work, as they were for a flow that has gone."""
        self.say("")
        for cancelled in self._wanted:
            cancelled.set()
        self._wanted.clear()

    def after_handler(self) -> None:
        return

    @property
    def runs_by_itself(self) -> bool:
        return kernel.runs_by_itself()

    @property
    def most_megabytes(self) -> int:
        return most_megabytes()

    def address(self, notebook: str) -> str | None:
        ways = (up + notebook for up in ("", "../", "../../", "notebooks/"))
        return next((way for way in ways if Path(way).is_file()), None)

    def every(self, seconds: float, handler: Callable[[], object]) -> None:
        def due() -> None:
            assert self._loop
            self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self.guard(again))

        def again() -> None:
            due()
            handler()

        due()

    def say(self, text: str, *rule_ids: str, title: str = "", tone: str = "") -> None:
        """Put a message above the content; with no text, take it away."""
        self.say_html(message(title, text, rule_ids, tone=tone) if text else NOTHING)

    def say_html(self, content: Markup) -> None:
        """`content` is a ct-message."""
        self.said = notice(content)
        self.notice.paint(notice=self.said)

    def tell_of(self, troubles: Sequence[str]) -> None:
        if troubles:
            self.say(" ".join(troubles), tone="warn")

    def show_rule(self, rule_id: str) -> None:
        self.say_html(message("", rule_text(rule_id)))

    def ask(self, text: str, label: str, handler: Callable[[], object]) -> None:
        """A message with one thing to click."""
        self._answer = handler
        self.say(join([text, link(label, "answer")], " "))

    def download(self, name: str, data: bytes | str, text: str = "") -> None:
        """Have the browser save a file now. With `text`, say so, and give a link to it as well."""
        self.notice.send({"download": name}, [as_bytes(data)])
        if text:
            self.offer_download(name, data, text)

    def offer_download(self, name: str, data: bytes | str, text: str) -> None:
        """Show a link to a file. Call it on request only: the file goes to the browser at once."""
        self.say(join([text, download_link(name, as_bytes(data))], " "), tone="good")

    def guard(self, handler: Callable[..., object]) -> Callable[..., None]:
        """The handler, made safe to call from a widget."""

        def guarded(*arguments: object) -> None:
            with _ONE_AT_A_TIME:
                if self.closed:
                    return
                try:
                    handler(*arguments)
                    if not self.closed:
                        self.after_handler()
                except Exception as error:
                    self.show_error(error)

        return guarded

    def show_error(self, error: Exception, title: str = "") -> None:
        if isinstance(error, TutorError):
            self.say_html(refusal(error, title))
        else:
            _LOG.error("A handler failed", exc_info=error)
            text = f"You can carry on. ({type(error).__name__}: {error})"
            self.say(text, title="Something went wrong inside the tutor.", tone="warn")

    def button(self, label: str, handler: Callable[[], object], *classes: str) -> Any:
        """Classes: ct-primary, ct-next (takes a lost focus), ct-once (ignores a double click)."""
        button = ipywidgets.Button(
            description=label,
            layout=self.plain_layout,
            style=self.shared(ipywidgets.ButtonStyle),
            _dom_classes=classes,
        )
        button.on_click(self.guard(lambda _button: handler()))
        self._owned.append(button)
        return button

    def watch(self, widget: Any, handler: Callable[[], object]) -> Any:
        """Call the handler when the widget's value changes, except by `filling`. Returns it."""
        widget.observe(self.guard(lambda _change: self._filling or handler()), "value")
        widget.set_state = partial(take_change, widget)
        self._owned.append(widget)
        return widget

    @contextmanager
    def filling(self) -> Iterator[None]:
        """Set watched widgets in here to show a state, without their handlers hearing of it."""
        before, self._filling = self._filling, True
        try:
            yield
        finally:
            self._filling = before

    def upload(self, label: str, handler: Callable[[Files], object], **traits: Any) -> Any:
        """An upload button, which refuses more at once than `uploads.most_megabytes()`."""
        widget = upload_button(label, self.guard(self.show_error), **traits)

        def received() -> None:
            if files := [(each["name"], bytes(each["content"])) for each in widget.value]:
                widget.value = ()  # so that the same file can be sent again
                handler(files)

        return self.watch(widget, received)

    def row(self, *widgets: Any, classes: Sequence[str] = ()) -> Any:
        """Widgets side by side. One with the class ct-push starts a group on the right."""
        return ipywidgets.HBox(widgets, layout=self.plain_layout, _dom_classes=["ct-row", *classes])

    def surface(
        self, on_click: Callable[[str], object] | None = None, keys: tuple[str, ...] = ()
    ) -> Surface:
        """A surface for HTML. Its rule tags open the rule above the content."""

        def clicked(target: str) -> None:
            if target == "dismiss":
                self.say("")
            elif target.startswith("rule:"):
                self.show_rule(target.removeprefix("rule:"))
            elif on_click:
                on_click(target)

        surface = Surface(self.guard(clicked), keys, layout=self.plain_layout)
        self._owned.append(surface)
        return surface

    @property
    def keeps_time(self) -> bool:
        """Whether timers really wait, so that one may set itself again."""
        return bool(self._loop and self._loop.is_running())

    def later(self, seconds: float, handler: Callable[[], object]) -> Callable[[], None]:
        """Call the handler after a while. Returns a function that calls it off."""
        cancelled = threading.Event()
        self._wanted.add(cancelled)

        @self.guard
        def due() -> None:
            self._wanted.discard(cancelled)
            if not cancelled.is_set():
                handler()

        if self._loop and self._loop.is_running():
            self._loop.call_soon_threadsafe(self._loop.call_later, seconds, due)
        else:
            self._run_in_turn(due)
        return cancelled.set

    def background(self, work: Callable[[], T], done: Callable[[T], object]) -> Callable[[], None]:
        """Do slow work off the event loop. Returns a function that abandons it."""
        if not (self._loop and self._loop.is_running()):
            return self.later(0, lambda: done(work()))
        cancelled, loop = threading.Event(), self._loop

        self._wanted.add(cancelled)

        def deliver(finished: Future[T]) -> None:
            self._wanted.discard(cancelled)
            if not cancelled.is_set():
                done(finished.result())

        def cancel() -> None:
            cancelled.set()
            future.cancel()

        future = _WORKERS.submit(run_until, cancelled, work)
        future.add_done_callback(partial(loop.call_soon_threadsafe, self.guard(deliver)))
        return cancel

    def still(self) -> str:
        """What a saved or published notebook keeps: HTML from `drawing.still`, or nothing.

        Anybody may read it, so it has no answer, no hidden card and nothing about a learner.
        """
        return ""

    def close(self) -> None:
        with _ONE_AT_A_TIME:
            if self.closed:
                return
            for handler in self._closers:
                self.guard(handler)()
            self.closed = True
            for widget in (*self._owned, *self._shared.values()):
                discard(widget)
            super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options) or {}
        if picture := self.still():
            return bundle | {"text/plain": repr(self), "text/html": still.captioned(picture)}
        return bundle | {"text/plain": "Run this notebook in card-tutor to use this part."}

    def __repr__(self) -> str:
        return f"<card-tutor {type(self).__name__}>"

    def _arrange(self, widgets: Sequence[Any], guest: Screen | None) -> None:
        earlier, self.guest = self.guest, guest
        self.own(*widgets)
        self.children = (self.notice, *widgets)
        if earlier:
            earlier.close()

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
