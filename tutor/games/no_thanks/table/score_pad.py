"""The scores of games with real cards. The rules work each one out, as they do in any game."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.engine.errors import TutorError, quoted
from tutor.engine.keyboards import plain
from tutor.engine.numbers import read_number, whole
from tutor.engine.position import with_item
from tutor.engine.totals import Totals
from tutor.games.no_thanks.rules import play, scoring
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.state import CARDS, State
from tutor.records.step_pad import StepPad

_HIGHEST_SCORE = scoring.cost(CARDS[::2])


class Holding(NamedTuple):
    """What is known of one player at the end of a game: cards and counters, or a `stated` score."""

    cards: tuple[int, ...] | None = None
    counters: int | None = None
    stated: int | None = None

    @property
    def score(self) -> int | None:
        if self.cards is None or self.counters is None:
            return self.stated
        return scoring.score(self.cards, self.counters)


class PadStep(NamedTuple):
    verb: str  # cards, counters, score, next or finish
    game: int = 0
    seat: int = 0
    value: Any = None


class ScorePad(StepPad[PadStep]):
    """`games` has everybody's holding in each game. Any of them can be entered again."""

    game, step_from = NAME, PadStep._make

    @property
    def all_counters(self) -> int:
        return self._table().starting_counters * len(self.setup.players)

    @property
    def missing(self) -> list[tuple[int, int]]:
        """Each game and seat that has no score yet."""
        return [
            (game, seat)
            for game, holdings in enumerate(self.games)
            for seat, holding in enumerate(holdings)
            if holding.score is None
        ]

    @property
    def can_finish(self) -> bool:
        """A last game in which nothing has been entered was never played."""
        last, unplayed = len(self.games) - 1, self._blank()
        played = {game for game, _ in self.missing if self.games[game] != unplayed}
        return not (self.finished or played) and (last > 0 or not self.missing)

    @property
    def totals(self) -> Totals:
        """Of the games in which everybody has a score. Until it is finished, another may follow."""
        scores = ([each.score for each in holdings] for holdings in self.games)
        games = len(self.games) + (not self.finished)
        return Totals(NAME, self.setup.players, games).after(*(s for s in scores if None not in s))

    def checked(self, step: PadStep) -> Holding:
        """What the step would make of its player's holding."""
        holding = self.games[step.game][step.seat]
        match step.verb:
            case "cards":
                self._check_cards(step.game, step.seat, step.value)
                return Holding(tuple(sorted(step.value)), holding.counters)
            case "counters":
                counters = whole("the counters", step.value, 0, self.all_counters)
                return Holding(holding.cards, counters)
            case "score":
                score = whole("a score", step.value, -self.all_counters, _HIGHEST_SCORE)
                return Holding(stated=score)
        raise TutorError(f"a score pad cannot {quoted(step.verb)}")

    def _clear(self) -> None:
        self.games: list[tuple[Holding, ...]] = [self._blank()]
        self.finished = False

    def _apply(self, step: PadStep) -> None:
        if step.verb == "next":
            self.games, self.finished = [*self.games, self._blank()], False
        elif step.verb == "finish":
            self.games = [each for each in self.games if each != self._blank()]
            self.finished = True
        else:
            self.games[step.game] = with_item(self.games[step.game], step.seat, self.checked(step))

    def _blank(self) -> tuple[Holding, ...]:
        return (Holding(),) * len(self.setup.players)

    def _table(self) -> State:
        return play.empty_table(self.setup.players, self.setup.options)

    def _check_cards(self, game: int, seat: int, cards: Sequence[int]) -> None:
        table = self._table()
        table.cards = with_item(tuple(each.cards or () for each in self.games[game]), seat, ())
        for card in cards:
            play.check_card(table, card)
            if cards.count(card) > 1:
                raise TutorError(f"the {card} is typed twice, and there is only one")


def read_cards(text: str) -> list[int]:
    """Such as "3, 10-13 20". "0" is no cards at all."""
    words = re.findall(r"[^\s,;.+]+", re.sub(r"\s*-\s*", "-", plain(text)))
    if not words:
        raise TutorError("type the cards first, or 0 for a player who took none")
    cards: list[int] = []
    for word in words if words != ["0"] else ():
        if not (run := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", word)):
            raise TutorError(f"{quoted(word)} is not a card: type numbers, such as 3 10-13 20")
        ends = sorted(map(read_number, (run[1], run[2] or run[1])))
        # An end that is no card is kept, for the rules to refuse.
        cards += range(ends[0], ends[1] + 1) if {*ends} <= {*CARDS} else ends
    return cards
