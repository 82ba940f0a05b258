"""The facts of drill questions for No Thanks!"""

from collections.abc import Iterable, Sequence

from tutor.course.drills import Dice, Topic, drafted, names
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.engine.words import does
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.state import CARDS, CARDS_PLAYED


def _runs(dice: Dice, lengths: Sequence[int], gaps: Sequence[int]) -> list[int]:
    """Runs of these lengths, with one of `gaps` missing numbers between each and the next."""
    cards: list[int] = []
    low = 0
    for length in dice.shuffled(lengths):
        cards += range(low, low + length)
        low += length + dice.pick(gaps)
    first = dice.between(CARDS[0], CARDS[-1] - cards[-1])
    return [first + card for card in cards]


def _owns(name: str, cards: Iterable[int]) -> str:
    return f"{does(name, 'own')} {' '.join(map(str, sorted(cards)))}"


def _spare(dice: Dice, used: Sequence[int]) -> list[int]:
    return dice.shuffled(card for card in CARDS if card not in used)


def _series(dice: Dice, level: int) -> Exercise:
    lengths = [dice.between(2, 4), 1, dice.between(2, 3), dice.between(1, 3), dice.between(1, 2)]
    cards = _runs(dice, lengths[: (2, 3, 5)[level - 1]], (1, 1, 2, 4))
    counters = dice.between(1, 9 * (level - 1) or 1)
    facts = [_owns("You", cards), f"offer {_spare(dice, cards)[0]}", "Bo to move"]
    if level == 1:
        return drafted(NAME, names(3), facts, rules=("nt.series",), quantity="card points of You")
    return drafted(
        NAME,
        names(3),
        [f"You have {counters} counters", *facts],
        rules=("nt.series", "nt.score"),
        quantity="score of You",
    )


def _card_adds(dice: Dice, level: int) -> Exercise:
    lengths = [dice.between(1, 3) for _ in range(level + 1)]
    cards = _runs(dice, lengths, (2, 3, 4) if level == 1 else (1, 1, 2, 3))
    spare = _spare(dice, cards)
    wanted = dice.pick(((0, 1, 1), (0, 1, 1, 2, 2), (0, 1, 2, 2))[level - 1])
    fitting = [card for card in spare if (card - 1 in cards) + (card + 1 in cards) == wanted]
    offered = min(fitting[:3] or spare, key=lambda card: min(abs(card - own) for own in cards))
    # A neighbour in a rival's hands is a decoy.
    theirs = [card for card in spare if abs(card - offered) == 1][:1] or [
        card for card in spare if card != offered
    ][:1]
    return drafted(
        NAME,
        names(3),
        [_owns("You", cards), _owns("Bo", theirs), f"offer {offered}", "You to move"],
        rules=("nt.series",),
        quantity="points added for You",
    )


def _story(
    dice: Dice, players: Sequence[str], refusals: Sequence[int]
) -> tuple[list[str], list[str], list[int]]:
    """A game's first cards, each refused so often and taken: position, `then` and what is told."""
    cards, seat = _spare(dice, ()), dice.between(0, len(players) - 1)
    facts, lines, told = [f"offer {cards[0]}", f"{players[seat]} to move"], [], []
    for card, times in zip(cards, refusals, strict=False):
        lines += [f"card {card}"] if card != cards[0] else []
        lines += [does(players[(seat + step) % len(players)], "pass") for step in range(times)]
        seat = (seat + times) % len(players)
        lines.append(does(players[seat], "take"))
        told += [card, times]
    return facts, lines, told


def _counters(dice: Dice, level: int) -> Exercise:
    players = names(dice.pick(((3,), (3, 4), (4, 6, 7))[level - 1]))
    refusals = [dice.between(2, 6) for _ in range(level)]
    facts, lines, told = _story(dice, players, refusals)
    rival = dice.pick([name for name in players[1:] if any(name in line for line in lines)])
    return drafted(
        NAME,
        players,
        facts,
        told=(int(level < 3), *told),
        rules=("nt.hidden", "nt.pass", "nt.take"),
        quantity=f"counters of {rival}",
        then=tuple(lines),
    )


def _turns(dice: Dice, level: int) -> Exercise:
    players = names(dice.between(level + 2, level + 3))
    refusals = [dice.between(0, level + 1) for _ in range(level - 1)]
    taken = dice.pick((True, False))
    refusals.append(dice.between(1, len(players) if level > 1 else 2))
    facts, lines, told = _story(dice, players, refusals)
    return drafted(
        NAME,
        players,
        facts,
        told=(int(taken), *told),
        rules=("nt.again",) if taken else ("nt.pass",),
        kind=Kind.PREDICT,
        quantity="next player",
        then=tuple(lines if taken else lines[:-1]),
    )


def _winners(dice: Dice, level: int) -> Exercise:
    """The last card of a game, with counters that make the result close."""
    players = names(3)
    while True:
        cards = sorted(_spare(dice, ())[:CARDS_PLAYED])
        hands: list[list[int]] = [[] for _ in players]
        seat = 0
        for card in cards:
            if dice.between(0, 6 - 2 * level) == 0:
                seat = dice.between(0, 2)
            hands[seat].append(card)
        costs = [scoring.cost(hand) for hand in hands]
        own, second = dice.between(3, 16), dice.between(3, 16)
        counters = [own, second, 33 - own - second]
        best, runner_up, _ = sorted(map(scoring.score, hands, counters))
        tie_wanted = level > 1 and own % 8 == 0
        if all(hands) and max(costs) < 40 * level + 30 and runner_up - best <= 9 * (not tie_wanted):
            break
    last = hands[0].pop(dice.between(0, len(hands[0]) - 1))
    facts = [_owns(name, hand) for name, hand in zip(players, hands, strict=True) if hand]
    facts += [f"{name} has {n} counters" for name, n in zip(players, counters, strict=True)]
    return drafted(
        NAME,
        players,
        [*facts, f"offer {last}", "You to move"],
        rules=("nt.goal", "nt.score", "nt.end", *(["nt.tie"] if best == runner_up else [])),
        quantity="winners",
        then=("You take",),
        all_open=True,
    )


TOPICS = (
    Topic("series", NAME, ("nt.series", "nt.score"), _series),
    Topic("card-adds", NAME, ("nt.series",), _card_adds),
    Topic("counters", NAME, ("nt.hidden", "nt.pass", "nt.take"), _counters),
    Topic("nt-turns", NAME, ("nt.again", "nt.pass"), _turns),
    Topic("winners", NAME, ("nt.goal", "nt.score", "nt.end"), _winners),
)
