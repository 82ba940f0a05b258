"""The scores of a class that has played one deal, typed as they are called out or handed in."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tutor.classroom.assignments.deals import Deal
from tutor.classroom.projector import comparison
from tutor.classroom.projector.comparison import DealResult
from tutor.classroom.projector.slides import Slide, class_deal, described
from tutor.coach.bots import LEVELS
from tutor.course.learner.learner import Learner
from tutor.drawing.class_scores import class_scores, slip_marks
from tutor.drawing.html import message, refusal
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import sentence
from tutor.flows.door import Door
from tutor.flows.flow import Action, Files, Frame
from tutor.flows.form import Form
from tutor.flows.projector.stage import FULL_SCREEN
from tutor.flows.scheduler import OneJob
from tutor.flows.set_up_fields import ABREAST, deal_field, deal_number, game_field
from tutor.records import dumps, loads

_SPARE = 6  # fields, so that a quick typist never runs out of them before the next are drawn
_PAUSE = 0.6  # seconds without a keystroke before the chart is drawn
_TOOLS = "fields tools"


class _Compared(NamedTuple):
    chart: Markup
    to_check: Markup = NOTHING
    parting: Slide | None = None


class ScoreComparison(Form):
    remembers = ("_typed", "_games")

    def __init__(self, door: Door, learner: Learner, deal: Deal) -> None:
        super().__init__(door, learner)
        self._opened_with = deal
        self._typed: list[list[str]] = []  # a name and a score for each player
        self._games: dict[str, str] = {}  # records, by the names of their files
        self.results: list[DealResult] = []
        self._levels: dict[tuple[str, int], dict[str, int]] = {}  # by game and deal number
        self._pause = OneJob(door)
        self._compared: _Compared | None = None

    def draw(self) -> Frame:
        deal = (
            self.kept(game_field(self._opened_with.game), self._compare),
            self.kept(deal_field(self._opened_with.seed), self._compare_soon),
        )
        names = self.kept(Action("names", "Show names", "tick", row=_TOOLS), self._compare)
        compared = self._compared = self._compared or self._comparison()
        adding = Action("add", "Add saved games", "uploads", value=".game", row=_TOOLS)
        tools = [names, self.bound(adding, self._add_games)]
        if compared.parting:
            label = "Project where they parted ways"
            tools.append(self.button("parting", label, self._project_parting, row=_TOOLS))
        tools.append(FULL_SCREEN._replace(row=_TOOLS))
        if self._typed or self._games:
            tools.append(self.button("clear", "Clear the scores", self._ask_to_clear, row=_TOOLS))
        fields = tuple(
            self._field(number, column)
            for number in range(1, len(self._typed) + _SPARE + 1)
            for column in ((0, 1) if names.value else (1,))
        )
        parts = {
            "deal": Frame(actions=(*deal, *tools), classes="abreast"),
            "scores": Frame(actions=fields, classes="named" * bool(names.value)),
            "results": Frame(regions={"to-check": compared.to_check, "results": compared.chart}),
        }
        styles = ABREAST, "drawing/class_scores.css"
        return Frame(parts=parts, classes="notice-below", styles=styles)

    def recalled(self) -> None:
        self._compare()
        if self._typed or self._games:
            self.door.say("The scores that you entered earlier are back.")

    def _field(self, number: int, column: int) -> Action:
        key, label = (("name", f"Name {number}"), ("score", f"Score {number}"))[column]
        typed = self._typed[number - 1][column] if number <= len(self._typed) else ""
        classes = f"{key}-field {key}-{number}"
        field = Action(f"{key} {number}", label, "field", value=typed, placeholder=label)
        field = field._replace(row="called-scores", classes=classes)
        return self.bound(field, partial(self._enter, number, column))

    def _enter(self, number: int, column: int, text: str) -> None:
        self._typed += [["", ""] for _ in range(number - len(self._typed))]
        self._typed[number - 1][column] = text
        while self._typed and not any(self._typed[-1]):
            self._typed.pop()
        self.door.say("")
        self._compare_soon()

    def _add_games(self, files: Files) -> None:
        doubts = []
        for name, data in files:
            try:
                record = dumps(game := loads(data))
            except TutorError as error:
                doubts.append(_left_out(name, error))
                continue
            doubts += [f"{quoted(name)}: {sentence(each)}" for each in game.record.warnings]
            while self._games.setdefault(name, record) != record:  # two learners share a name
                name = f" {name}"
        self.door.say(" ".join(doubts), tone="warn")
        self._compare()

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._typed, self._games = [], {}
            self.values = {"names": self.value("names")}
            self.door.say("")
            self._compare()

        self.door.ask("The scores are saved nowhere else.", "Clear them", clear)

    def _project_parting(self) -> None:
        assert self._compared
        self.door.say("")
        self.host("projector", *described([self._compared.parting]), back="Show something else")

    def _compare_soon(self) -> None:
        self._pause.later(_PAUSE, self._compare)

    def _compare(self) -> None:
        self._pause.cancel()
        self._compared = None
        with suppress(TutorError):  # The chart's place says what is wrong with the deal.
            key = (deal := self._deal()).game, deal.seed
            if (self._typed or self._games) and key not in self._levels:
                self._levels[key] = {}
                self.door.background(partial(_level_scores, deal), partial(self._played, key))
        self._changed()

    def _deal(self) -> Deal:
        first = self._opened_with
        number = deal_number(self.values.get("deal", str(first.seed)))
        return class_deal(self.values.get("game", first.game), number)

    def _comparison(self) -> _Compared:
        try:
            deal = self._deal()
        except TutorError as error:
            return _Compared(refusal(error))
        typed, slips = comparison.typed_results(self._typed)
        saved, left_out = self._saved_results(deal)
        self.results, notes = comparison.merged(typed, saved)
        doubts = " ".join([*slips.values(), *left_out, *notes])
        to_check = message("", doubts, tone="warn") if doubts else NOTHING
        parting = comparison.parting(deal, self.results)
        return _Compared(self._chart(deal), to_check + slip_marks(slips), parting)

    def _saved_results(self, deal: Deal) -> tuple[list[DealResult], list[str]]:
        results, left_out = [], []
        for name, record in self._games.items():
            try:
                results.append(comparison.saved_result(deal, name, record))
            except TutorError as error:
                left_out.append(_left_out(name, error))
        return results, left_out

    def _chart(self, deal: Deal) -> Markup:
        if not self.results:
            text = "Type the scores as they are called out, or add saved games."
            return message(f"{deal.title}.", text)
        levels = self._levels.get((deal.game, deal.seed), {})
        scores, best = [each[:2] for each in self.results], catalogue.ruleset(deal.game).best
        return class_scores(scores, levels, best, names=bool(self.value("names")))

    def _played(self, key: tuple[str, int], scores: dict[str, int]) -> None:
        self._levels[key] = scores
        self._compare()


def _level_scores(deal: Deal) -> dict[str, int]:
    return {level: comparison.level_score(deal, level) for level in LEVELS}


def _left_out(name: str, error: TutorError) -> str:
    return f"{quoted(name.strip())} is left out: {error}."
