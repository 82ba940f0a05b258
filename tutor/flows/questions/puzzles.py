"""Best-move puzzles without end, at a difficulty that follows the learner's rating."""

from collections.abc import Callable, Iterable
from functools import partial

from tutor.coach.themes import themes_of
from tutor.course.drills import Dice
from tutor.course.progress.rating import PuzzleResult, rating
from tutor.course.progress.tries import Try
from tutor.course.training.choosing import choose
from tutor.course.training.dilemmas import checked_topic, dilemma_named, dilemmas
from tutor.course.training.puzzles import Puzzle, on_theme, stock
from tutor.drawing.course.question import tally
from tutor.drawing.markup import Markup
from tutor.engine import catalogue
from tutor.engine.game import Game
from tutor.flows.flow import Action
from tutor.flows.questions.runs import RunFlow
from tutor.flows.scheduler import Cancel, Scheduler
from tutor.records import loads

RESERVE = 12
"""With fewer new puzzles than this on a dilemma, more are sought in the background."""


class PuzzleRun(RunFlow):
    """It saves nothing. `on_result` gets each first try, and `on_found` each new puzzle.

    Call `remember` with what was saved before `resume`. With `on_play_out`, an answered puzzle can
    be played on: it gets the game after the learner's move.
    """

    source = "puzzle"

    def __init__(
        self,
        scheduler: Scheduler,
        game: str | None = None,
        theme: str | None = None,
        *,
        seed: int | str = 0,
        on_try: Callable[[Try], object] = lambda _try: None,
        on_result: Callable[[PuzzleResult], object] = lambda _result: None,
        on_found: Callable[[Puzzle], object] = lambda _puzzle: None,
        on_play_out: Callable[[Game], object] | None = None,
    ) -> None:
        super().__init__(scheduler, on_try)
        self.game, self.theme = checked_topic(game, theme)
        self.seed = seed
        self._on_result, self._on_found, self._on_play_out = on_result, on_found, on_play_out
        self.results: list[PuzzleResult] = []
        self._found: dict[str, Puzzle] = {}
        self._posed_ids: list[str] = []  # since it was resumed, the latest last
        self._change: int | None = None  # what the present puzzle did to the rating
        self._stop_hunt: Cancel | None = None

    @property
    def rating(self) -> int:
        return rating(self.results, self.game)

    def remember(self, results: Iterable[PuzzleResult], found: Iterable[Puzzle] = ()) -> None:
        """Take in what is saved, here or in another notebook. The puzzle on show stays."""
        self.results = list(results)
        self._found |= {each.id: each for each in found}

    def close(self) -> None:
        if self._stop_hunt:
            self._stop_hunt()
        super().close()

    def _begin(self) -> None:
        self._posed_ids.clear()
        self._pose_next()

    def _pose_next(self) -> None:
        seen = [*(each.puzzle for each in self.results), *self._posed_ids]
        dice = Dice(f"{self.seed}/{len(self.results)}/{self.theme}")
        if fresh := self._fresh():
            self.puzzle = choose(fresh, self.theme, self.rating, dice)
        else:  # Rather than wait for the hunt, ask the one that was seen longest ago.
            latest = {name: place for place, name in enumerate(seen)}
            self.puzzle = min(self._puzzles(), key=lambda each: latest[each.id])
        self._posed_ids.append(self.puzzle.id)
        self._change = None
        self.pose(self.puzzle.exercise())
        self._top_up()

    def _puzzles(self) -> list[Puzzle]:
        return on_theme([*stock(self.game), *self._found.values()], self.game, self.theme)

    def _fresh(self) -> list[Puzzle]:
        seen = {*(each.puzzle for each in self.results), *self._posed_ids}
        return [each for each in self._puzzles() if each.id not in seen]

    def _top_up(self) -> None:
        names = [each.name for each in dilemmas(self.game, self.theme)]
        fresh = [each.dilemma for each in self._fresh()]
        scarcest = min(names, key=fresh.count)
        if self._stop_hunt is None and fresh.count(scarcest) < RESERVE:
            seed = f"{self.seed}/{len(self._found)}/{self._posed}"
            hunt = partial(_hunt, self.game, scarcest, seed)
            self._stop_hunt = self._scheduler.background(hunt, self._add_found)

    def _add_found(self, puzzles: list[Puzzle]) -> None:
        self._stop_hunt = None
        new = [each for each in puzzles if each.id not in self._found]
        self._found |= {each.id: each for each in new}
        for each in new:
            self._on_found(each)
        if new:
            self._top_up()

    def _tried(self, made: Try) -> None:
        puzzle = self.puzzle
        if all(each.puzzle != puzzle.id for each in self.results):
            before = self.rating
            result = PuzzleResult(
                puzzle.game, puzzle.id, puzzle.dilemma, puzzle.difficulty, made.is_right
            )
            self.results.append(result)
            self._change = self.rating - before
            self._on_result(result)
        super()._tried(made)

    def _navigation(self) -> list[Action]:
        tried = self.is_answered or self._change is not None
        onward = Action("skip", "Skip", once=True)
        if tried:
            onward = Action("next", "Next", "next" if self._is_right else "tool", once=True)
        tip = "Play on from this move, against the computer"
        can_play = bool(self.verdict and self.verdict.run and self.verdict.run.moves)
        play_out = Action("play-out", "Play it out", enabled=can_play, tip=tip, once=True)
        topic = f"{self.game}/{self.theme or ''}"
        choice = Action("topic", "Puzzles on", "choice", True, topic, _topics(), "settings")
        return [*[play_out] * bool(self._on_play_out), onward, choice]

    def _act(self, key: str, value: str, seat: int) -> None:
        if key != "topic":
            super()._act(key, value, seat)
        elif value in dict(_topics()):
            game, theme = value.split("/")
            self.game, self.theme = game, theme or None
            self._pose_next()

    def _navigate(self, key: str) -> None:
        if key != "play-out":
            self._pose_next()
        elif self._on_play_out and self.verdict and self.verdict.run:
            game = loads(self.puzzle.position)
            game.play(self.verdict.run.moves[0])
            self._on_play_out(game)

    def _progress(self) -> Markup:
        change = f" ({self._change:+})".replace("-", "−") if self._change else ""
        return tally(f"Your rating: {self.rating}{change}")

    def _note(self) -> str:
        if not self.is_answered:
            return ""
        missed = self.exercise.id in self._missed
        again = " It will come back in your review." * missed
        return f"This puzzle is rated {self.puzzle.difficulty}.{again}"


def _hunt(game: str, dilemma: str, seed: str) -> list[Puzzle]:
    from tutor.course.training.hunting import pairs  # The first puzzles need no coach.

    return next(pairs(game, dilemma_named(game, dilemma), seed))


def _topics() -> tuple[tuple[str, str], ...]:
    topics = []
    for game in catalogue.names():
        topics.append((f"{game}/", f"{game} · everything"))
        for dilemma in dilemmas(game):
            for theme in dilemma.themes:
                named = themes_of(game).get(theme)
                title = named.topic if named else dilemma.title
                topics.append((f"{game}/{theme}", f"{game} · {title}"))
    return tuple(topics)
