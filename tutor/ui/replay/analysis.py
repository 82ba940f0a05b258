"""The coach's part in the viewer: judging the game in the background, and what it then shows."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tutor.coach.advice import Advice, advise
from tutor.coach.judgement import Assessment, Judgement, judge
from tutor.coach.panel import advice_panel
from tutor.coach.review import annotate
from tutor.coach.verdict import KeyMoment, Verdict, verdict
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.replay.notes import SHOW_EVERYTHING, link
from tutor.drawing.replay.panels import Tile, at_work, verdict_page
from tutor.engine.game import Game
from tutor.engine.moves import Line
from tutor.engine.record import Record
from tutor.engine.words import sentence, who
from tutor.records.cursor import Cursor
from tutor.records.tree import Place
from tutor.ui.replay.chart import Charts
from tutor.ui.screen import Screen

_SECONDS_BETWEEN_REPORTS = 0.5
_HIDDEN = paragraph("This is hidden while there are moves to guess.") + SHOW_EVERYTHING
_ASK = link("Ask the coach to judge the game", "judge")
_THINKING = "The coach is thinking…"
_MOMENTS_IN_A_VERDICT, _MOST_MOMENTS = 3, 5


class Reviewed(NamedTuple):
    """Whose game is under review. With `own`, the decisions on other lines were not theirs."""

    seat: int
    own: Collection[int] | None = None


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
        self, screen: Screen, cursor: Cursor, refresh: Callable[[], None], learner: Reviewed | None
    ) -> None:
        self._screen, self._cursor, self._refresh, self._learner = screen, cursor, refresh, learner
        self.assessment: Assessment | None = None
        self._run: _Run | None = None
        self._abandon: Callable[[], None] = lambda: None
        self._annotating = self._annotated = False
        self._charts = Charts(screen, cursor, refresh)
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

    def progress(self) -> Markup:
        if not (self._run and self._is_running):
            return NOTHING
        # A share, as the number of decisions would tell a guesser how long the game is.
        return at_work(self._run.done / max(self._run.total, 1))

    def verdicts(self) -> list[Verdict]:
        """On the seat that is watched, or else on the learner's, or else on all."""
        cursor, learner = self._cursor, self._learner
        if self.assessment is None or cursor.hides_the_rest:
            return []
        timeline = cursor.tree.main.timeline
        if learner and cursor.seat in (None, learner.seat):
            return [verdict(timeline, self.assessment, *learner)]
        seats = range(len(timeline.setup.players)) if cursor.seat is None else [cursor.seat]
        return [verdict(timeline, self.assessment, seat) for seat in seats]

    def mistakes_to_retry(self) -> list[Judgement]:
        """One decision from each of the costliest moments."""
        verdicts = self.verdicts()
        if len(verdicts) > 1 and not self._annotated:
            return []
        return [moment.worst for moment in _costliest(verdicts)]

    def verdict_page(self) -> Markup:
        if self._cursor.hides_the_rest:
            return _HIDDEN
        if self._is_running:
            return paragraph("The coach is going through the game…")
        return join(map(_verdict_page, self.verdicts())) or _ASK

    def chart_page(self) -> Markup:
        if self._cursor.hides_the_rest:
            return _HIDDEN
        if self._run is None:
            self.start(annotating=False)
        page = self._charts.page(self.assessment, _costliest(self.verdicts()))
        if self.assessment is None and not self._is_running:
            return page + _ASK
        if not (self._annotating or self._annotated):
            page += link("Write the coach's notes into the game", "annotate")
        return page

    def coach_page(self) -> Markup:
        """The coach's view of the latest decision, from what its player knew."""
        cursor = self._cursor
        timeline, index = cursor.branch.timeline, cursor.branch.start + cursor.place.length - 1
        if cursor.record.ask and cursor.tree.next_entry(cursor.place) is None:
            index += bool(cursor.question(cursor.place)) and not cursor.open_question
        state = timeline.moment(max(index, 0)).state
        if index < 0 or state.turn is None:
            return paragraph("Step to a move that a player chose, to see the coach's view of it.")
        name = who(state.players[state.turn])
        if cursor.seat not in (None, state.turn):
            return paragraph(f"The coach's view is hidden here: only {name} knew the options.")
        lines = timeline.lines[:index]
        if self._advised is None or self._advised[0] != lines:
            self._advised = (lines, None)
            self._abandon_advice()
            view = timeline.view(state.turn, timeline.moment(index))
            self._abandon_advice = self._screen.background(
                partial(advise, view), partial(self._show_advice, lines)
            )
        advice = self._advised[1]
        heading = paragraph(f"The choice that {name} had, on what was known then", "ct-small")
        return heading + (advice_panel(advice) if advice else paragraph(_THINKING))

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


def _costliest(verdicts: list[Verdict]) -> list[KeyMoment]:
    moments = (moment for each in verdicts for moment in each.mistakes)
    return sorted(moments, key=lambda each: -each.loss)[:_MOST_MOMENTS]


def _verdict_page(judged: Verdict) -> Markup:
    def tile(moment: KeyMoment) -> Tile:
        worst = moment.worst
        title = sentence(f"{moment.subject}, move {worst.number + 1}")
        return Tile(title, moment.text, f"go:{Place((), worst.index + 1)}")

    mistakes = map(tile, judged.mistakes[:_MOMENTS_IN_A_VERDICT])
    return verdict_page(judged.text, judged.best and tile(judged.best), mistakes)


def _annotated(record: Record, assessment: Assessment) -> Record:
    """The record with the coach's notes, and without the cards that a game would deal next."""
    noted, length = annotate(Game(record), assessment).record, len(record.entries)
    if length and (summary := "".join(each.comment for each in noted.entries[length:])):
        last = noted.entries[length - 1]
        last.comment = f"{last.comment}\n{summary}".lstrip()
    del noted.entries[length:]
    return noted
