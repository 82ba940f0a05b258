"""What a teacher can choose to do together or at their own pace, each as a way to its plan."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.deals import lengths, usual_players
from tutor.classroom.folders import KEY_FILE
from tutor.classroom.grading.teacher_folders import marking_folders, own_exercises
from tutor.classroom.projector.slides import described, drill_questions, slides_in
from tutor.course import drills, question_bank
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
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

Choices = dict[str, Callable[[], Plan]]  # by label, which is also the plan's title
Questions = Callable[[], Sequence[Exercise]]


def to_do_together(place: Path) -> Choices:
    """`place` is the teacher's own folder."""
    choices: Choices = {}
    plans = {title_of(each): each for each in shipped_folder().glob("teaching/slides-*.ipynb")}
    for title in dict.fromkeys([*(each for each in catalogue.names() if each in plans), *plans]):
        choices[f"Lesson plan: {title}"] = partial(_slides, plans[title])
    for game in catalogue.names():
        choices[f"{game}: the class plays one seat"] = partial(_class_game, game)
        for lesson in lessons(game):
            asked = partial(_found, lesson.exercises)
            choices[f"{game}, questions: {lesson.title}"] = partial(_votes, asked)
    return choices | {label: partial(_votes, asked) for label, asked in _sets(place).items()}


def to_do_alone(place: Path) -> Choices:
    choices: Choices = {}
    for game in catalogue.names():
        choices[f"{game}: Your first game"] = partial(_pages, {"kind": "first game", "game": game})
        for lesson in (*lessons(game), *syllabus_of(game).PLAYING_WELL):
            choices[f"{game}, lesson: {lesson.title}"] = partial(_lesson, lesson.notebook)
        table = {"game": game, "players": usual_players(game), "level": "casual"}
        table |= {"kind": "game", "options": next(iter(lengths(game).values()))}
        choices[f"{game}: Play the computer"] = partial(_pages, table)
    choices |= {label: partial(_questions, asked) for label, asked in _sets(place).items()}
    for folder in marking_folders(place):
        choices[f"Your assignment: {folder.name}"] = partial(_assignment, folder)
    return choices


def _sets(place: Path) -> dict[str, Questions]:
    """Questions that suit either way of working."""
    sets: dict[str, Questions] = {}
    for game in catalogue.names():
        for topic in question_bank.topics(game):
            title = f"drill: {topic.title}" if isinstance(topic, drills.Topic) else topic.title
            sets[f"{game}, {title}"] = partial(_drill, topic.name)
    own, _ = own_exercises(place)
    for folder in dict.fromkeys(own.values()):
        inside = [each for each in reversed(own) if own[each] == folder]
        sets[f"Your exercises: all in {folder or 'this folder'}"] = inside.copy
        sets |= {f"Your exercise: {each.title or each.id}": [each].copy for each in inside}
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
