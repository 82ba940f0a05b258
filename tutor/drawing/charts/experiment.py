"""An experiment's averages, each with its interval."""

import textwrap
from collections.abc import Mapping

from matplotlib.axes import Axes

from tutor.drawing.charts import COLOURS, DASHES, INK, chart
from tutor.drawing.markup import Markup

_MARKERS = "osD^v"


def experiment_chart(
    results: Mapping[str, Mapping[str, tuple[float, float]]],
    cases: str,
    unit: str,
    *,
    joined: bool,
    intervals: bool,
) -> Markup:
    """`results[line][case]` is a mean and half its interval. Every line has the same cases."""
    labels = list(next(iter(results.values())))

    def draw(axes: Axes) -> None:
        axes.axhline(0, color=INK, linewidth=0.7, alpha=0.6)
        for number, (line, measures) in enumerate(results.items()):
            means, margins = zip(*measures.values(), strict=True)
            nudge = (0.04 if joined else 0.12) * (number - (len(results) - 1) / 2)
            axes.errorbar(
                [place + nudge for place in range(len(labels))],
                means,
                margins if intervals else None,
                label=line,
                color=COLOURS[number],
                marker=_MARKERS[number],
                linestyle=DASHES[number] if joined else "none",
                capsize=3,
            )
        axes.set_xticks(range(len(labels)), [textwrap.fill(label, 18) for label in labels])
        axes.set(xlabel=cases, ylabel=textwrap.fill(unit, 32), xlim=(-0.5, len(labels) - 0.5))
        if len(results) > 1:
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=len(results))

    return chart(draw, f"A chart of {unit}, by {cases}. The table below has its numbers.")
