"""The teacher's report, in which marks can be changed and hand-ins matched to names."""

from collections.abc import Callable
from functools import partial

from tutor.classroom.gradebooks.platforms import number_in
from tutor.classroom.grading.grader import correct_roster, set_mark, set_match, settle_early_marks
from tutor.classroom.grading.marking import Mark
from tutor.classroom.grading.matching import NOT_ON_ROSTER, SET_ASIDE
from tutor.classroom.grading.results import HandIn, ResultRow, Results, Status
from tutor.classroom.names import tidy
from tutor.classroom.reports import insights, report
from tutor.classroom.rosters import account as roster_account
from tutor.drawing.classroom import report as drawn
from tutor.drawing.classroom.parts import heading, line, query, scrolling, small_button
from tutor.drawing.html import paragraph, tabs
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import count
from tutor.records.editing import RecordFile
from tutor.ui.classroom import roster_page
from tutor.ui.classroom.roster_page import ROSTER
from tutor.ui.fields import field, form, offer
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

MARKS, NAMES, FILES = "Marks", "Names", "Files"
_PAGES: dict[str, Callable[[Results], Markup]] = {
    "Rules": report.rules_map,
    "Wrong answers": partial(report.wrong_answers, buttons=True),
    "Games": report.deals,
    FILES: report.files,
    ROSTER: lambda results: roster_page.page(results.reading),
}
_BACK = "Back to the report"
_ELSEWHERE = {NOT_ON_ROSTER: "Not on the roster", SET_ASIDE: "Set aside"}
_EARLY = {"drop": "Those that the work earns", "keep": "Those that I gave"}
_NAMES_HELP = (
    "Any hand-in can be given to another name, graded though it is not on the roster, or set "
    "aside, which leaves it out of the results."
)


class Report(Screen):
    """Calls `on_change` when it has saved a decision, and expects new results in return."""

    _results: Results

    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.notice.paint(style=drawn.heat_map_style())
        self._on_change = on_change
        self._tab = MARKS
        self._chosen: tuple[str, int] | None = None  # a row's key and a question's number
        self._shown_points = ""
        self.pages, self._account = self.surface(self._clicked), self.surface()
        self.points = field("Text", "Points", "narrow", continuous_update=False)
        self.watch(self.points, self._keep_typed)  # on Enter, and on leaving the field
        self._watch_game = self.button("Replay the game", self._replay)
        self._editor = form(
            self.points,
            self.button("Save mark", self._save_mark, "ct-primary"),
            self.button("Use the tutor's mark", lambda: self._set_mark(None)),
            self.button("Previous question", partial(self._step, -1)),
            self.button("Next question", partial(self._step, 1)),
            self._watch_game,
        )
        self.hand_in = field("Dropdown", "Hand-in", "wide")
        self.owner = field("Dropdown", "Belongs to", "roomy")
        self._matcher = form(self.hand_in, self.owner, self.button("Save match", self._save_match))
        self.show(self.pages, self._editor, self._matcher, self._account)

    def present(self, results: Results) -> None:
        self._results = results
        self.close_guest()
        self._paint()

    def _clicked(self, click: str) -> None:
        self._keep_typed()
        self.say("")
        match click.split(":"):
            case ["tab", tab]:
                self._tab = tab
            case ["mark", row, number]:
                self._chosen = self._results.rows[int(row)].keys[0], int(number)
            case ["match", row, choice]:
                unsure = self._results.rows[int(row)]
                assert unsure.doubt and unsure.hand_in
                keys = {str(n): each.key for n, each in enumerate(unsure.doubt.candidates)}
                self._match(unsure.hand_in, keys.get(choice, choice))
            case ["other", row]:
                self._tab = NAMES
                self._paint()
                self.hand_in.value = self._results.rows[int(row)].keys[0]
            case ["undo", index]:
                self._match(self._results.decided[int(index)][0], None)
            case ["roster", action, index] if roster := self._results.reading:
                correct_roster(
                    self._results, roster_page.corrected(roster, action, int(index or 0))
                )
                self._on_change()
            case ["early", row, action]:
                late = self._results.rows[int(row)]
                settle_early_marks(self._results, late, keep=action == "keep")
                self._on_change()
            case ["project", index]:
                self._project(int(index))
        self._paint()

    def _stamp(self) -> int:
        """A click that was aimed at other rows is dropped, but not one that also saves a mark."""
        results = self._results
        rows = [(*row.keys, row.doubt, bool(row.early_marks)) for row in results.rows]
        roster = results.reading and (results.reading.book.data, results.reading.corrections)
        return hash((results.folder, *rows, len(results.decided), roster)) % 10**9

    def _choice(self) -> tuple[int, ResultRow, int] | None:
        key, number = self._chosen or ("", 0)
        if number <= len(self._results.assignment.questions):
            for index, row in enumerate(self._results.rows):
                if key in row.keys:
                    return index, row, number
        return None

    def _paint(self) -> None:
        results, choice = self._results, self._choice() if self._tab == MARKS else None
        if self._tab == MARKS:
            page = report.marks_table(results, buttons=True, chosen=choice and choice[::2])
        else:
            page = self._names_page() if self._tab == NAMES else _PAGES[self._tab](results)
        self.pages.paint(
            overview=join([*map(paragraph, report.summary(results)), self._reading()]),
            doubts=self._doubts(),
            pages=self._tabs(),
            section=page,
            stamp=self._stamp(),
        )
        set_class(self._editor, "ct-gone", on=choice is None)
        set_class(self._matcher, "ct-gone", on=self._tab != NAMES)
        account, self._shown_points = NOTHING, ""
        if choice:
            _, row, number = choice
            mark = row.marks[number - 1] if row.marks else Mark(0, "not handed in")
            self._shown_points = f"{mark.points:g}" if row.marks else ""
            set_class(self._watch_game, "ct-gone", on=mark.outcome is None)
            account = join([heading(row.name), report.mark_account(results, number, mark)])
        with self.filling():
            self.points.value = self._shown_points
        start = f"{choice[0]}-{choice[2]}" if choice else "none"
        self._account.paint(account=drawn.account(account, start))

    def _reading(self) -> Markup:
        if not (roster := self._results.reading):
            return NOTHING
        rows = len(roster_account.left_out(roster))
        left_out = f" Left out: {count(rows, 'row')}." * bool(rows)
        check = small_button("Check the roster", f"tab:{ROSTER}")
        return line(f"Roster: {roster_account.reading(roster)}{left_out}", check)

    def _tabs(self) -> Markup:
        remarks = len(self._results.remarks)
        titles = {tab: tab for tab in (MARKS, *_PAGES, NAMES)}
        return tabs(titles | {FILES: f"{FILES} ({remarks})" if remarks else FILES}, self._tab)

    def _doubts(self) -> Markup:
        lines = roster_page.queries(self._results.reading) if self._results.reading else []
        for index, row in enumerate(self._results.rows):
            if row.status is Status.UNSURE and row.doubt:
                choices = {str(n): f"It is {x.label}" for n, x in enumerate(row.doubt.candidates)}
                buttons = [small_button(text, f"match:{index}:{n}") for n, text in choices.items()]
                buttons.append(small_button("Somebody else", f"other:{index}"))
                buttons += [small_button(x, f"match:{index}:{n}") for n, x in _ELSEWHERE.items()]
                lines.append(query("Whose is this?", report.doubt_text(row, ask=False), buttons))
            if row.early_marks:
                buttons = [small_button(text, f"early:{index}:{x}") for x, text in _EARLY.items()]
                lines.append(query("Which marks count?", report.early_marks_text(row), buttons))
        return scrolling(join(lines), "Questions for you") if lines else NOTHING

    def _names_page(self) -> Markup:
        results = self._results
        hand_ins = [
            (f"{each.work.name}, in {each.file}", key) for key, each in self._hand_ins().items()
        ]
        free_first = sorted(results.rows, key=lambda row: row.hand_in is not None)
        owners = [(row.name, row.learner.key) for row in free_first if row.learner]
        owners += [(text, choice) for choice, text in _ELSEWHERE.items()]
        for dropdown, options in ((self.hand_in, hand_ins), (self.owner, owners)):
            values = [value for _, value in options]
            offer(dropdown, options, dropdown.value if dropdown.value in values else None)
        decided = (
            line(
                f"{each.work.name}, in {each.file}: {choice}",
                small_button("Undo", f"undo:{index}", f"Undo: {each.work.name}"),
            )
            for index, (each, choice) in enumerate(results.decided)
        )
        return join([*decided, paragraph(_NAMES_HELP)])

    def _hand_ins(self) -> dict[str, HandIn]:
        return {row.keys[0]: row.hand_in for row in self._results.rows if row.hand_in}

    def _save_match(self) -> None:
        if self.hand_in.value is None or self.owner.value is None:
            raise TutorError("choose a hand-in, and whom it belongs to")
        self._match(self._hand_ins()[self.hand_in.value], self.owner.value)

    def _match(self, hand_in: HandIn, choice: str | None) -> None:
        set_match(self._results, hand_in, choice)
        self._on_change()

    def _step(self, by: int) -> None:
        self._keep_typed()
        if self._chosen:
            key, number = self._chosen
            self._chosen = key, (number + by - 1) % len(self._results.assignment.questions) + 1
            self._paint()

    def _keep_typed(self) -> None:
        """A mark that is refused stops the next step too, so that it stays to be corrected."""
        if self.points.value.strip() not in ("", self._shown_points):
            self._save_mark()

    def _save_mark(self) -> None:
        if not (typed := tidy(self.points.value)):
            raise TutorError("type the points first")
        if (points := number_in(typed)) is None:
            raise TutorError(f"{quoted(typed)} is not a mark: type a number, such as 1 or 0.5")
        self._set_mark(points)

    def _set_mark(self, points: float | None) -> None:
        if choice := self._choice():
            set_mark(self._results, choice[1], choice[2], points)
            self.say("")
            self._on_change()

    def _project(self, first: int) -> None:
        """The mistakes from this one on, each with the class's answers as its show of hands."""
        from tutor.classroom.projector.slides import Slide, shows
        from tutor.ui.projector.stage import Projector

        slides = [
            Slide(
                wrong.exercise,
                tally=[(answer.given, hands) for answer, hands in wrong.tally.items()],
                title=f"Question {wrong.number}",
            )
            for wrong in insights.wrong_answers(self._results)[first:]
        ]
        self.host(Projector(list(shows(slides, None, None)), self.close_guest, _BACK))

    def _replay(self) -> None:
        from tutor.ui.replay.viewer import Viewer, WayBack

        if choice := self._choice():
            _, row, number = choice
            deal = self._results.assignment.questions[number - 1].deal
            if deal and row.hand_in:
                record = deal.replay(row.hand_in.work.response(number).moves).record
                record.header["title"] = f"{row.name}, question {number}"
                back = WayBack(_BACK, self.close_guest)
                self.host(Viewer(record, RecordFile(), way_back=back))
