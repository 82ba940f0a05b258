"""A class's scores on one deal: a dot for each learner, and a line for each computer level."""

from collections import Counter
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes

from tutor.drawing.charts import COLOURS, INK, chart
from tutor.drawing.markup import Markup
from tutor.engine.ruleset import Best
from tutor.engine.words import signed


def score_chart(scores: Sequence[int], levels: Mapping[str, int], best: Best) -> Markup:
    def draw(axes: Axes) -> None:
        piles = Counter(scores)
        tallest = max([*piles.values(), 5])
        dots = [(score, height) for score, many in piles.items() for height in range(1, many + 1)]
        across, up = zip(*dots, strict=True)
        axes.scatter(across, up, s=min(130, 1500 / tallest), color=COLOURS[0], zorder=3)
        for row, (level, score) in enumerate(levels.items()):
            top = tallest * (1.15 + 0.17 * row)
            axes.vlines(score, 0, top, color=INK, linestyle=":", linewidth=1)
            label = f"{level} {signed(score)}"
            axes.annotate(label, (score, top), (4, -4), textcoords="offset points", fontsize=12)
        axes.set_ylim(0, tallest * 1.8)
        axes.margins(x=0.14)
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
        axes.locator_params(axis="x", integer=True)
        axes.tick_params(labelsize=13)
        axes.set_xlabel(f"Score ({best.value} is better). Each dot is one learner.", fontsize=13)

    description = f"{len(scores)} scores, from {min(scores)} to {max(scores)}"
    return chart(draw, description, (11, 3.2))
