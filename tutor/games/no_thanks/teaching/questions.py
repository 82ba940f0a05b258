"""What exercises can ask about No Thanks!, and the ways in which learners get it wrong."""

from collections.abc import Collection, Iterator

from tutor.course.exercises.quantities import Finding, Outcome, Quantity, Slip
from tutor.engine.errors import TutorError
from tutor.engine.words import count, does, listing, sentence, signed, who, whose
from tutor.games.no_thanks.rules import play, scoring
from tutor.games.no_thanks.rules.events import Forced, Passed, Tied, Took, TurnedUp
from tutor.games.no_thanks.rules.state import CARDS, CARDS_PLAYED, State
from tutor.games.no_thanks.rules.view import NoThanksView
from tutor.games.no_thanks.wording import series

Played = Outcome[State]
SCORING_RULES = ("nt.goal", "nt.take", "nt.series", "nt.end", "nt.score", "nt.tie")


def unsettled(_state: State, _seat: int | None) -> bool:
    return False


def is_formality(state: State) -> bool:
    """Whether a learner's only move is made for them: a refused card that has come back."""
    return state.pot >= len(state.players)


def hand(_view: NoThanksView) -> tuple[str, ...]:
    return ()


def _series_slips(cards: Collection[int]) -> Iterator[tuple[str, int, str]]:
    runs = scoring.series(cards)
    yield (
        "highest-counts",
        sum(run[-1] for run in runs),
        "That counts the highest card of each series. It is the lowest that counts.",
    )
    yield (
        "every-card-counts",
        sum(cards),
        "That adds up every card. In a series only the lowest card counts.",
    )
    yield (
        "gap-jumped",
        sum(card for card in cards if card - 1 not in cards and card - 2 not in cards),
        "That jumps a gap. One missing number is enough to keep two series apart.",
    )
    yield (
        "lone-cards-free",
        sum(run[0] for run in runs if len(run) > 1),
        "That leaves out the lone cards. A card with no neighbour counts in full.",
    )
    yield (
        "series-free",
        sum(run[0] for run in runs if len(run) == 1),
        "That treats a series as free. Its lowest card still counts.",
    )
    yield (
        "pair-is-no-series",
        sum(run[0] if len(run) > 2 else sum(run) for run in runs),
        "That counts both cards of a pair. Two consecutive cards are already a series.",
    )


def _groups(cards: Collection[int]) -> str:
    return listing(map(scoring.run_text, scoring.series(cards))) or "no cards"


def _card_points(played: Played, seat: int) -> Finding:
    cards = played.after.cards[seat]
    terms = scoring.counting_cards(cards)
    total = f"{terms} = {scoring.cost(cards)}" if "+" in terms else scoring.cost(cards)
    slips = (Slip(mistake, value, why, "nt.series") for mistake, value, why in _series_slips(cards))
    working = f"{does(played.name(seat), 'own')} {_groups(cards)}, so the cards cost {total}."
    return Finding(scoring.cost(cards), working, slips)


def _score(played: Played, seat: int) -> Finding:
    cards, counters = played.after.cards[seat], played.after.counters[seat]
    cost = scoring.cost(cards)
    slips = [
        Slip(mistake, value - counters, why, "nt.series")
        for mistake, value, why in _series_slips(cards)
    ]
    slips[1:1] = [
        Slip(
            "counters-added",
            cost + counters,
            "That adds the counters. Each one takes a point off.",
            "nt.score",
        )
    ]
    slips.append(
        Slip(
            "counters-forgotten",
            cost,
            "That forgets the counters. Each takes a point off.",
            "nt.score",
        )
    )
    if cost < counters:
        slips.insert(
            0,
            Slip(
                "stops-at-zero", 0, "A score does not stop at zero: it can be negative.", "nt.score"
            ),
        )
    working = (
        f"{does(played.name(seat), 'have')} {_groups(cards)}, with {count(counters, 'counter')}: "
        f"{scoring.arithmetic(cards, counters)}."
    )
    return Finding(scoring.score(cards, counters), working, slips)


def _points_added(played: Played, seat: int) -> Finding:
    cards, card = played.after.cards[seat], played.after.offered
    if card is None:
        raise TutorError("no card is on offer in this position")
    below, above = card - 1 in cards, card + 1 in cards
    fit = series.fit(cards, card) or "has no neighbour, so it counts in full"
    slips = []
    if below or above:
        slips.append(
            ("neighbour-ignored", card, f"The {card} does not count in full: it has a neighbour.")
        )
    if above:
        slips.append(
            ("saving-missed", 0, f"It is better than free: the {card + 1} stops counting.")
        )
    if below and above:
        slips.append(
            (
                "bridge-counts",
                -1,
                f"The {card} does not count either, as the {card - 1} is below it.",
            )
        )
        slips.append(
            (
                "wrong-card-saved",
                -card,
                f"The card that stops counting is the {card + 1}, not the {card}.",
            )
        )
    elif below:
        slips.append(
            (
                "highest-counts",
                1,
                "That lets the highest card of the series count. The lowest does.",
            )
        )
        slips.append(("saves-at-the-top", -1, "A point is saved only at the low end of a series."))
    elif above:
        slips.append(
            (
                "new-lowest-free",
                -card - 1,
                f"The {card + 1} stops counting, but the {card} now counts.",
            )
        )
    else:
        why = "Only the very next number makes a series, and only among one player's own cards."
        slips += [("false-neighbour", 0, why), ("false-neighbour", -1, why)]
    before, after = scoring.cost(cards), scoring.cost({*cards, card})
    return Finding(
        after - before,
        f"The {card} {fit}. The cards cost {before} before and {after} after.",
        (Slip(mistake, value, why, "nt.series") for mistake, value, why in slips),
    )


def _counters(played: Played, seat: int) -> Finding:
    name, start = played.name(seat), played.before.counters[seat]
    paid = sum(event.seat == seat for event in played.of_kind(Passed))
    pots = [event.pot for event in played.of_kind(Took) if event.seat == seat]
    value = played.after.counters[seat]
    if not paid and not pots:
        return Finding(value, f"{does(name, 'have')} {count(value, 'counter')}.")
    slips = [
        Slip(
            "pot-forgotten",
            start - paid,
            "Whoever takes a card collects every counter on it.",
            "nt.take",
        ),
        Slip("refusals-free", start + sum(pots), "Each refusal costs one counter.", "nt.pass"),
        Slip(
            "taking-costs",
            value - len(pots),
            "Taking costs no counter: only refusing does.",
            "nt.take",
        ),
        Slip(
            "one-of-the-pot",
            start - paid + len(pots),
            "The taker gets all the card's counters.",
            "nt.take",
        ),
        Slip(
            "refusing-earns",
            value + 2 * paid,
            "Refusing pays a counter. It does not earn one.",
            "nt.pass",
        ),
    ]
    if start == played.after.starting_counters != 11:
        why = f"With {len(played.after.players)} players, each starts with {start}, not 11."
        slips.insert(0, Slip("starts-with-11", value + 11 - start, why, "nt.counters"))
    working = (
        f"{name} had {start}, paid {paid} and collected {sum(pots)}: "
        f"{start} − {paid} + {sum(pots)} = {value}."
    )
    return Finding(value, working, slips)


def _next_player(played: Played, _seat: int) -> Finding:
    table, decisions = played.after, played.of_kind(Took, Passed)
    name = played.name(table.turn)
    if table.turn is None or not decisions:
        return Finding(name, "The game is over." if table.over else f"{does(name, 'decide')} now.")
    last = decisions[-1].seat
    if isinstance(decisions[-1], Took):
        why = "The turn does not move on after a take: the taker turns up the next card."
        slips = [Slip("turn-moves-on", each, why, "nt.again") for each in table.players]
        return Finding(name, f"{name} took the card, so {who(name, 'decide')} first.", slips)
    slips = [
        Slip(
            "refuser-decides",
            played.name(last),
            "Only taking a card gives another turn at once.",
            "nt.pass",
        ),
        Slip(
            "turn-goes-right",
            table.players[last - 1],
            "After a refusal the turn goes left, not right.",
            "nt.pass",
        ),
    ]
    return Finding(name, f"{does(name, 'sit')} on {whose(played.name(last))} left.", slips)


def _winners(played: Played, _seat: int) -> Finding:
    table, scores = played.after, play.scores(played.after)
    if not table.over:
        return Finding([], "The game is not over yet.")
    best = [table.players[seat] for seat in play.winners(table)]
    costs = [scoring.cost(cards) for cards in table.cards]

    def having(values: Collection[int], wanted: int) -> list[str]:
        return [name for name, value in zip(table.players, values, strict=True) if value == wanted]

    slips = [
        *(
            Slip("tie-broken", [name], "Players who tie for the lowest score all win.", "nt.tie")
            for name in best
        ),
        Slip(
            "highest-wins",
            having(scores, max(scores)),
            "Points are bad: the lowest score wins.",
            "nt.goal",
        ),
        Slip(
            "counters-forgotten",
            having(costs, min(costs)),
            "Each counter takes a point off first.",
            "nt.score",
        ),
    ]
    shown = (f"{who(name)} {signed(n)}" for name, n in zip(table.players, scores, strict=True))
    return Finding(best, sentence(f"the scores are {listing(shown)}"), slips)


def _cards_left(played: Played, _seat: int) -> Finding:
    left, removed = played.after.cards_left, len(CARDS) - CARDS_PLAYED
    return Finding(
        left,
        f"{CARDS_PLAYED} cards are played, and {CARDS_PLAYED - left} of them are face up.",
        [
            Slip(
                "removed-cards-counted",
                left + removed,
                "Nine cards were removed, and are never played.",
                "nt.deck",
            )
        ],
    )


def _cards_taken(played: Played, seat: int) -> Finding:
    return Finding(sum(event.seat == seat for event in played.of_kind(Took)))


QUANTITIES = (
    Quantity("score of", _score, rule="nt.score"),
    Quantity("card points of", _card_points, rule="nt.series"),
    Quantity("points added for", _points_added, rule="nt.series"),
    Quantity("counters of", _counters, rule="nt.counters", caused_by=(Passed, Took)),
    Quantity("cards taken by", _cards_taken, rule="nt.take", caused_by=(Forced,)),
    Quantity("counters on the card", lambda played, _: Finding(played.after.pot), rule="nt.pass"),
    Quantity("cards left", _cards_left, rule="nt.deck"),
    Quantity("next player", _next_player, "one", caused_by=(Passed, TurnedUp)),
    Quantity(
        "taker",
        lambda played, _: Finding(played.first(Took)),
        "one",
        rule="nt.take",
        caused_by=(Forced,),
    ),
    Quantity("winners", _winners, "several", rule="nt.goal", caused_by=(Tied,)),
)
