"""A tournament's shares of wins, each with its interval."""

import textwrap
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from tutor.drawing.charts import COLOURS, INK, chart
from tutor.drawing.markup import Markup

_LABEL_WIDTH = 22  # characters on a line


def standings_chart(bars: Sequence[tuple[str, float, float, float]], even_share: float) -> Markup:
    """Each bar is a name, a share, and the low and high ends of its interval."""
    names, shares, lows, highs = zip(*bars, strict=True)
    places = range(len(bars))
    labels = [textwrap.fill(name, _LABEL_WIDTH) for name in names]
    lines = max(label.count("\n") + 1 for label in labels)

    def draw(axes: Axes) -> None:
        axes.barh(places, shares, height=0.6, color=COLOURS[0])
        axes.hlines(places, lows, highs, color=INK, label="95% interval")
        axes.axvline(even_share, color=COLOURS[1], linestyle="--", label="an even share")
        axes.set_yticks(places, labels)
        axes.set(xlim=(0, min(max(*highs, even_share) + 0.05, 1)), xlabel="share of games won")
        axes.set_ylim(len(bars) - 0.5, -0.5)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)

    description = "A bar chart of each player's share of wins. The table has its numbers."
    return chart(draw, description, size=(5.5, 1.1 + (0.15 + 0.15 * lines) * len(bars)))
