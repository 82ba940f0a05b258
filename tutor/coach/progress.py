"""The progress bar for long work, in a notebook or a terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int, int], object]
"""Called with the steps done and the steps in all. It may raise, to stop the work."""


@contextmanager
def progress_bar(title: str, unit: str, *, shown: bool = True) -> Iterator[Progress]:
    """A bar that appears once the work has taken a moment, and goes when it is done."""
    if not shown:
        yield lambda done, total: None
        return
    from tqdm.auto import tqdm  # It loads the widgets when it is in a notebook.

    layout = "{l_bar}{bar}| {n_fmt} of {total_fmt} " + unit + ", {remaining} to go"
    bar = tqdm(total=1, desc=title, bar_format=layout, delay=0.3, leave=False)

    def report(done: int, total: int) -> None:
        if bar.total != total:
            bar.reset(total)
        bar.update(done - bar.n)

    try:
        yield report
    finally:
        bar.n = bar.total  # In a notebook, an unfinished bar would stay behind in red.
        bar.close()
