"""The start page: both games, how well each lesson is done, and everything else to do."""

import time
from collections.abc import Sequence

from tutor.course.lessons.syllabus import syllabus_of
from tutor.course.progress import revision
from tutor.course.progress.mastery import Mastery, mastery
from tutor.course.progress.rating import rating
from tutor.course.progress.standing import LessonStep, next_step, steps_of
from tutor.course.progress.store import GUEST, Store
from tutor.course.progress.tries import Attempt
from tutor.course.progress.unfinished import Shelf
from tutor.drawing.course import home as drawn
from tutor.drawing.course.home import Link
from tutor.drawing.markup import Markup
from tutor.engine import catalogue
from tutor.engine.words import count
from tutor.flows.choosing_learner import LearnerChoice
from tutor.ui.course.links import LinkedPage, address
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen

_STYLES = ("drawing/course/progress.css", "drawing/course/home.css")
_PLAY, _PRACTISE, _PUZZLES = "free-play.ipynb", "progress.ipynb", "puzzles.ipynb"
_WAYS = (
    ("play", _PLAY, "Play", "Against the computer, or with friends."),
    ("practise", _PRACTISE, "Practise", "Go over what you missed, or do a drill."),
    ("puzzles", _PUZZLES, "Puzzles", "Can you find the best move?"),
    ("your-play", "your-play.ipynb", "Your play", "Your games, and what to work on."),
    ("replay", "replay.ipynb", "Replay", "Step through games with notes."),
    ("table", "real-table.ipynb", "Real table", "Hints and a score pad for real cards."),
    ("class", "class-deal.ipynb", "Class deal", "If your teacher gave you a deal number."),
    ("teach", "teaching/00-start-here.ipynb", "Teach", "Plans, a live room and grading."),
)


class Home(Screen):
    def __init__(self) -> None:
        super().__init__("ct-start")
        self.add_styles(*_STYLES)
        self.learner = Learner(self, self.refresh, self.refresh)
        self._who = LearnerChoice(self.learner.choose)
        self._greeting, self._page = self.surface(), LinkedPage()
        self.refresh()
        who = FlowView(self, self._who).widget.add_class("ct-learner-choice")
        self.show(self.row(self._greeting, who, classes=["ct-top"]), self._page.widget)
        if address(_PLAY) is None:
            self.say("The lessons are not in this folder: the command card-tutor opens them.")

    def refresh(self) -> None:
        store = self.learner.store
        attempts, results, marks = store.attempts(), store.final_results(), store.bookmarks.times()
        games = sorted(catalogue.names(), key=lambda game: len(catalogue.rules(game)))
        steps = {game: steps_of(game, attempts, results, marks) for game in games}
        main = max(games, key=lambda game: _latest(steps[game]))  # at first, the easier one
        courses = [_course(game, steps[game], attempts, main=game == main) for game in games]
        news = _news(store)
        ways = [
            drawn.way(icon, Link(found, title), text, news.get(notebook, ""))
            for icon, notebook, title, text in _WAYS
            if (found := address(notebook))
        ]
        self._page.fill(drawn.page(courses, ways))
        self._who.show(store.learners(), store.learner)
        text = "Learn two card games by playing them." if _latest(steps[main]) < 0 else ""
        self._greeting.paint(hello=drawn.greeting(store.learner * (store.learner != GUEST), text))
        self.learner.tell_of_trouble()


def _news(store: Store) -> dict[str, str]:
    """What is waiting for the learner, by notebook."""
    news = {}
    if due := revision.count_due(store, time.time()):
        news[_PRACTISE] = f"{count(due, 'question')} to look at again."
    if unfinished := len(Shelf(store.learner).paths()):
        news[_PLAY] = f"You have {count(unfinished, 'unfinished game')}."
    if puzzles := store.puzzle_results():
        game = puzzles[-1].game
        news[_PUZZLES] = f"Your {game} rating is {rating(puzzles, game)}."
    return news


def _latest(steps: Sequence[LessonStep]) -> float:
    """When the game's course was last worked on; below zero if never."""
    return max((step.latest for step in steps if step.latest is not None), default=-1)


def _course(
    game: str, steps: Sequence[LessonStep], attempts: Sequence[Attempt], *, main: bool
) -> Markup:
    syllabus, begun, onward = syllabus_of(game), _latest(steps) >= 0, next_step(steps)
    first, beside = syllabus.FIRST_GAME, ""
    by_rule = mastery(attempts)
    levels = [by_rule[rule.id] for rule in catalogue.rules(game)]
    note = f"{levels.count(Mastery.MASTERED)} of {len(levels)} rules mastered"
    badge = Link(None, "Next")
    if not begun:
        link, note = Link(address(first.notebook), first.title), "Learn the rules as you play."
        badge = link._replace(text="Continue")
    elif onward:
        link = Link(address(onward.lesson.notebook), "Continue" if main else "Next lesson")
        beside = onward.lesson.short
    else:
        link, beside = Link(address(_PLAY), "Continue" if main else "Play"), "Every lesson is done!"
    cards = map(syllabus.card, syllabus.COVER)
    head = drawn.cover(game, syllabus.TAGLINE, cards, link, beside, note, main=main)
    tiles = [
        drawn.tile(
            Link(address(lesson.notebook), lesson.short, first.title * (begun and lesson is first)),
            lesson.title,
            syllabus.card(lesson.card) if lesson.card else drawn.sign("?"),
            stars,
            badge if onward and lesson is onward.lesson and (begun or main) else None,
        )
        for lesson, stars, _ in steps
    ]
    rules = Link(address(syllabus.REFERENCE), "All the rules", f"All the rules of {game}")
    tiles.append(drawn.tile(rules, rules.name, drawn.sign("≡"), None))
    return drawn.course(game, head, tiles)


def home() -> Screen:
    """The start page: both games, a tile for each lesson, and the other things to do.

    It takes no arguments.

    >>> tutor.home()
    """
    return Home()
