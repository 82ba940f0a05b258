"""The Chart page: scores, the coach's estimates and the turning points, as one seat may see them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.coach.judgement import Assessment
from tutor.coach.review import SUMMARY_KEY
from tutor.drawing.html import grid
from tutor.drawing.replay.notes import link, marked
from tutor.engine import catalogue
from tutor.engine.words import signed
from tutor.records.cursor import MISTAKES, Cursor
from tutor.records.tree import Place
from tutor.ui.screen import Screen

if TYPE_CHECKING:
    from tutor.drawing.charts.course_of_game import Plot

Lines = list[tuple[str, list[tuple[int, float]]]]

_MOST_TURNING_POINTS = 5
_CHANCES = (
    "Each line is what the coach made of that player's chances, from their seat and if they play "
    "well from there on. So the lines need not add up to 100%."
)


class Course:
    """Charts are slow to draw, so each is drawn once, in the background."""

    def __init__(self, screen: Screen, cursor: Cursor, refresh: Callable[[], None]) -> None:
        self._screen, self._cursor, self._refresh = screen, cursor, refresh
        self._subject: object = None
        self._plots: dict[str, Plot] = {}
        self._drop_drawing: Callable[[], None] = lambda: None

    def html(self, assessment: Assessment | None, learner: int | None) -> str:
        cursor, main = self._cursor, self._cursor.tree.main
        turns = self._turning_points(assessment, learner)
        subject = (cursor.seat, len(main.entries), assessment is None, turns)
        if subject != self._subject:
            self._subject, self._plots = subject, {}
            self._drop_drawing()
            marks = [(main.moves_made(length), mark) for length, mark in turns]
            chances = self._chances(assessment) if assessment else None
            draw = partial(_draw, self._scores(), chances, main.moves_made(len(main.entries)), marks)
            self._drop_drawing = self._screen.background(draw, self._drawn)
        current = main.moves_made(cursor.place.in_main_line)
        charts = "".join(
            f"<b>{title}</b>{plot.html(current)}" for title, plot in self._plots.items()
        )
        return (
            (charts or "<p>Drawing the chart…</p>")
            + self._list(turns)
            + (self._summary(assessment) if assessment else "")
        )

    def _drawn(self, plots: dict[str, "Plot"]) -> None:
        self._plots = plots
        self._refresh()

    def _is_seen(self, seat: int) -> bool:
        return self._cursor.seat in (None, seat)

    def _turning_points(
        self, assessment: Assessment | None, learner: int | None
    ) -> list[tuple[int, str]]:
        """The costliest moves, as lengths of the main line with their marks."""
        cursor = self._cursor
        if assessment:
            seat = learner if cursor.seat is None else cursor.seat
            player = None if seat is None else cursor.record.setup.players[seat]
            costliest = assessment.costliest(player, _MOST_TURNING_POINTS)
            return sorted((each.index + 1, each.mark) for each in costliest)
        marks = enumerate((cursor.seen(entry).mark for entry in cursor.record.entries), 1)
        mistakes = [(length, mark) for length, mark in marks if mark in MISTAKES]
        mistakes.sort(key=lambda each: -MISTAKES.index(each[1]))
        return sorted(mistakes[:_MOST_TURNING_POINTS])

    def _scores(self) -> Lines:
        cursor, main = self._cursor, self._cursor.tree.main
        seen_scores = catalogue.part(cursor.record.setup.game, "replaying").seen_scores
        points: list[list[tuple[int, float]]] = [[] for _ in cursor.record.setup.players]
        moves = 0
        for line, moment in zip([None, *main.timeline.lines], main.timeline.moments, strict=True):
            moves += line is not None and line.move is not None
            for seat, score in enumerate(seen_scores(moment.state, cursor.seat)):
                if score is not None:
                    points[seat].append((moves, score))
        return list(zip(cursor.record.setup.players, points, strict=True))

    def _chances(self, assessment: Assessment) -> Lines:
        seen = [each for each in assessment.decisions if self._is_seen(each.seat)]
        return [
            (name, [(each.number + 1, each.outlook) for each in seen if each.seat == seat])
            for seat, name in enumerate(self._cursor.record.setup.players)
        ]

    def _list(self, turns: list[tuple[int, str]]) -> str:
        main = self._cursor.tree.main
        links = "".join(
            link(
                marked(
                    f"{main.moves_made(length)}. {self._cursor.text(main.entries[length - 1])}", mark
                ),
                f"go:{Place((), length)}",
            )
            for length, mark in turns
        )
        return links and f'<div class="rp-turns"><b>Turning points</b>{links}</div>'

    def _summary(self, assessment: Assessment) -> str:
        rows = [
            (each.player, each.mistakes, round(100 * each.loss), signed(round(100 * each.luck)))
            for seat, each in enumerate(assessment.players)
            if self._is_seen(seat)
        ]
        table = grid(("Player", "Mistakes", "Cost", "Luck"), rows)
        return f'{table}<p class="ct-small">{SUMMARY_KEY} {_CHANCES}</p>'


def _draw(
    scores: Lines, chances: Lines | None, moves: int, marks: list[tuple[int, str]]
) -> dict[str, "Plot"]:
    from tutor.drawing.charts.course_of_game import plot  # matplotlib is slow to load

    plots = {"Scores, move by move": plot(scores, moves, marks, _described("Scores", scores, 1))}
    if chances:
        description = _described("Percentage chance of winning", chances, 100)
        plots["The coach's chance of winning"] = plot(
            chances, moves, marks, description, chances=True
        )
    return plots


def _described(subject: str, lines: Lines, scale: int) -> str:
    courses = (
        f"{name} from {points[0][1] * scale:.0f} to {points[-1][1] * scale:.0f}"
        for name, points in lines
        if points
    )
    return f"{subject} over the game: {', '.join(courses)}"
