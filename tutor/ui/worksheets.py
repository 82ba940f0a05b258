"""The form that makes a worksheet and its key."""

from tutor.classroom.authoring.worksheets import Worksheet
from tutor.course import question_bank
from tutor.drawing.printable import framed
from tutor.engine import catalogue
from tutor.storage.file_names import safe_name
from tutor.ui.browser import Paper
from tutor.ui.fields import field, form, heading
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_LEVELS = (("getting harder", 0), ("1: easy", 1), ("2: medium", 2), ("3: hard", 3))


def worksheet(*topics: str, questions: int = 8, level: int | None = None, seed: int = 1) -> Screen:
    """A worksheet to print, made of drill questions, with a separate key and a form to change it.

    `questions` is how many, up to 60. With no `level` (1 to 3) they get harder. Another `seed`
    gives other questions. The `topics` are:

        No Thanks!   series, card-adds, counters, nt-turns, winners
        Last One     playable, next-player, chains, hand-values, limit

    or a theme of `tutor.puzzles`, such as misses-a-lap.

    >>> tutor.worksheet("series", "counters", questions=6, level=2)
    """
    names = [question_bank.topic(name).name for name in topics] or [question_bank.topics()[0].name]
    return WorksheetForm(Worksheet(list(dict.fromkeys(names)), questions, level, seed))


class WorksheetForm(Screen):
    def __init__(self, sheet: Worksheet) -> None:
        super().__init__()
        self.sheet = sheet
        self._ticks = {
            topic.name: field("Checkbox", topic.title, value=topic.name in sheet.topics)
            for topic in question_bank.topics()
        }
        self._length = field("IntText", "Questions", "narrow", value=sheet.length)
        self._level = field("Dropdown", "Difficulty", options=_LEVELS, value=sheet.level or 0)
        self._seed = field("IntText", "Sheet number", "narrow", value=sheet.seed)
        self._key = field("Checkbox", "Show the answer key instead")
        settings = [self._length, self._level, self._seed]
        for widget in (*self._ticks.values(), *settings):
            self.watch(widget, self._remake)
        self.watch(self._key, self._paint)
        self.paper = Paper(page=self._page())
        rows = []
        for game in catalogue.names():
            ticks = [self._ticks[topic.name] for topic in question_bank.topics(game)]
            rows.append(form(heading(self, game).add_class("ct-beside"), *ticks))
        self.show(*rows, form(*settings, self._key), self.paper)

    def still(self) -> str:
        return framed(self.sheet.sheet())

    def _remake(self) -> None:
        # Until the form makes sense again, there is no page that could be printed by mistake.
        set_class(self.paper, "ct-gone", on=True)
        topics = [name for name, tick in self._ticks.items() if tick.value]
        level = self._level.value or None
        self.sheet = Worksheet(topics, self._length.value, level, self._seed.value)
        self.say("")
        self._paint()
        set_class(self.paper, "ct-gone", on=False)

    def _paint(self) -> None:
        self.paper.page = self._page()

    def _page(self) -> dict[str, str]:
        name = safe_name(self.sheet.title.replace("!", ""))
        if self._key.value:
            return {"html": self.sheet.key(), "name": f"{name} KEY.html"}
        return {"html": self.sheet.sheet(), "name": f"{name}.html"}
