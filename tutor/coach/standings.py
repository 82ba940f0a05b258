"""The results of a tournament, which show themselves in a notebook."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import NamedTuple

from tutor.coach.intervals import share_interval
from tutor.coach.matches import STAND_IN, PlayedGame
from tutor.drawing.html import grid
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.standings import standings_page
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, header_of
from tutor.engine.numbers import as_whole
from tutor.engine.setup import seat_of
from tutor.engine.words import count, listing, sentence

HEADINGS = ("player", "games", "wins", "95% interval", "forfeits")


@dataclass(frozen=True)
class PlayerStanding:
    name: str
    games: int
    share: float  # of their games that they won; a tie shares one win
    low: float  # the 95% interval of `share`
    high: float
    forfeits: int

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


class ForfeitedGame(NamedTuple):
    game: int  # its number, for `TournamentResults.game`
    player: str
    reason: str


class TournamentResults:
    """What `tournament` returns. Games are numbered from 0, in the order of play."""

    def __init__(
        self, name: str, players: list[str], matches: list[PlayedGame], planned: int
    ) -> None:
        self._name = name
        self._matches = matches
        self._planned = planned
        self.standings = sorted(
            (_standing(player, matches) for player in players), key=lambda each: -each.share
        )
        self.forfeits = [
            ForfeitedGame(number, forfeit.player, forfeit.reason)
            for number, match in enumerate(matches)
            for forfeit in match.forfeits
        ]
        self.unfinished = [number for number, match in enumerate(matches) if not match.finished]
        self.interrupted = len(matches) < planned

    def __len__(self) -> int:
        return len(self._matches)

    def __iter__(self) -> Iterator[Game]:
        return map(self.game, range(len(self)))

    def rows(self) -> list[dict[str, int | str | bool]]:
        """A flat dict for each seat of each game, ready for `pandas.DataFrame` or polars.

        The keys are game, deal, player, seat, score, won, forfeited and finished.

        >>> results = tutor.tournament("No Thanks!", ["beginner", "casual", "careful"], games=6)
        >>> [row["score"] for row in results.rows() if row["won"]]
        """
        return [
            {
                "game": number,
                "deal": match.fixture.deal,
                "player": player,
                "seat": seat,
                "score": match.scores[seat],
                "won": player in match.winners,
                "forfeited": any(each.player == player for each in match.forfeits),
                "finished": match.finished,
            }
            for number, match in enumerate(self._matches)
            for seat, player in enumerate(match.fixture.seating)
        ]

    def won_by(self, player: str) -> list[int]:
        """The numbers of the games that a player won, or shared the win of."""
        name = self._known(player)
        return [number for number, match in enumerate(self._matches) if name in match.winners]

    def lost_by(self, player: str) -> list[int]:
        """The numbers of the other games that they played."""
        name = self._known(player)
        return [
            number
            for number, match in enumerate(self._matches)
            if name in match.fixture.seating and name not in match.winners
        ]

    def game(self, number: int) -> Game:
        """One of the games, ready to replay, review or save. A comment marks each forfeit."""
        if as_whole(number) not in range(-len(self), len(self)):
            known = f"they run from 0 to {len(self) - 1}" if self._matches else "none was finished"
            raise TutorError(f"there is no game {quoted(number)}: {known}")
        match = self._matches[number]
        game = match.fixture.start()
        for move in match.moves:
            game.play(move)
        header_of(game)["title"] = f"Tournament game {number % len(self)}"
        if not match.forfeits:
            return game
        record = game.record
        decisions = [entry for entry in record.entries if entry.line.move is not None]
        for player, after, reason in match.forfeits:
            comment = f"{player} forfeits here, and {STAND_IN} plays on. It {reason}"
            decisions[after].comment = comment
        return Game(record)

    def __repr__(self) -> str:
        rows = [HEADINGS, *self._rows()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        table = [
            "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
            for row in rows
        ]
        return "\n".join([self._title(), *table, *self._remarks()])

    def _repr_html_(self) -> str:
        table = grid(HEADINGS, self._rows())
        return standings_page(self._title(), table, self._chart(), self._remarks())

    def _chart(self) -> Markup:
        if not self._matches:
            return NOTHING
        from tutor.drawing.charts.standings import standings_chart  # matplotlib is slow to load

        bars = [(each.name, each.share, each.low, each.high) for each in self.standings]
        return standings_chart(bars, even_share=1 / len(self._matches[0].fixture.seating))

    def _title(self) -> str:
        deals = len({match.fixture.deal for match in self._matches})
        return f"{count(len(self), 'game')} on {count(deals, 'deal')} of {self._name}"

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (
                s.name,
                str(s.games),
                f"{s.share:.1%}",
                f"{s.low:.0%} to {s.high:.0%}",
                str(s.forfeits),
            )
            for s in self.standings
        ]

    def _remarks(self) -> list[str]:
        remarks = []
        if self.interrupted:
            remarks.append(f"Interrupted after {len(self)} of {self._planned} games.")
        first, *others = self.standings
        if level := [each.name for each in others if each.high >= first.low and self._matches]:
            remarks.append(
                f"The interval of {first.name} overlaps with {listing(level)}, so the lead may be "
                "luck. More games would narrow the intervals."
            )
        for standing in self.standings:
            if own := [each for each in self.forfeits if each.player == standing.name]:
                remarks.append(
                    f"{standing.name} forfeited {count(len(own), 'game')}. "
                    + sentence(f"In game {own[0].game} it {own[0].reason}")
                )
        if self.unfinished:
            remarks.append(
                f"Nobody won {count(len(self.unfinished), 'game')} that reached the limit of "
                f"{self._matches[0].fixture.move_limit:,} moves, such as game {self.unfinished[0]}."
            )
        return remarks

    def _known(self, player: str) -> str:
        names = tuple(standing.name for standing in self.standings)
        return names[seat_of(names, player)]


def _standing(name: str, matches: Sequence[PlayedGame]) -> PlayerStanding:
    by_deal, forfeits = defaultdict(list), 0
    for match in matches:
        if name in match.fixture.seating:
            by_deal[match.fixture.deal].append(match.share(name))
            forfeits += any(forfeit.player == name for forfeit in match.forfeits)
    games = sum(map(len, by_deal.values()))
    share = sum(map(sum, by_deal.values())) / max(games, 1)
    # Games on one deal can go alike, and then they tell less than as many separate games would.
    worth = games
    if len(by_deal) > 1 and (spread := variance(map(fmean, by_deal.values()))):
        worth = min(games, round(len(by_deal) * share * (1 - share) / spread))
    return PlayerStanding(name, games, share, *share_interval(share, worth), forfeits)
