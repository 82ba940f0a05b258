"""`tutor.your_play`, and the screens that it opens."""

import ipywidgets

from tutor.course.training.kept_games import KeptGame, KeptGames
from tutor.drawing.markup import NOTHING
from tutor.engine import catalogue
from tutor.engine.game import new_game
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.flows.your_play import YourPlay
from tutor.ui.course.links import LinkedPage, link
from tutor.ui.course.puzzles import puzzles
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.play import play
from tutor.ui.replay.library import kept_viewer
from tutor.ui.replay.viewer import WayBack
from tutor.ui.screen import Screen

_BACK = "Back to your play"
_PLAYERS = 3


def your_play(game: str | None = None) -> Screen:
    """The learner's finished games, how they are getting on, and what costs them most.

    `game` is "No Thanks!" or "Last One". With none, it starts with the one last played.

    >>> tutor.your_play()
    """
    return YourPlayScreen(None if game is None else catalogue.ruleset(game).name)


class YourPlayScreen(Screen):
    def __init__(self, game: str | None) -> None:
        super().__init__()
        self.add_styles("drawing/your_play.css")
        self._learner = Learner(self, self._refresh, self._show_puzzles)
        self._back = self.button(_BACK, self._refresh)
        self._lesson = LinkedPage()
        self.flow = YourPlay(self, self, game)
        self.flow.listen(self._link_the_lesson)
        parts = [FlowView(self, self.flow).widget, self._lesson.widget]
        self.show(ipywidgets.Box(parts, _dom_classes=["ct-your-play"]))
        self.guard(self._refresh)()

    def review(self, kept: KeptGame, line: int | None = None) -> None:
        self.host(kept_viewer(kept, WayBack(_BACK, self._refresh), line))

    def play(self, game: str, level: str | None) -> None:
        table = (
            play(new_game(game, YOU_AND_OTHERS[:_PLAYERS]), None, level) if level else play(game)
        )
        self._open(table)

    def puzzles(self, game: str, theme: str | None) -> None:
        self._open(puzzles(game, theme))

    def _open(self, screen: Screen) -> None:
        self.host(screen, above=[self.row(self._back)])

    def _refresh(self) -> None:
        self.close_guest()
        kept = KeptGames(self._learner.name)
        self.flow.show(kept, self._learner.shown_name)
        self._show_puzzles()
        self.tell_of(kept.news)

    def _show_puzzles(self) -> None:
        self.flow.show_puzzles(self._learner.store.puzzle_results())
        self._learner.tell_of_trouble()

    def _link_the_lesson(self) -> None:
        weakness = self.flow.insights.weakness
        self._lesson.fill(link(weakness.lesson, "Read the lesson") if weakness else NOTHING)
