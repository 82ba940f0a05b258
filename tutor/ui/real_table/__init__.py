"""Help for a game with real cards. Each game's `real_table` part says what its pad is."""

from tutor.course.progress.store import Store
from tutor.course.training.kept_games import KeptGames
from tutor.drawing.html import message
from tutor.drawing.pads import Pad, real_table_of
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.records.transcript import Transcript
from tutor.storage.state_file import StateFile
from tutor.ui.fields import Seating, form
from tutor.ui.real_table.following import Following
from tutor.ui.real_table.pad import PadScreen, ScoreScreen
from tutor.ui.screen import Screen


def real_table(game: str) -> Screen:
    """Follow a game that is played with real cards, or keep its score. It is saved as it goes.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.real_table("Last One")
    """
    return RealTable(catalogue.ruleset(game).name)


class RealTable(Screen):
    """The form that starts a game, then its pad."""

    def __init__(self, game: str) -> None:
        super().__init__("ct-notice-below")
        self._game, self._part = game, real_table_of(game)
        self._kept = StateFile("real-table", self._part.file)
        self.pad: Pad | None = None
        self._finished_as = ""
        self.guard(self._resume)()
        if not self.pad:
            self._show_form()

    def still(self) -> str:
        return self.guest.still() if self.guest else super().still()

    def _resume(self) -> None:
        self.pad = self._kept.load(self._part.loads)
        if self.pad:
            self._show_pad()
            self.say("Your last game is back, just as you left it.", tone="good")

    def _show_form(self) -> None:
        screen, last = Screen(), self.pad and self.pad.setup
        seating = Seating(self._game, last.players, last.options) if last else Seating(self._game)
        buttons = [screen.button("Start", lambda: self._start(seating), "ct-primary")]
        if self.pad:
            buttons.append(screen.button("Back to the game", self._show_pad))
        heading = screen.surface()
        heading.paint(banner=message(self._part.purpose, self._part.order))
        screen.show(heading, form(*seating.fields, *buttons))
        self._switch_to(screen)

    def _start(self, seating: Seating) -> None:
        earlier, self.pad = self.pad, self._part.start(seating.setup())
        self._finished_as = ""
        self._show_pad()
        if earlier:
            self.guard(self._keep_earlier_game)()
        self._save()

    def _keep_earlier_game(self) -> None:
        if place := self._kept.set_aside():
            self.say(f"The game before this one is kept as {place}.")

    def _show_pad(self) -> None:
        assert self.pad
        kind: type[PadScreen] = Following if isinstance(self.pad, Transcript) else ScoreScreen
        self._switch_to(kind(self.pad, self._changed, self._show_form))

    def _changed(self) -> None:
        self.say("")
        self._save()
        if isinstance(self.pad, Transcript) and self.pad.timeline.state.over:
            games = KeptGames(Store().learner)
            self._finished_as = games.keep(Game(self.pad.record), replacing=self._finished_as)

    def _save(self) -> None:
        assert self.pad
        try:
            self._kept.save(self.pad.dumps())
        except TutorError as error:
            title = "You can carry on, but the game will not outlast this notebook."
            self.show_error(error, title)

    def _switch_to(self, screen: Screen) -> None:
        if self.guest:
            self.say("")
        self.host(screen)
