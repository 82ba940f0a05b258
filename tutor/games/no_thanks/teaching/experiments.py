"""Strategy experiments for No Thanks!: one habit is varied over whole games on the same deals."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import cast

from tutor.coach.intervals import share_margin
from tutor.course.lessons.experiments import Average, Measurements, measure, numbers, wholes
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, new_game
from tutor.engine.moves import Move
from tutor.engine.numbers import whole
from tutor.engine.position import rivals
from tutor.engine.setup import YOU_AND_OTHERS, checked_seed
from tutor.engine.words import listing
from tutor.games.no_thanks.players import beginner, careful, casual
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.scoring import adds
from tutor.games.no_thanks.rules.state import CARDS, CARDS_PLAYED, PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

Habit = Callable[[NoThanksView], Move]
RIVALS = {"beginner": beginner, "casual": casual, "careful": careful}
MOST_GAMES = 2000
ASKED = 3
LEAD = "points ahead of the others, on average"


class _Series:
    """The deals of one experiment. You take each seat in turn."""

    def __init__(self, players: object, rivals: object, games: object, seed: object) -> None:
        self.players = whole("players", players, 3, 7)
        self.games = whole("games", games, 20, MOST_GAMES)
        self.seed = checked_seed(seed)
        if not isinstance(rivals, str) or rivals not in RIVALS:
            choices = listing(map(quoted, RIVALS), "or")
            raise TutorError(f"rivals must be {choices}, not {quoted(rivals)}")
        self.rivals = rivals
        self.method = f"{self.games:,} games against {self.players - 1} {rivals} players"

    def play(self, habit: Habit, number: int) -> tuple[Game, list[tuple[NoThanksView, Move]]]:
        """The finished game, and every decision in it."""
        seat, luck = number % self.players, Random(number)
        names = YOU_AND_OTHERS[seat : self.players] + YOU_AND_OTHERS[:seat]
        game = new_game(NAME, names, self.seed % 10**9 * MOST_GAMES + number)
        decisions = []
        while mover := game.to_move:
            view = cast(NoThanksView, game.view(mover))
            if len(view.moves) == 1:
                move = view.moves[0]
            else:
                move = habit(view) if mover == "You" else RIVALS[self.rivals](view, luck)
            decisions.append((view, move))
            game.play(move)
        return game, decisions

    def leads(self, habit: Habit) -> list[float]:
        scores = [self.play(habit, number)[0].scores for number in range(self.games)]
        return [-each.pop("You") + fmean(each.values()) for each in scores]


def _worth(view: NoThanksView, seat: int, at_first: float = 2.5) -> float:
    """A counter's worth, which rises as counters run short and falls to 1 as the cards run out."""
    shortage = (view.starting_counters + 2) / (view.counted[seat] + 2)
    return 1 + (at_first - 1) * shortage * view.cards_left / (CARDS_PLAYED - 1)


def _wants(cost: float, worth: float, pot: int) -> bool:
    """Taking gains the counters on the card, and saves the one that a pass would cost."""
    return cost <= worth * (pot + 1)


def _by_worth(at_first: float, slides: bool, view: NoThanksView) -> Move:
    cost = adds(view.cards[view.seat], cast(int, view.offered))
    worth = _worth(view, view.seat, at_first) if slides else at_first
    return TAKE if _wants(cost, worth, view.pot) else PASS


def counter_worth(
    *,
    worths: object = (1, 2, 3, 4, 6),
    players: object = 3,
    rivals: object = "casual",
    games: object = 50,
    seed: object = 0,
) -> Measurements:
    series = _Series(players, rivals, games, seed)
    tried = numbers("worths", worths, 1, 40)
    results = {
        line: {f"{at:g}": measure(series.leads(partial(_by_worth, at, slides))) for at in tried}
        for line, slides in (("a fixed worth", False), ("a sliding worth", True))
    }
    return Measurements(
        "What should a counter be worth to you?",
        "points that you take a counter to be worth",
        LEAD,
        results,
        f"Each result is the average of the same {series.method}.",
    )


def fair_price(
    *, cards: object = (10, 15, 20, 25, 30, 35), players: object = 3, seed: object = 0
) -> Measurements:
    from tutor.coach.pricing import price  # the other experiments run without the coach

    names, first = YOU_AND_OTHERS[: whole("players", players, 3, 7)], checked_seed(seed)
    results = {}
    for card in wholes("cards", cards, CARDS[0], CARDS[-1]):
        view = cast(NoThanksView, new_game(NAME, names, 0).view("You"))
        view = replace(view, offered=card, history=())
        found = (price(view, first + more) for more in range(ASKED))
        if len(prices := [each for each in found if each is not None]) == ASKED:
            results[str(card)] = measure(prices)
    return Measurements(
        "How many counters make the first card of a game worth taking?",
        "the card",
        "counters on it",
        {"its fair price": results},
        f"The coach was asked {ASKED} times about each card, at a table of {len(names)}.",
    )


def _sends_round(laps: int, counts: bool, view: NoThanksView) -> Move:
    """Sends a card that extends your series round, at most `laps` times."""
    card = cast(int, view.offered)
    if (cost := adds(view.cards[view.seat], card)) > 0:
        return TAKE if _wants(cost, _worth(view, view.seat), view.pot) else PASS
    if view.pot // len(view.players) >= laps:
        return TAKE
    if counts:
        for step, rival in enumerate(rivals(view), 1):
            tempted = _wants(adds(view.cards[rival], card), _worth(view, rival), view.pot + step)
            if tempted or not view.counted[rival]:
                return TAKE
    return PASS


def sending_round(
    *,
    laps: object = (1, 2, 4),
    players: object = 3,
    rivals: object = "careful",
    games: object = 50,
    seed: object = 0,
) -> Measurements:
    series = _Series(players, rivals, games, seed)
    tried = wholes("laps", laps, 1, 11)
    at_once = series.leads(partial(_sends_round, 0, False))

    def gain(most: int, counts: bool) -> Average:
        leads = series.leads(partial(_sends_round, most, counts))
        return measure([lead - base for lead, base in zip(leads, at_once, strict=True)])

    return Measurements(
        "Should you send a card that suits you round again?",
        "most laps",
        "points gained, compared with taking it at once",
        {
            "only while it looks safe": {str(most): gain(most, True) for most in tried},
            "without looking": {str(most): gain(most, False) for most in tried},
        },
        f"Each result is the average of the same {series.method}.",
    )


def _gaps(
    game: Game, decisions: list[tuple[NoThanksView, Move]]
) -> Iterator[tuple[int, bool, bool]]:
    """For each gap of one unseen card: the cards left when it opened, and how it ended."""
    end = cast(NoThanksView, game.view("You"))
    for view, move in decisions:
        card, own = cast(int, view.offered), view.cards[view.seat]
        for step in (-1, 1) if move == TAKE else ():
            if card + 2 * step in own and (missing := card + step) in view.unseen:
                yield view.cards_left, missing not in end.unseen, missing in end.cards[view.seat]


def gaps(
    *, players: object = 3, rivals: object = "careful", games: object = 200, seed: object = 0
) -> Measurements:
    series = _Series(players, rivals, games, seed)
    habit = partial(careful, _luck=Random(0))
    seen = [gap for number in range(series.games) for gap in _gaps(*series.play(habit, number))]
    results: dict[str, dict[str, Average]] = {"it is turned up": {}, "the gap's owner gets it": {}}
    for most in (23, 17, 11, 5):
        group = [ending for left, *ending in seen if most - 6 < left <= most]
        for line, happened in zip(results.values(), zip(*group, strict=True), strict=False):
            share = fmean(happened)
            margin = share_margin(share, len(happened))
            line[f"{most} to {most - 5}"] = Average(100 * share, 100 * margin)
    return Measurements(
        "How often does the card missing from a gap arrive?",
        "cards still face down when the gap opened",
        "gaps in every 100",
        results,
        f"All {len(seen):,} gaps of one unseen card, whoever owned them, in {series.method}.",
    )


def _trusts_gaps(trust: float, view: NoThanksView) -> Move:
    """Prices a card as if a gap's missing card arrived with this chance."""
    card, own = cast(int, view.offered), view.cards[view.seat]
    links = [card + step for step in (-1, 1) if card + 2 * step in own]
    hoped = (*own, *(link for link in links if link in view.unseen))
    cost = (1 - trust) * adds(own, card) + trust * adds(hoped, card)
    return TAKE if _wants(cost, _worth(view, view.seat), view.pot) else PASS


def trusting_gaps(
    *,
    percents: object = (15, 30, 60, 100),
    players: object = 3,
    rivals: object = "casual",
    games: object = 70,
    seed: object = 0,
) -> Measurements:
    series = _Series(players, rivals, games, seed)
    tried = wholes("percents", percents, 0, 100)
    ignoring = series.leads(partial(_trusts_gaps, 0))
    results = {}
    for percent in tried:
        leads = series.leads(partial(_trusts_gaps, percent / 100))
        results[f"{percent}%"] = measure([a - b for a, b in zip(leads, ignoring, strict=True)])
    return Measurements(
        "How far should you count on a gap closing?",
        "taken off the price of a card that leaves a gap",
        "points gained, compared with not thinking about gaps",
        {"your gain": results},
        f"Each result is the average of the same {series.method}.",
    )


EXPERIMENTS: dict[str, Callable[..., Measurements]] = {
    "counter-worth": counter_worth,
    "fair-price": fair_price,
    "sending-round": sending_round,
    "gaps": gaps,
    "trusting-gaps": trusting_gaps,
}
