"""Each player's score, or chance of winning, over the moves of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from tutor.drawing.charts import COLOURS, DASHES, INK, chart

Points = Sequence[tuple[int, float]]  # after how many moves, and the value then

_WIDTH, _PLOT_HEIGHT, _TICKS_HEIGHT, _LEGEND_ROW = 3.6, 1.15, 0.25, 0.2  # inches
_LEFT, _RIGHT = 0.13, 0.03  # shares of the width
_NAMES_IN_A_ROW, _LONGEST_NAME = 4, 6
_STRIPS = 48
_MARK_WIDTH = 0.05  # as a share of the axes


@dataclass(frozen=True)
class Plot:
    """A drawn chart. The current move is laid over it, so that a step redraws nothing."""

    svg: str
    moves: int
    top: float  # the share of the height above the axes
    bottom: float

    def html(self, current: int) -> str:
        """A click on the axes reports "move:<number>"."""
        strips = "".join(
            f'<span data-click="move:{round(strip * self.moves / (_STRIPS - 1))}"></span>'
            for strip in range(_STRIPS)
        )
        inset = f"{self.top:.1%} {_RIGHT:.1%} {self.bottom:.1%} {_LEFT:.1%}"
        return (
            f'<div class="replay-plot">{self.svg}<div class="replay-axes" aria-hidden="true" '
            f'style="inset:{inset}">{strips}<i style="left:{current / self.moves:.1%}"></i>'
            "</div></div>"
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
    legend_rows = -(-sum(bool(points) for _, points in lines) // _NAMES_IN_A_ROW)
    above = _LEGEND_ROW * (legend_rows + 1)
    height = above + _PLOT_HEIGHT + _TICKS_HEIGHT
    top, bottom = above / height, _TICKS_HEIGHT / height

    def draw(axes: Axes) -> None:
        axes.set_position((_LEFT, bottom, 1 - _LEFT - _RIGHT, 1 - top - bottom))
        drawn, names = [], []
        for seat, (name, points) in enumerate(lines):
            if points:
                drawn += axes.plot(
                    *zip(*points, strict=True),
                    color=COLOURS[seat],
                    linestyle=DASHES[seat],
                    drawstyle="default" if chances else "steps-post",
                    marker="o" if len(points) == 1 else "",
                    clip_on=False,
                )
                names.append(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")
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
                ncols=_NAMES_IN_A_ROW,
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
