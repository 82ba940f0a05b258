"""The form that makes a worksheet and its key."""

from tutor.classroom.authoring.worksheets import Worksheet
from tutor.course import question_bank
from tutor.course.learner.learner import Learner
from tutor.drawing.html import refusal
from tutor.drawing.markup import Markup
from tutor.drawing.printable import framed
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.flows.door import Door
from tutor.flows.flow import Action, Frame
from tutor.flows.form import Form
from tutor.flows.scheduler import OneJob
from tutor.flows.set_up_fields import ABREAST, number_field, number_in, section
from tutor.storage.file_names import safe_name

_LEVELS = (("", "getting harder"), ("1", "1: easy"), ("2", "2: medium"), ("3", "3: hard"))
_LENGTH, _SEED = "Questions", "Sheet number"
_PAUSE = 0.4  # seconds without a keystroke before a sheet is made


class WorksheetForm(Form):
    def __init__(self, door: Door, learner: Learner, sheet: Worksheet) -> None:
        super().__init__(door, learner)
        self._asked_for = self._sheet = sheet
        self._key = ""  # the tick. It is not remembered, so the key never comes up unasked.
        self._pause = OneJob(door)
        self._preview: Frame | None = None

    def draw(self) -> Frame:
        first, parts = self._asked_for, {}
        for game in catalogue.names():
            ticks = (
                Action(each.name, each.title, "tick", value="on" * (each.name in first.topics))
                for each in question_bank.topics(game)
            )
            topics = section(game, *(self.kept(each, self._remake) for each in ticks))
            parts[game] = topics._replace(classes="abreast beside")
        level = Action("level", "Difficulty", "choice", options=_LEVELS, row="fields")
        key = Action("key", "Show the answer key instead", "tick", row="fields")
        settings = (
            self.kept(number_field("length", _LENGTH, first.length), self._remake_soon),
            self.kept(level._replace(value=str(first.level or "")), self._remake),
            self.kept(number_field("seed", _SEED, first.seed), self._remake_soon),
            self.bound(key._replace(value=self._key), self._show_key),
        )
        self._preview = self._preview or self._page()
        parts |= {"settings": Frame(actions=settings), "page": self._preview}
        return Frame(parts=parts, styles=(ABREAST,))

    def still(self) -> Markup:
        return framed(self._sheet.sheet())

    def recalled(self) -> None:
        self._preview = None

    def _show_key(self, tick: str) -> None:
        self._key = tick
        self._remake()

    def _remake_soon(self) -> None:
        self._pause.later(_PAUSE, self._remake)

    def _remake(self) -> None:
        self._preview = None
        self._changed()

    def _page(self) -> Frame:
        """Until the form makes sense, there is no page that could be printed by mistake."""
        try:
            wanted = self._chosen()
            sheet = self._sheet = self._sheet if wanted == self._sheet else wanted
            name = safe_name(sheet.title.replace("!", ""))
            if self._key:
                return Frame(paper=(f"{name} KEY.html", sheet.key()))
            return Frame(paper=(f"{name}.html", sheet.sheet()))
        except TutorError as error:
            return Frame(regions={"refusal": refusal(error)})

    def _chosen(self) -> Worksheet:
        ticked = [topic.name for topic in question_bank.topics() if self.value(topic.name)]
        in_order = self._asked_for.topics
        return Worksheet(
            in_order if set(ticked) == set(in_order) else ticked,
            number_in(_LENGTH, self.value("length")),
            int(self.value("level") or 0) or None,
            number_in(_SEED, self.value("seed")),
        )
