"""Keeps what a tournament's players print or display to what a notebook's page can show."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from typing import Any, TextIO, cast

MOST_LINES, MOST_CHARACTERS = 1000, 100_000
LINES_OF_A_DISPLAY = 10
LEFT_OUT = "\nThe players have printed more than a page can show, so the rest is left out.\n"


@contextmanager
def limited_printing() -> Iterator[None]:
    """A script has no page to freeze, and keeps all that it prints."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        yield
        return
    page, displays = _Printout(), shell.display_pub
    publish, clear = displays.publish, displays.clear_output
    out, errors = (cast(TextIO, _Limited(stream, page)) for stream in (sys.stdout, sys.stderr))
    displays.publish = partial(page.send, LINES_OF_A_DISPLAY, publish)
    displays.clear_output = partial(page.send, 1, clear)
    try:
        with redirect_stdout(out), redirect_stderr(errors):
            yield
    finally:
        displays.publish, displays.clear_output = publish, clear
        page.is_limited = False  # A logger that was set up meanwhile keeps its stream.


class _Printout:
    def __init__(self) -> None:
        self.is_limited = True
        self._stream = sys.stdout
        self._lines = self._characters = 0
        self._is_full = False

    def takes(self, lines: int, characters: int) -> bool:
        if self.is_limited and not self._is_full:
            self._characters += characters
            self._is_full = self._lines >= MOST_LINES or self._characters > MOST_CHARACTERS
            self._lines += lines
            if self._is_full:
                print(LEFT_OUT, end="", file=self._stream, flush=True)
        return not (self.is_limited and self._is_full)

    def send(self, lines: int, how: Callable[..., None], /, *what: Any, **keywords: Any) -> None:
        if self.takes(lines, 0):
            how(*what, **keywords)


class _Limited:
    def __init__(self, stream: TextIO, page: _Printout) -> None:
        self._stream, self._page = stream, page

    def write(self, text: str) -> int:
        if self._page.takes(text.count("\n"), len(text)):
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if self._page.takes(0, 0):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
