"""A learner's finished games as a list, and the coach's work on them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import Protocol

from tutor.course.training.kept_games import KeptGame, KeptGames, zipped
from tutor.course.training.report import report_on
from tutor.drawing.html import link
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.your_play import GameRow, game_rows, links
from tutor.engine.errors import TutorError
from tutor.flows.scheduler import Cancel, Scheduler

_FIRST_ROWS, _MORE_ROWS = 3, 20
_PLACES = {0: "Played", 1: "Won", 2: "2nd", 3: "3rd"}


class Opener(Protocol):
    """What the list needs from whoever shows it."""

    def review(self, kept: KeptGame, line: int | None = None) -> None: ...
    def download(self, name: str, data: bytes | str) -> None: ...


class GameList:
    """Newest first. It has the coach judge, one at a time, those that are not judged yet."""

    def __init__(self, scheduler: Scheduler, opener: Opener, changed: Callable[[], object]) -> None:
        self._scheduler, self._opener, self._changed = scheduler, opener, changed
        self.games: list[KeptGame] = []
        self._kept: KeptGames | None = None
        self._game: str | None = None
        self._rows, self._doomed = _FIRST_ROWS, ""
        self._tried: set[str] = set()
        self._cancel: Cancel = lambda: None

    @property
    def to_judge(self) -> list[KeptGame]:
        waiting = (each for each in self.games if each.own and not each.report)
        return [each for each in waiting if each.id not in self._tried]

    def show(self, kept: KeptGames, game: str | None = None) -> None:
        self._kept, self._game, self._rows, self._doomed = kept, game, _FIRST_ROWS, ""
        self.games, self._tried = [], set()
        self._reload()

    def stop(self) -> None:
        self._cancel()

    def draw(self) -> Markup:
        if not self.games:
            return NOTHING
        rows = [self._row(kept) for kept in self.games[::-1][: self._rows]]
        hidden = len(self.games) - len(rows)
        more = link(f"Earlier games ({hidden})", "earlier") if hidden else NOTHING
        return game_rows(rows, self._doomed) + links(more, link("Download all", "export"))

    def act(self, key: str) -> None:
        verb, _, name = key.partition(":")
        doomed, self._doomed = self._doomed, ""
        kept = next((each for each in self.games if each.id == name), None)
        if verb == "earlier":
            self._rows += _MORE_ROWS
        elif verb == "export":
            self._opener.download("My games.zip", zipped(self.games))
        elif kept and verb == "review":
            self._opener.review(kept)
        elif kept and verb == "download":
            self._opener.download(kept.file_name, kept.record)
        elif kept and verb == "delete":
            self._doomed = name
        elif kept and verb == "really" and doomed == name and self._kept:
            self._kept.delete(name)
            self._reload()

    def _reload(self) -> None:
        assert self._kept
        self._cancel()
        self.games = self._kept.all(self._game)
        if fresh := self.to_judge:
            work = partial(judge_and_store, self._kept, fresh[-1])
            self._cancel = self._scheduler.background(work, partial(self._judged, fresh[-1].id))
        self._changed()

    def _judged(self, key: str, _nothing: None) -> None:
        self._tried.add(key)
        self._reload()

    def _row(self, kept: KeptGame) -> GameRow:
        about = [_day(kept.time)]
        about += [f"against {kept.against}"] * bool(kept.rivals)
        if kept.report:
            verdict = kept.report.verdict
        elif kept.id in self._tried:
            verdict = "It could not be judged, or the judgement could not be saved."
        else:
            verdict = "The coach is judging it…" if kept.own else "Not counted as your own play."
        when = f"{kept.game} · " * (self._game is None) + ", ".join(about)
        place = _PLACES.get(kept.place, f"{kept.place}th")
        return GameRow(kept.id, place, kept.place == 1, when, verdict)


def judge_and_store(games: KeptGames, kept: KeptGame) -> None:
    """Slow, and safe on another thread. After a failure the game stays unjudged."""
    with suppress(TutorError):
        games.set_report(kept, report_on(kept.played, kept.player, kept.own))


def _day(time: float) -> str:
    day = datetime.fromtimestamp(time).date()
    ago = (date.today() - day).days
    if 1 < ago < 7:
        return f"{day:%A}"
    return {0: "Today", 1: "Yesterday"}.get(ago, f"{day.day} {day:%B %Y}")
