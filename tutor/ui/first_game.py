"""`tutor.first_game`."""

from collections.abc import Callable, Sequence

from tutor.course.lessons.syllabus import lessons
from tutor.drawing.guide import next_lesson
from tutor.engine.game import new_game
from tutor.flows.guided.flow import STYLE, GuidedFlow
from tutor.flows.guided.script import script_of
from tutor.flows.table.commands import Command
from tutor.flows.table.seating import Player, players_for
from tutor.flows.table.settings import Features, Style
from tutor.ui.course.links import LinkedPage, link
from tutor.ui.play import Lobby, review
from tutor.ui.screen import Screen
from tutor.ui.table.autosave import GuidedAutosave, Unfinished
from tutor.ui.table.screen import TableScreen
from tutor.ui.widgets import set_class


def first_game(game: str) -> Screen:
    """A guided game on a fixed deal, which teaches each rule when it first comes up.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.first_game("No Thanks!")
    """
    return GuidedScreen(game)


class GuidedScreen(TableScreen):
    autosave: GuidedAutosave
    flow: GuidedFlow

    def __init__(self, name: str) -> None:
        game = script_of(name).new_game()
        super().__init__(game, players_for(game), style=STYLE, features=Features(), reviewer=review)
        self._onward = LinkedPage()
        self.view.add(self._onward.widget)
        self.flow.listen(self._show_the_way_on)
        self._show_the_way_on()

    def _show_the_way_on(self) -> None:
        finished = self.flow.is_finished
        set_class(self._onward.widget, "ct-gone", on=not finished)
        if finished and not self._onward.widget.outputs:
            lesson = lessons(self.game.name)[0]
            self._onward.fill(next_lesson(link(lesson.notebook, lesson.title)))

    def _make_flow(self, players: Sequence[Player], style: Style, features: Features) -> GuidedFlow:
        return GuidedFlow(self.game, self, style=style, features=features)

    def _make_autosave(self) -> GuidedAutosave:
        return GuidedAutosave(self, self.flow)

    def _commands(self, on_new_game: Callable[[], object] | None) -> list[Command]:
        return [
            Command("new", "Play another game", self._play_freely, at_end=True),
            Command("review", "Review", self.review, at_end=True),
        ]

    def _start(self, earlier: Unfinished | None) -> None:
        self.autosave.resume()

    def _play_freely(self) -> None:
        back = self.button("Back to the rules", self.close_guest)
        lobby = Lobby(Style())
        lobby.start(new_game(self.game.name, self.game.players))
        self.host(lobby, below=[self.row(back)])
