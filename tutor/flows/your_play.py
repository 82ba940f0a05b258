"""A learner's top weakness, their trend and their games, for one game at a time."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

from tutor.coach.themes import themes_of
from tutor.course.progress.rating import PuzzleResult, rating
from tutor.course.training.insights import Insights, Trend
from tutor.course.training.kept_games import KeptGames
from tutor.drawing import your_play as drawn
from tutor.drawing.controls import controls_of
from tutor.drawing.html import link, paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.game import timeline_of
from tutor.engine.words import count
from tutor.flows.flow import Action, Flow, Frame
from tutor.flows.game_list import GameList, Opener
from tutor.flows.scheduler import Scheduler

_LEVELS_KEY = "Dashed: what the computer levels would give away in your place."


class Doors(Opener, Protocol):
    """The screens that Your play leads to."""

    def play(self, game: str, level: str | None) -> None: ...

    def puzzles(self, game: str, theme: str | None) -> None: ...


class YourPlay(Flow):
    def __init__(self, scheduler: Scheduler, doors: Doors, game: str | None = None) -> None:
        """Call `show` to fill it. With no game, it turns to the one that was last played."""
        super().__init__()
        self._scheduler, self._doors, self._chosen = scheduler, doors, game
        self.insights = Insights(game or catalogue.names()[0], [])
        self._list = GameList(scheduler, doors, self._games_changed)
        self._kept: KeptGames | None = None
        self._name = ""
        self._puzzles: list[PuzzleResult] = []
        self._trend: Trend | None = None
        self._chart = NOTHING

    @property
    def game(self) -> str:
        return self.insights.game

    def show(self, kept: KeptGames, name: str = "") -> None:
        self._kept, self._name = kept, name
        latest = None if self._chosen else next((each.game for each in kept.all()[::-1]), None)
        self.insights = Insights(self._chosen or latest or self.game, [])
        self._list.show(kept, self.game)

    def show_puzzles(self, results: Iterable[PuzzleResult]) -> None:
        self._puzzles = list(results)
        self._changed()

    def frame(self, seat: int = 0) -> Frame:
        games = self._list.draw() or paragraph("Every game that you finish is kept here.")
        regions = {
            "weakness": self._weakness(),
            "trend": self._trend_card(),
            "played": drawn.card(f"{self._name}'s games" if self._name else "Your games", games),
            "themes": self._themes(),
        }
        options = tuple((name, name) for name in catalogue.names())
        return Frame(0, regions, (Action("game", "Game", "choice", True, self.game, options),))

    def stamp(self, seat: int = 0) -> int:
        return 0

    def close(self) -> None:
        self._list.stop()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        verb, _, name = key.partition(":")
        if verb == "game" and value in catalogue.names() and self._kept:
            self._chosen = value
            self.show(self._kept, self._name)
        elif verb == "play" and name in ("", self.insights.harder_level()):
            self._doors.play(self.game, name or None)
        elif verb == "puzzles" and (not name or name in themes_of(self.game)):
            self._doors.puzzles(self.game, name or None)
        elif verb == "example" and (example := self.insights.example()):
            self._doors.review(*example)
        else:
            self._list.act(key)

    def _games_changed(self) -> None:
        self.insights = Insights(self.game, self._list.games)
        trend = self.insights.trend()
        if trend != self._trend:
            self._trend, self._chart = trend, NOTHING
            if trend:
                self._scheduler.background(partial(_chart, trend), partial(self._charted, trend))
        self._changed()

    def _charted(self, trend: Trend, chart: Markup) -> None:
        if trend == self._trend:
            self._chart = chart
            self._changed()

    def _weakness(self) -> Markup:
        weakness, example = self.insights.weakness, self.insights.example()
        if not (weakness and example):
            return self._no_weakness()
        kept, line = example
        timeline = timeline_of(kept.played)
        seat, _, move, _ = timeline.lines[line]
        assert seat is not None and move is not None
        view = timeline.view(seat, timeline.moment(line))
        caption = f"{controls_of(self.game).prompt(view)[0]} You chose “{move.label}”."
        steps = [
            drawn.button("Practise with puzzles", f"puzzles:{weakness.theme}", primary=True),
            drawn.button("See it in your game", "example"),
            paragraph(weakness.advice),
        ]
        return drawn.card(
            "What costs you most",
            drawn.headline(weakness.headline, weakness.evidence),
            drawn.example(felt(view, Look(guide=False, sums=False)), caption, steps),
        )

    def _no_weakness(self) -> Markup:
        judged = self.insights.judged
        title, text = "Play a game first", "The coach then looks for habits that cost you games."
        if waiting := len(self._list.to_judge):
            title, text = "The coach is looking at your games", f"{count(waiting, 'game')} to go."
        elif self._list.games and not judged:
            title = "Play another game"
            text = "So far, too little has hung on moves that were all your own."
        elif judged:
            title = "No bad habit stands out" + " yet" * (judged < 5)
            text = (
                f"The coach has judged {count(judged, 'game')}. It names only what it is sure of."
            )
        steps = [
            drawn.button(f"Play {self.game}", "play", primary=True),
            drawn.button("Try some puzzles", "puzzles"),
        ]
        content = drawn.headline(title, text), drawn.example(NOTHING, "", steps)
        return drawn.card("What costs you most", *content)

    def _trend_card(self) -> Markup:
        waiting = (
            "Drawing the chart…" if self._trend else "Each game will be a dot on a chart here."
        )
        chart = self._chart and self._chart + paragraph(_LEVELS_KEY, "ct-small")
        heading = "Chances given away, game by game (lower is better)"
        return drawn.card(heading, chart or paragraph(waiting))

    def _themes(self) -> Markup:
        themes, level = themes_of(self.game), self.insights.harder_level()
        rows = (
            (themes[theme].topic, f"puzzles:{theme}", *tally)
            for theme, tally in self.insights.by_theme().items()
        )
        harder = ["Ready for a harder table?", link(f"Play against {level}", f"play:{level}")]
        return drawn.card(
            "Mistakes avoided in your games",
            drawn.tallies(rows),
            self._puzzle_rating(),
            paragraph(join(harder, " ")) if level else NOTHING,
        )

    def _puzzle_rating(self) -> Markup:
        tried = [each for each in self._puzzles if each.game == self.game]
        if not tried:
            return paragraph(join([link("Solve puzzles", "puzzles"), "to get a rating."], " "))
        solved = sum(each.solved for each in tried)
        text = f"Puzzle rating {rating(tried, self.game)}: {solved} of {len(tried)} solved."
        return paragraph(join([text, link("More puzzles", "puzzles")], " "))


def _chart(trend: Trend) -> Markup:
    from tutor.drawing.charts.trend import trend_chart  # matplotlib is slow to load

    return trend_chart(trend.losses, trend.levels, trend.first)
