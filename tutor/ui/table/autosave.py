"""Keeps a table's game for the learner whose name is on its screen."""

from tutor.course.progress.unfinished import Keeper, Shelf
from tutor.course.progress.unfinished import Unfinished as Unfinished
from tutor.engine.errors import TutorError
from tutor.engine.game import header_of
from tutor.flows.scheduler import OneJob
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.origins import Finished
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen

_SAVE_AFTER = 0.05  # seconds, in which the browser has the processor to draw the move


class Autosave:
    """A game that has been begun stays its learner's, whoever is chosen afterwards."""

    guided = False
    _keeper: Keeper

    def __init__(self, screen: Screen, flow: TableFlow) -> None:
        self._screen, self._flow = screen, flow
        self._timer, self._unsaved = OneJob(screen), False
        screen.on_close(self._save)
        self._learner = Learner(screen, self._learner_changed)
        self._belong_to_learner()
        flow.on_finish = self._finished

    @property
    def learner(self) -> str:
        return self._keeper.shelf.learner

    def carry_on(self, kept: Unfinished | None) -> Unfinished | None:
        """Save over this from now on: by default, over what the game was played on from."""
        shelf, game = self._keeper.shelf, self._flow.game
        kept = kept or shelf.earlier_state_of(game)
        self._keeper = Keeper(game, shelf, kept)
        return kept

    def other_game(self) -> Unfinished | None:
        """The latest on the same deal and at the same table, unless this one has been begun."""
        game = self._flow.game
        if self._begun or self._flow.runner.last_choice() is not None:
            return None
        others = self._keeper.shelf.on_deal_of(game)
        alike = (kept for kept in others if header_of(kept.game) == header_of(game))
        return next((kept for kept in alike if kept.moves), None)

    def soon(self) -> None:
        if self._begun:
            self._unsaved = True
            self._timer.later(_SAVE_AFTER, self._save)

    @property
    def _begun(self) -> bool:
        return bool(self._flow.runner.origins or self._keeper.path)

    def _belong_to_learner(self) -> None:
        self._keeper = Keeper(self._flow.game, Shelf(self._learner.name, guided=self.guided))
        self._finished_as = ""
        name = self._learner.shown_name
        self._flow.set_caption(name and f"Kept for {name}")

    def _learner_changed(self) -> None:
        if self._begun:
            self._flow.set_caption(f"Kept for {self.learner}")
        else:
            self._screen.say("")  # it may offer the other learner's game
            self._belong_to_learner()

    def _finished(self, finished: Finished) -> None:
        from tutor.ui.table.finished import keep_finished  # loads the coach

        try:
            if finished.origins:
                self._finished_as = keep_finished(
                    self._screen, self.learner, finished, self._finished_as
                )
        except TutorError as error:
            self._screen.show_error(error, "This game could not be kept: Save puts it in a file.")

    def _save(self) -> None:
        if not self._unsaved:
            return
        self._unsaved = False
        try:
            self._keeper.keep(self._flow.memory)
        except TutorError as error:
            title = "You can play on, but the game will not outlast this notebook."
            if not self._screen.notice.regions.get("notice"):  # this can wait for the next move
                self._screen.show_error(error, title)


class GuidedAutosave(Autosave):
    """Each learner has one place in a guided game, and the screen turns to it."""

    guided = True

    def resume(self) -> None:
        kept = None
        try:
            kept = next(self._keeper.shelf.on_deal_of(self._flow.game), None)
        finally:
            self._keeper = Keeper(self._flow.game, self._keeper.shelf, kept)
            self._flow.start(kept.memory if kept else {}, kept.moves if kept else [])

    def soon(self) -> None:
        game, bookmarks = self._flow.game, self._learner.store.bookmarks
        if game.to_move is None:
            bookmarks.finish_first_game(game.name)
        elif self._begun and not self._keeper.path:
            bookmarks.begin_first_game(game.name)
        super().soon()

    def _learner_changed(self) -> None:
        self._save()
        self._belong_to_learner()
        self._screen.close_guest()
        self.resume()
