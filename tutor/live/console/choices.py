"""What a teacher can choose to do together or at their own pace, each as a way to its plan."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.deals import lengths_of, usual_players
from tutor.classroom.folders import KEY_FILE
from tutor.classroom.grading.teacher_folders import marking_folders, own_exercises
from tutor.classroom.projector.slides import described, drill_questions, slides_in
from tutor.course import drills, question_bank
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import warnings_about
from tutor.course.lessons.notebooks import title_of
from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError
from tutor.live.activities.activity import Plan
from tutor.live.console.lessons import pages_of, questions
from tutor.live.wire import Data
from tutor.storage.folders import shipped_folder
from tutor.storage.reading import read_limited

_FIRST_GAME, _PLAY = "Your first game", "Play the computer"
Questions = Callable[[], Sequence[Exercise]]


class ThingToDo(NamedTuple):
    """Its label is also its plan's title. `heading` is what stands over a pupil's page."""

    heading: str
    label: str
    make: Callable[[], Plan]
    warnings: Sequence[str] = ()  # for the teacher, as it starts

    def plan(self) -> Plan:
        return {"title": self.label, "heading": self.heading} | self.make()


Choices = dict[str, ThingToDo]  # by id


def to_do_together(place: Path) -> Choices:
    """`place` is the teacher's own folder."""
    choices: Choices = {}
    slides = {each.stem: each for each in sorted(shipped_folder().glob("teaching/slides-*.ipynb"))}
    for_games = (f"slides-{Path(lessons(game)[0].notebook).parent}" for game in catalogue.names())
    for name in dict.fromkeys([*filter(slides.__contains__, for_games), *slides]):
        title = title_of(slides[name])
        choices[name] = ThingToDo(title, f"Lesson plan: {title}", partial(_slides, slides[name]))
    for game in catalogue.names():
        label = f"{game}: the class plays one seat"
        choices[f"class game {game}"] = ThingToDo(game, label, partial(_class_game, game))
        for lesson in lessons(game):
            votes = partial(_votes, partial(_found, lesson.exercises))
            label = f"{game}, questions: {lesson.title}"
            choices[lesson.notebook] = ThingToDo(lesson.title, label, votes)
    return choices | _sets(place, _votes)


def to_do_alone(place: Path) -> Choices:
    choices: Choices = {}
    for game in catalogue.names():
        first = partial(_pages, {"kind": "first game", "game": game})
        choices[f"first game {game}"] = ThingToDo(_FIRST_GAME, f"{game}: {_FIRST_GAME}", first)
        for lesson in (*lessons(game), *syllabus_of(game).PLAYING_WELL):
            label, pages = f"{game}, lesson: {lesson.title}", partial(_lesson, lesson.notebook)
            choices[lesson.notebook] = ThingToDo(lesson.title, label, pages)
        table = {"game": game, "players": usual_players(game), "level": "casual"}
        table |= {"kind": "game", "options": lengths_of(game)[0].options}
        choices[f"play {game}"] = ThingToDo(_PLAY, f"{game}: {_PLAY}", partial(_pages, table))
    choices |= _sets(place, _questions)
    for folder in marking_folders(place):
        label, work = f"Your assignment: {folder.name}", partial(_assignment, folder)
        choices[f"assignment {folder.relative_to(place)}"] = ThingToDo(folder.name, label, work)
    return choices


def _sets(place: Path, way: Callable[[Questions], Plan]) -> Choices:
    """Questions that suit either way of working."""
    sets: Choices = {}

    def add(id_: str, heading: str, label: str, asked: Questions) -> None:
        sets[id_] = ThingToDo(heading, label, partial(way, asked))

    def add_own(id_: str, heading: str, label: str, asked: list[Exercise]) -> None:
        warnings = [warning for each in asked for warning in warnings_about(each)]
        sets[id_] = ThingToDo(heading, label, partial(way, asked.copy), warnings)

    for game in catalogue.names():
        for topic in question_bank.topics(game):
            title = f"drill: {topic.title}" if isinstance(topic, drills.Topic) else topic.title
            add(f"topic {topic.name}", topic.title, f"{game}, {title}", partial(_drill, topic.name))
    own, _ = own_exercises(place)
    for folder in dict.fromkeys(own.values()):
        inside = [each for each in reversed(own) if own[each] == folder]
        title = f"all in {folder or 'this folder'}"
        add_own(f"exercises {folder}", title, f"Your exercises: {title}", inside)
        for each in inside:
            title = each.title or each.id
            add_own(f"exercise {folder}/{each.id}", title, f"Your exercise: {title}", [each])
    return sets


def _drill(topic: str) -> list[Exercise]:
    return drill_questions(topic, fresh_seed())


def _found(ids: Sequence[str]) -> list[Exercise]:
    return list(map(library.find, ids))


def _slides(notebook: Path) -> Plan:
    return {"kind": "together", "shows": slides_in(notebook)}


def _class_game(game: str) -> Plan:
    return {"kind": "together", "shows": list(described([game], fresh_seed()))}


def _votes(asked: Questions) -> Plan:
    return {"kind": "together", "shows": list(described(asked()))}


def _pages(*pages: Data) -> Plan:
    return {"kind": "own pace", "pages": pages}


def _questions(asked: Questions) -> Plan:
    return _pages(*questions(asked()))


def _lesson(notebook: str) -> Plan:
    return _pages(*pages_of(shipped_folder() / notebook))


def _assignment(folder: Path) -> Plan:
    data = read_limited(folder / KEY_FILE, formats.LIMITS[formats.KEY], "a key")
    try:
        key = Assignment.loads(data, formats.KEY)
    except TutorError as error:
        raise TutorError(f"that assignment's key cannot be used: {error}") from None
    return {"kind": "assignment", "key": key.dumps(formats.KEY), "folder": str(folder.absolute())}
