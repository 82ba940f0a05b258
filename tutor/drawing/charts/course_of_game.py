"""Each player's score, or chance of winning, over the moves of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tutor.drawing.charts import COLOURS, DASHES, INK, chart
from tutor.drawing.markup import Markup, html, join

Points = Sequence[tuple[int, float]]  # after how many moves, and the value then

_WIDTH, _PLOT_HEIGHT, _TICKS_HEIGHT, _LEGEND_ROW = 3.6, 1.15, 0.25, 0.2  # inches
_LEFT, _RIGHT = 0.13, 0.03  # shares of the width
_LEGEND_LETTERS, _KEY_LETTERS = 44, 5  # room across the legend, and what a line's sample takes
_STRIPS = 48
_MARK_WIDTH = 0.05  # as a share of the axes


@dataclass(frozen=True)
class Plot:
    """A drawn chart. The current move is laid over it, so that a step redraws nothing."""

    svg: Markup
    moves: int
    top: float  # the share of the height above the axes
    bottom: float

    def at(self, current: int) -> Markup:
        """A click on the axes reports "move:<number>"."""
        strips = join(
            html('<span data-click="move:{}"></span>', round(strip * self.moves / (_STRIPS - 1)))
            for strip in range(_STRIPS)
        )
        inset = f"{self.top:.1%} {_RIGHT:.1%} {self.bottom:.1%} {_LEFT:.1%}"
        return html(
            '<div class="replay-plot">{}<div class="replay-axes" aria-hidden="true" '
            'style="inset:{}">{}<i style="left:{:.1%}"></i></div></div>',
            self.svg,
            inset,
            strips,
            current / self.moves,
        )


def plot(
    lines: Sequence[tuple[str, Points]],
    moves: int,
    turning_points: Sequence[tuple[int, str]],
    description: str,
    *,
    chances: bool = False,
) -> Plot:
    """`lines` has a name and points for each seat, and `turning_points` moves with their marks."""
    moves = max(moves, 1)
    names = [name for name, points in lines if points]
    columns = max(1, _LEGEND_LETTERS // (_KEY_LETTERS + max(map(len, names), default=0)))
    legend_rows = -(-len(names) // columns)
    above = _LEGEND_ROW * (legend_rows + 1)
    height = above + _PLOT_HEIGHT + _TICKS_HEIGHT
    top, bottom = above / height, _TICKS_HEIGHT / height

    def draw(axes: Axes) -> None:
        axes.set_position((_LEFT, bottom, 1 - _LEFT - _RIGHT, 1 - top - bottom))
        drawn = []
        for seat, (_, points) in enumerate(lines):
            if points:
                drawn += axes.plot(
                    *zip(*points, strict=True),
                    color=COLOURS[seat],
                    linestyle=DASHES[seat],
                    drawstyle="default" if chances else "steps-post",
                    marker="o" if len(points) == 1 else "",
                    clip_on=False,
                )
        _mark(axes, turning_points, moves)
        axes.set_xlim(0, moves)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=not chances))
        if chances:
            axes.set_ylim(0, 1)
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        if drawn:
            axes.figure.legend(
                drawn,
                names,
                loc="upper center",
                ncols=columns,
                borderaxespad=0,
                borderpad=0.1,
                columnspacing=0.8,
                handletextpad=0.3,
                handlelength=1.7,
                labelspacing=0.2,
            )

    return Plot(chart(draw, description, (_WIDTH, height)), moves, top, bottom)


def _mark(axes: Axes, turning_points: Sequence[tuple[int, str]], moves: int) -> None:
    """A line at each turning point, with its mark above it where there is room."""
    free_from = 0.0
    for move, mark in turning_points:
        axes.axvline(move, color=INK, alpha=0.35, linewidth=0.8)
        if move >= free_from:
            axes.text(move, 1, mark, transform=axes.get_xaxis_transform(), ha="center", va="bottom")
            free_from = move + _MARK_WIDTH * moves
