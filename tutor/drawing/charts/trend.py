"""What a learner gave away in each game, beside what the computer levels would have."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tutor.drawing.charts import COLOURS, INK, chart
from tutor.drawing.markup import Markup

_LABEL_HEIGHT = 0.085  # as a share of the axes


def trend_chart(losses: Sequence[float], levels: Mapping[str, float], first: int = 1) -> Markup:
    """`first` is the number of the first game shown."""
    top = 1.12 * max(*losses, *levels.values(), 0.05)

    def draw(axes: Axes) -> None:
        games = range(first, first + len(losses))
        axes.plot(games, losses, "o-", color=COLOURS[0], linewidth=2.2, clip_on=False, zorder=3)
        free_from = 0.0
        for level, loss in sorted(levels.items(), key=lambda each: each[1]):
            axes.axhline(loss, color=INK, alpha=0.4, linestyle="--", linewidth=1)
            height = max(loss / top, free_from)
            axes.text(1.01, height, level, transform=axes.transAxes, va="center", fontsize=11)
            free_from = height + _LABEL_HEIGHT
        axes.set(ylim=(-0.03 * top, top), xlim=(first - 0.5, max(games[-1], first + 4) + 0.5))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
        axes.set_xlabel("Game")

    worse = [level for level, loss in levels.items() if loss > losses[-1]]
    latest = f"less than {', '.join(worse)}" if worse else "no less than any computer level"
    return chart(draw, f"Chances given away, game by game. In the latest: {latest}.", (6.2, 2.7))
