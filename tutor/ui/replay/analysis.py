"""The coach's part in the viewer: judging the game in the background, and what it then shows."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.coach.advice import Advice, advise
from tutor.coach.judgement import Assessment, Judgement, judge
from tutor.coach.panel import advice_panel
from tutor.coach.review import annotate
from tutor.drawing.html import escape
from tutor.drawing.replay.notes import SHOW_EVERYTHING, link
from tutor.engine.game import Game
from tutor.engine.moves import Line
from tutor.engine.record import Record
from tutor.engine.words import who
from tutor.records.cursor import Cursor
from tutor.ui.replay.chart import Course
from tutor.ui.screen import Screen

_SECONDS_BETWEEN_REPORTS = 0.5
_HIDDEN = "<p>The chart is hidden while there are moves to guess.</p>" + SHOW_EVERYTHING


@dataclass
class _Run:
    """What the worker and the screen share."""

    done: int = 0
    total: int = 1
    over: threading.Event = field(default_factory=threading.Event)

    def report(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def judge(self, record: Record) -> Assessment:
        try:
            return judge(Game(record), progress=self.report)
        finally:
            self.over.set()


class Analysis:
    def __init__(
        self, screen: Screen, cursor: Cursor, refresh: Callable[[], None], learner: int | None
    ) -> None:
        self._screen, self._cursor, self._refresh, self._learner = screen, cursor, refresh, learner
        self.assessment: Assessment | None = None
        self._run: _Run | None = None
        self._abandon: Callable[[], None] = lambda: None
        self._annotating = self._annotated = False
        self._course = Course(screen, cursor, refresh)
        self._advised: tuple[list[Line], Advice | None] | None = None
        self._abandon_advice: Callable[[], None] = lambda: None

    def start(self, *, annotating: bool) -> None:
        """Judge the game unless that is done, and with `annotating` write the notes into it."""
        self._annotating = self._annotating or annotating
        if self.assessment:
            self._judged(self.assessment)
        elif not self._is_running:
            self._run = run = _Run()
            work = partial(run.judge, self._cursor.record.copy())
            self._abandon = self._screen.background(work, self._judged)
            self._screen.later(_SECONDS_BETWEEN_REPORTS, self._report)

    def stop(self) -> None:
        self._abandon()
        if self._run:
            self._run.over.set()

    def progress(self) -> str:
        if not (self._run and self._is_running):
            return ""
        # A share, as the number of decisions would tell a guesser how long the game is.
        share = self._run.done / max(self._run.total, 1)
        return (
            f'<progress value="{share:.2f}" aria-label="The coach\'s progress"></progress>'
            f'<span class="ct-small">The coach is at work</span>{link("Stop", "stop")}'
        )

    def mistakes_to_retry(self) -> list[Judgement]:
        """The costliest decisions of the seat that is watched, or else of the learner's."""
        seat = self._learner if self._cursor.seat is None else self._cursor.seat
        if self.assessment is None or self._cursor.hides_the_rest:
            return []
        if seat is None:
            return self.assessment.costliest() if self._annotated else []
        return self.assessment.costliest(self._cursor.record.setup.players[seat])

    def chart_page(self) -> str:
        if self._cursor.hides_the_rest:
            return _HIDDEN
        if self._run is None:
            self.start(annotating=False)
        html = self._course.html(self.assessment, self._learner)
        if self.assessment is None and not self._is_running:
            return html + link("Ask the coach for its estimates", "judge")
        if not (self._annotating or self._annotated):
            html += link("Write the coach's notes into the game", "annotate")
        return html

    def coach_page(self) -> str:
        """The coach's view of the latest decision, from what its player knew."""
        cursor = self._cursor
        timeline, index = cursor.branch.timeline, cursor.branch.start + cursor.place.length - 1
        if cursor.record.ask and cursor.tree.next_entry(cursor.place) is None:
            index += bool(cursor.question(cursor.place)) and not cursor.open_question
        state = timeline.moment(max(index, 0)).state
        if index < 0 or state.turn is None:
            return "<p>Step to a move that a player chose, to see what the coach thinks of it.</p>"
        name = escape(who(state.players[state.turn]))
        if cursor.seat not in (None, state.turn):
            return f"<p>The coach's view of this move is hidden: only {name} knew the options.</p>"
        lines = timeline.lines[:index]
        if self._advised is None or self._advised[0] != lines:
            self._advised = (lines, None)
            self._abandon_advice()
            view = timeline.view(state.turn, timeline.moment(index))
            self._abandon_advice = self._screen.background(
                partial(advise, view), partial(self._show_advice, lines)
            )
        advice = self._advised[1]
        heading = f'<div class="ct-small">The choice that {name} had, on what was known then</div>'
        return heading + (advice_panel(advice) if advice else "<p>The coach is thinking…</p>")

    @property
    def _is_running(self) -> bool:
        return self._run is not None and not self._run.over.is_set()

    def _report(self) -> None:
        self._refresh()
        if self._is_running:
            self._screen.later(_SECONDS_BETWEEN_REPORTS, self._report)

    def _show_advice(self, lines: list[Line], advice: Advice) -> None:
        self._advised = (lines, advice)
        self._refresh()

    def _judged(self, assessment: Assessment) -> None:
        self.assessment = assessment
        if self._annotating:
            self._annotating, self._annotated = False, True
            self._cursor.adopt(_annotated(self._cursor.record, assessment))
        self._refresh()


def _annotated(record: Record, assessment: Assessment) -> Record:
    """The record with the coach's notes, and without the cards that a game would deal next."""
    noted, length = annotate(Game(record), assessment).record, len(record.entries)
    if length and (summary := "".join(each.comment for each in noted.entries[length:])):
        last = noted.entries[length - 1]
        last.comment = f"{last.comment}\n{summary}".lstrip()
    del noted.entries[length:]
    return noted
