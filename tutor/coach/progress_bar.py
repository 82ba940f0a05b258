"""The progress bar for long work, in a notebook or a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.engine.numbers import switch

Progress = Callable[[int, int], object]
"""Called with the steps done and the steps in all."""
PATIENCE = 0.3
"""Seconds of work before a bar appears."""


@contextmanager
def progress_bar(title: str, unit: str, *, shown: bool = True) -> Iterator[Progress]:
    """A bar that appears once the work has taken a moment, and goes when it is done."""
    if not switch("progress", shown):
        yield lambda done, total: None
        return
    from tqdm.auto import tqdm  # It loads the widgets when it is in a notebook.

    layout = "{l_bar}{bar}| {n_fmt} of {total_fmt} " + unit + ", {remaining} to go"
    started, bar, stream = time.monotonic(), None, sys.stderr  # The work may redirect it.

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif time.monotonic() - started >= PATIENCE:
            bar = tqdm(
                desc=title, initial=done, total=total, bar_format=layout, leave=False, file=stream
            )

    try:
        yield report
    finally:
        if bar is not None:
            bar.total = bar.n  # In a notebook, an unfinished bar would stay behind in red.
            bar.close()
