"""Puzzles on a screen, which keeps the learner's rating and can play a position out."""

import time
from collections.abc import Callable
from zlib import crc32

from tutor.course.training.dilemmas import checked_topic
from tutor.course.training.puzzles import readable, write_puzzle
from tutor.engine.game import Game
from tutor.flows.questions.puzzles import PuzzleRun
from tutor.flows.table.commands import Command
from tutor.flows.table.seating import PERSON
from tutor.ui.course.sessions import Session
from tutor.ui.screen import Screen
from tutor.ui.table.screen import TableScreen


class _PlayingOut(TableScreen):
    def __init__(self, game: Game, back: Callable[[], object]) -> None:
        self._back = Command("back", "Back to the puzzle", back)
        super().__init__(game, [PERSON, *["careful"] * (len(game.players) - 1)], autosave=False)

    def _commands(self, on_new_game: Callable[[], object] | None) -> list[Command]:
        return [self._back]


class Puzzles(Session):
    """A learner's puzzles follow from the date, so a restart brings back the same one."""

    flow: PuzzleRun

    def __init__(self, game: str | None, theme: str | None) -> None:
        super().__init__()
        if game is None:
            game = next((each.game for each in self.store.puzzle_results()[::-1]), None)
        run = PuzzleRun(
            self,
            game,
            theme,
            on_try=self._save,
            on_result=self.store.add_puzzle_result,
            on_found=lambda puzzle: self.store.add_found_puzzle(write_puzzle(puzzle)),
            on_play_out=self._play_out,
        )
        self._start(run)

    def _resume(self) -> None:
        if self.guest:
            self.close_guest()
        self.flow.seed = crc32(f"{self.learner.name} {time.strftime('%x')}".encode())
        self._saved()
        super()._resume()

    def _saved(self) -> None:
        self.flow.remember(self.store.puzzle_results(), readable(self.store.found_puzzles()))

    def _play_out(self, game: Game) -> None:
        self.host(_PlayingOut(game, self.close_guest))


def puzzles(game: str | None = None, theme: str | None = None) -> Screen:
    """Best-move puzzles without end, at a difficulty that follows the learner's rating.

    `game` is "No Thanks!" or "Last One": by default, that of the learner's latest puzzle. With no
    `theme` they are mixed. The themes are:

        No Thanks!   takes-too-early, holds-out-too-long, misses-a-lap, one-lap-too-many, gaps,
                     last-card
        Last One     wastes-wild-cards, hoards-wild-cards, misnames-wild-cards, draws-needlessly,
                     misjudges-chains, misses-going-out, picks-the-wrong-card, near-the-limit,
                     forgets-the-call, misplays-cards

    >>> tutor.puzzles(theme="misses-a-lap")
    """
    if game is None and theme is None:
        return Puzzles(None, None)
    return Puzzles(*checked_topic(game, theme))
