"""Keeps what a tournament's players print to an amount that a notebook's page can show."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

MOST_LINES, MOST_CHARACTERS = 1000, 100_000
LEFT_OUT = "\nThe players have printed more than a page can show, so the rest is left out.\n"


@contextmanager
def limited_printing() -> Iterator[None]:
    out, errors = (cast(TextIO, _Limited(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(errors):
        yield


class _Limited:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._lines = self._characters = 0
        self._is_full = False

    def write(self, text: str) -> int:
        if not self._is_full:
            room = MOST_CHARACTERS - self._characters
            self._is_full = self._lines >= MOST_LINES or len(text) > room
            self._lines += text.count("\n")
            self._characters += len(text)
            self._stream.write(LEFT_OUT if self._is_full else text)
            if self._is_full:
                self._stream.flush()
        return len(text)

    def flush(self) -> None:
        if not self._is_full:
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
