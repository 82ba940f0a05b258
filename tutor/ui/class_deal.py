"""Everybody plays the same deal number, and the teacher compares the results."""

from collections.abc import Callable

from tutor.classroom.assignments.deals import YOU, Deal
from tutor.classroom.projector import comparison
from tutor.classroom.projector.comparison import DealResult
from tutor.classroom.projector.slides import class_deal as deal_numbered
from tutor.classroom.projector.slides import shows
from tutor.coach.bots import LEVELS
from tutor.drawing.class_scores import class_scores
from tutor.drawing.html import message, paragraph
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import sentence, signed
from tutor.flows.table.seating import PERSON
from tutor.flows.table.settings import Features
from tutor.records import dumps
from tutor.storage.file_names import safe_name
from tutor.storage.state_file import StateFile
from tutor.ui.browser import FullScreenButton
from tutor.ui.fields import field, form
from tutor.ui.play import review
from tutor.ui.projector.stage import Projector
from tutor.ui.score_fields import ScoreFields
from tutor.ui.screen import Files, Screen
from tutor.ui.table.screen import TableScreen
from tutor.ui.widgets import set_class

_USUAL_DEAL = 7
_BACK_AGAIN = "The scores that you typed earlier are back. Add any saved games again."
_FAIR = Features(hints=False, undo=False, extras=False)


def class_deal(game: str | None = None, *, deal: int = _USUAL_DEAL) -> Screen:
    """A learner's table for the deal that the whole class plays, with no hints and no undo.

    `game` is "No Thanks!" or "Last One", by default the first. `deal` is the deal number.

    >>> tutor.class_deal("No Thanks!", deal=8)
    """
    return LearnerTable(deal_numbered(catalogue.names()[0] if game is None else game, deal))


def compare_results(game: str | None = None, *, deal: int = _USUAL_DEAL) -> Screen:
    """The class's scores on one deal, beside those of the computer levels in the same seat.

    `game` and `deal` are those that the class gave to `class_deal`.

    >>> tutor.compare_results("No Thanks!", deal=8)
    """
    return Comparison(deal_numbered(catalogue.names()[0] if game is None else game, deal))


class _DealScreen(Screen):
    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self._game = field("Dropdown", "Game", options=catalogue.names(), value=deal.game)
        self._number = field("IntText", "Deal number", "narrow", value=deal.seed)

    @property
    def deal(self) -> Deal:
        return deal_numbered(self._game.value, self._number.value)


class LearnerTable(_DealScreen):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.table: TableScreen | None = None
        self._form = form(self._game, self._number, self.button("Start", self._start, "ct-primary"))
        self._result = self.surface()
        self._name = field("Text", "Your name, for the file")
        self._download = self.button("Download my game", self._offer_file)
        self._ending = form(self._name, self._download, self.button("Review", self._review))
        self.own(self._ending)
        self.show(self._form)

    def _start(self) -> None:
        self._played, self._name.value = self.deal, ""
        self.table = None
        self.say("")  # it may offer the last learner's file
        game = self._played.start()
        seats = [PERSON if name == YOU else self._played.level for name in game.players]
        self.table = TableScreen(
            game,
            seats,
            features=_FAIR,
            reviewer=review,
            on_change=self._watch,
            on_new_game=self.close_guest,
        )
        self.table.guard(self.table.offer_to_resume)()
        self.host(self.table, above=[self._result], below=[self._ending])
        self._watch()

    def _watch(self) -> None:
        game = self.table and self.table.game
        over = bool(game and not game.to_move)
        set_class(self._ending, "ct-gone", on=not over)
        text = f"Tell your teacher. You played {self._played.game}, deal {self._played.seed}."
        title = f"Your score is {signed(game.scores[YOU])}." if game else ""
        playing = paragraph(self._played.title, "ct-small")
        self._result.paint(result=message(title, text, tone="good") if over else playing)

    def _offer_file(self) -> None:
        if not self._name.value.strip():
            raise TutorError("type your name first, so that your teacher can tell whose game it is")
        assert self.table
        name = comparison.file_name(safe_name(self._name.value), self._played)
        self.download(name, dumps(self.table.game), "Give this file to your teacher.")

    def _review(self) -> None:
        assert self.table
        self.table.review()


class Comparison(_DealScreen):
    """What is typed is kept under the deal that the screen was opened with, as its cell will be."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.add_class("ct-notice-below")
        self.results: list[DealResult] = []
        self._files: dict[str, bytes] = {}
        self._levels: dict[tuple[str, int], dict[str, int]] = {}
        self._cancel: Callable[[], None] = lambda: None
        self._typed = ScoreFields(self, self._edited)
        self._kept = StateFile("class-scores", safe_name(f"{deal.game} {deal.seed}") + ".json")
        self._about_kept: list[str] = []  # said until the next edit
        self._clearing = self.button("Clear the scores", self._ask_to_clear)
        self._upload = self.upload(
            "Add saved games", self._add_files, accept=".game", multiple=True
        )
        self._names = field("Checkbox", "Show names")
        self._parting = self.button("Project where they parted ways", self._project_parting)
        self.drawn = self.surface()
        for widget in (self._game, self._number):
            self.watch(widget, self._edited)
        self.watch(self._names, self._paint_soon)
        tools = self._names, self._upload, self._parting, FullScreenButton(), self._clearing
        self.show(
            form(self._game, self._number, *tools),
            self._typed.widget,
            self.drawn,
        )
        self._bring_back()
        self._paint()

    def _bring_back(self) -> None:
        try:
            deal, texts = self._kept.load(comparison.load_typed) or (self.deal, [])
        except TutorError as error:
            self._about_kept = [sentence(str(error))]
            return
        if texts:
            with self.filling():
                self._game.value, self._number.value = deal.game, deal.seed
            self._typed.fill(texts)
            self._about_kept = [_BACK_AGAIN]

    def _edited(self) -> None:
        self._about_kept = []
        self._paint_soon()
        texts = self._typed.texts
        self._kept.save(comparison.dump_typed(self._game.value, self._number.value, texts))

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._files = {}
            self._typed.fill([])
            self._edited()

        self.ask("The scores are saved nowhere else.", "Clear them", clear)

    def _add_files(self, files: Files) -> None:
        for name, data in files:
            while self._files.setdefault(name, data) != data:  # two learners share a name
                name = f" {name}"
        self._paint()

    def _paint_soon(self) -> None:
        self._cancel()
        self._cancel = self.later(0.6, self._paint)

    def _collect(self, deal: Deal) -> list[str]:
        """Read the results afresh, and return what the teacher should check."""
        (typed, problems), saved = self._typed.read(), []
        for name, data in self._files.items():
            try:
                saved.append(comparison.saved_result(deal, name, data))
            except TutorError as error:
                problems.append(f"{quoted(name.strip())} is left out: {error}.")
        self.results, notes = comparison.merged(typed, saved)
        return problems + notes

    def _paint(self) -> None:
        self._typed.show_names(on=self._names.value)
        deal = self.deal
        self.say(" ".join(self._about_kept + self._collect(deal)), tone="warn")
        set_class(self._clearing, "ct-gone", on=not (self._typed.texts or self._files))
        set_class(self._parting, "ct-gone", on=not comparison.parting(deal, self.results))
        if not self.results:
            text = "Type the scores as they are called out, or add saved games."
            self.drawn.paint(results=message(f"{deal.title}.", text))
            return
        levels = self._levels.get((deal.game, deal.seed))
        scores, best = [each[:2] for each in self.results], catalogue.ruleset(deal.game).best
        self.drawn.paint(results=class_scores(scores, levels or {}, best, names=self._names.value))
        if levels is None:
            self._cancel = self.background(lambda: self._play_levels(deal), lambda _: self._paint())

    def _play_levels(self, deal: Deal) -> None:
        scores = {level: comparison.level_score(deal, level) for level in LEVELS}
        self._levels[deal.game, deal.seed] = scores

    def _project_parting(self) -> None:
        self.say("")
        slide = comparison.parting(self.deal, self.results)
        self.host(Projector(list(shows([slide], None, None)), self.close_guest))
