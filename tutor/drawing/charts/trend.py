"""A learner's accuracy in each game, beside the computer levels'."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tutor.drawing.charts import COLOURS, INK, chart
from tutor.drawing.markup import Markup


def trend_chart(accuracies: Sequence[int], levels: Mapping[str, int], first: int = 1) -> Markup:
    """In per cent. `first` is the number of the first game shown."""
    bottom = max(min(*accuracies, *levels.values()) - 8, 0)

    def draw(axes: Axes) -> None:
        games = range(first, first + len(accuracies))
        axes.plot(games, accuracies, "o-", color=COLOURS[0], linewidth=2.2, clip_on=False, zorder=3)
        beside = axes.get_yaxis_transform()
        for level, accuracy in levels.items():
            axes.axhline(accuracy, color=INK, alpha=0.4, linestyle="--", linewidth=1)
            axes.text(1.01, accuracy, level, transform=beside, va="center", fontsize=11)
        axes.set(ylim=(bottom, 103), xlim=(first - 0.5, max(games[-1], first + 4) + 0.5))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
        axes.set_xlabel("Game")

    return chart(
        draw, f"Accuracy, game by game. In the latest it was {accuracies[-1]}%.", (6.2, 2.2)
    )
