"""The Chart page: scores, the coach's estimates and the turning points, as far as may be seen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tutor.coach.judgement import Assessment
from tutor.coach.review import SUMMARY_KEY
from tutor.drawing.html import grid, paragraph
from tutor.drawing.replay.notes import MEANINGS, link, marked
from tutor.engine.words import signed
from tutor.records.cursor import MISTAKES, Cursor
from tutor.records.replaying import replaying_of
from tutor.records.tree import Place
from tutor.ui.screen import Screen

if TYPE_CHECKING:
    from tutor.drawing.charts.course_of_game import Plot

Lines = list[tuple[str, list[tuple[int, float]]]]

_MOST_TURNING_POINTS = 5
_KEY = paragraph(" · ".join(f"{mark} {MEANINGS[mark]}" for mark in MISTAKES), "ct-small")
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
            moves = main.moves_made(len(main.entries))
            draw = partial(_draw, self._measures(), chances, moves, marks)
            self._drop_drawing = self._screen.background(draw, self._drawn)
        current = main.moves_made(cursor.place.in_main_line)
        charts = [f"<b>{title}</b>{plot.at(current)}" for title, plot in self._plots.items()]
        # The words follow the scores and the coach's chart, and the game's other charts come last.
        words = self._list(turns) + (self._summary(assessment) if assessment else "")
        charts.insert(2, words)
        return "".join(charts) if self._plots else f"<p>Drawing the chart…</p>{words}"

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

    def _measures(self) -> dict[str, Lines]:
        """The scores, and whatever else the game charts, after each number of moves."""
        setup, timeline = self._cursor.record.setup, self._cursor.tree.main.timeline
        charted = replaying_of(setup.game).charted
        lines = enumerate(timeline.lines)
        lengths = [*(index for index, line in lines if line.move is not None), len(timeline.lines)]
        rows = [charted(timeline.moment(length).state, self._cursor.seat) for length in lengths]

        def points(title: str, seat: int) -> list[tuple[int, float]]:
            values = enumerate(row[title][seat] for row in rows)
            return [(moves, value) for moves, value in values if value is not None]

        return {
            title: [(name, points(title, seat)) for seat, name in enumerate(setup.players)]
            for title in rows[0]
        }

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
                    f"{main.moves_made(length)}. {self._cursor.text(main.entries[length - 1])}",
                    mark,
                ),
                f"go:{Place((), length)}",
            )
            for length, mark in turns
        )
        return links and f'<div class="replay-turns"><b>Turning points</b>{links}</div>{_KEY}'

    def _summary(self, assessment: Assessment) -> str:
        rows = [
            (each.player, each.mistakes, round(100 * each.loss), signed(round(100 * each.luck)))
            for seat, each in enumerate(assessment.players)
            if self._is_seen(seat)
        ]
        table = grid(("Player", "Mistakes", "Cost", "Luck"), rows)
        return f'{table}<p class="ct-small">{SUMMARY_KEY} {_CHANCES}</p>'


def _draw(
    measures: dict[str, Lines], chances: Lines | None, moves: int, marks: list[tuple[int, str]]
) -> dict[str, "Plot"]:
    from tutor.drawing.charts.course_of_game import plot  # matplotlib is slow to load

    plots = [
        (f"{title}, move by move", plot(lines, moves, marks, _described(title, lines, 1)))
        for title, lines in measures.items()
    ]
    if chances:
        described = _described("Percentage chance of winning", chances, 100)
        drawn = plot(chances, moves, marks, described, chances=True)
        plots.insert(1, ("Chance of winning, says the coach", drawn))
    return dict(plots)


def _described(subject: str, lines: Lines, scale: int) -> str:
    courses = (
        f"{name} from {points[0][1] * scale:.0f} to {points[-1][1] * scale:.0f}"
        for name, points in lines
        if points
    )
    return f"{subject} over the game: {', '.join(courses)}"
