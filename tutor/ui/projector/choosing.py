"""The form that chooses what to project, for a teacher who types no code."""

from tutor.classroom.projector.slides import shows
from tutor.course import question_bank
from tutor.course.exercises import library
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.records import read_file
from tutor.records.examples import examples
from tutor.storage.folders import files_here
from tutor.ui.fields import field, form, heading
from tutor.ui.position_picker import PositionPicker
from tutor.ui.projector.stage import Projector
from tutor.ui.screen import Screen


class Chooser(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._game = self.watch(field("Dropdown", "Game", options=catalogue.names()), self._list)
        self._deal = field("IntText", "Deal number", "narrow", value=7)
        self._exercises = field("SelectMultiple", "Exercises (Ctrl or ⌘ picks several)", "wide")
        self._topic = field("Dropdown", "Drill topic")
        self._record = field("Dropdown", "Recorded game", "wide")
        self.show(
            form(self._game),
            heading(self, "The class plays one seat against the computer"),
            form(self._deal, self.button("Project the deal", self._project_deal, "ct-primary")),
            heading(self, "Questions"),
            form(self._topic, self.button("Project five questions", self._project_drill)),
            form(self._exercises, self.button("Project the exercises", self._project_exercises)),
            heading(self, "A recorded game"),
            form(
                self._record,
                self.button("Project the game", lambda: self._project(self._record.value)),
                self.button("Pick a position, or upload…", self._pick),
            ),
        )
        self._list()

    def _list(self) -> None:
        game = self._game.value
        own = [(path.as_posix(), path) for path in files_here(library.SUFFIX)]
        course = [(each.title or each.id, each) for each in library.exercises(game)]
        self._exercises.options = own + course
        self._topic.options = [(topic.title, topic.name) for topic in question_bank.topics(game)]
        self._record.options = [
            *((read_file(path).title, path) for path in examples(game)),
            *((path.as_posix(), path) for path in files_here(".game")),
        ]
        for dropdown in (self._topic, self._record):
            dropdown.index = 0 if dropdown.options else None

    def _project_deal(self) -> None:
        self._project(self._game.value)

    def _project_drill(self) -> None:
        self._project(self._topic.value)

    def _project_exercises(self) -> None:
        self._project(*self._exercises.value)

    def _project(self, *things: object) -> None:
        if not any(things):
            raise TutorError("first choose what to project from the list")
        found = list(shows(things, self._deal.value, None))
        self.say("")
        self.host(Projector(found, self.close_guest))

    def _pick(self) -> None:
        self.say("")
        self.host(PositionPicker("Project", self._project, self.close_guest))
