"""The form that chooses what to project, for a teacher who types no code."""

from functools import partial
from typing import Any, NamedTuple

from tutor.classroom.projector.slides import USUAL_DEAL, referred_to
from tutor.course import question_bank
from tutor.course.exercises import library
from tutor.course.learner.learner import Learner
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.flows.door import Door
from tutor.flows.form import Form
from tutor.flows.frame import Action, Frame
from tutor.flows.set_up_fields import Options, deal_field, deal_number, game_field, section
from tutor.records import read_file
from tutor.records.examples import examples
from tutor.storage.folders import files_here

_LIBRARY = "library:"
_BACK = "Show something else"


class _Projectable(NamedTuple):
    topics: Options
    exercises: Options
    records: Options


class ShowChooser(Form):
    def __init__(self, door: Door, learner: Learner) -> None:
        super().__init__(door, learner)
        self._lists: dict[str, _Projectable] = {}  # by game, as listing them reads every file

    def draw(self) -> Frame:
        game = self.kept(game_field(catalogue.names()[0]))
        if game.value not in self._lists:
            self._lists[game.value] = _projectable(game.value)
        lists = self._lists[game.value]
        exercises = "Exercises (Ctrl or ⌘ picks several)"
        topic, questions = "fields topic", "fields questions"
        pick = partial(self.host, "pick", "Project", back="Cancel")
        deal = section(
            "The class plays one seat against the computer",
            self.kept(deal_field(USUAL_DEAL)),
            self._projecting("game", "Project the deal", classes="primary"),
        )
        asked = section(
            "Questions",
            self._list(Action("topic", "Drill topic", "choice", row=topic), lists.topics),
            self._projecting("topic", "Project five questions", row=topic),
            self._list(
                Action("exercises", exercises, "choices", row=questions, classes="wide"),
                lists.exercises,
            ),
            self._projecting("exercises", "Project the exercises", row=questions),
        )
        recorded = section(
            "A recorded game",
            self._list(Action("record", "Recorded game", "choice", classes="wide"), lists.records),
            self._projecting("record", "Project the game"),
            self.button("pick", "Pick a position, or upload…", pick),
        )
        return Frame(actions=(game,), parts={"deal": deal, "asked": asked, "recorded": recorded})

    def guest_left(self, result: Any = None) -> None:
        super().guest_left()
        if result:
            self.host("projector", *referred_to([result]), back=_BACK)

    def _list(self, action: Action, options: Options) -> Action:
        return self.kept(action._replace(options=options))

    def _projecting(self, key: str, label: str, **how: Any) -> Action:
        return self.button(f"project {key}", label, partial(self._project, key), **how)

    def _project(self, key: str) -> None:
        shelf = {_LIBRARY + path.name: path for path in examples(self.value("game"))}
        things = [shelf.get(each, each) for each in self.value(key).splitlines()]
        if not things:
            raise TutorError("first choose what to project from the list")
        deal = deal_number(self.value("deal")) if key in ("game", "topic") else None
        self.door.say("")
        self.host("projector", *referred_to(things, deal), back=_BACK)


def _projectable(game: str) -> _Projectable:
    def own(suffix: str) -> Options:
        return tuple((path.as_posix(), path.as_posix()) for path in files_here(suffix))

    course = ((each.id, each.title or each.id) for each in library.exercises(game))
    shelf = ((_LIBRARY + path.name, read_file(path).title) for path in examples(game))
    return _Projectable(
        tuple((topic.name, topic.title) for topic in question_bank.topics(game)),
        (*own(library.SUFFIX), *course),
        (*shelf, *own(".game")),
    )
