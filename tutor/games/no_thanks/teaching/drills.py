"""Drill questions for No Thanks!"""

from collections.abc import Iterable, Sequence

from tutor.course.drills import Dice, DrillDraft, Topic, names
from tutor.course.exercises.exercise import Kind
from tutor.engine.words import count, does, listing, sentence, who
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.book import NAME
from tutor.games.no_thanks.rules.play import empty_table
from tutor.games.no_thanks.rules.state import CARDS, CARDS_PLAYED

_FIND_SERIES = "Split the cards wherever a number is missing. Each part costs its lowest card."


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


def _series(dice: Dice, level: int) -> DrillDraft:
    lengths = [dice.between(2, 4), 1, dice.between(2, 3), dice.between(1, 3), dice.between(1, 2)]
    cards = _runs(dice, lengths[: (2, 3, 5)[level - 1]], (1, 1, 2, 4))
    counters = dice.between(1, 9 * (level - 1) or 1)
    facts = [_owns("You", cards), f"offer {_spare(dice, cards)[0]}", "Bo to move"]
    owned = f"You own {listing(cards)}"
    if level == 1:
        return DrillDraft(
            players=names(3),
            facts=facts,
            question=f"{owned}. How many points do these cards cost?",
            rules=("nt.series",),
            hints=(_FIND_SERIES,),
            quantity="card points of You",
        )
    return DrillDraft(
        players=names(3),
        facts=[f"You have {counters} counters", *facts],
        question=f"{owned}, and have {count(counters, 'counter')}. What is your score?",
        rules=("nt.series", "nt.score"),
        hints=(_FIND_SERIES, "Add up what the parts cost, then take off one for each counter."),
        quantity="score of You",
    )


def _card_adds(dice: Dice, level: int) -> DrillDraft:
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
    return DrillDraft(
        players=names(3),
        facts=[_owns("You", cards), _owns("Bo", theirs), f"offer {offered}", "You to move"],
        question=(
            f"You own {listing(cards)}. How many points would the {offered} add to what your cards "
            "cost? If it saves points, the answer is below zero."
        ),
        rules=("nt.series",),
        hints=(
            f"Do you own the {offered - 1}, the {offered + 1}, both or neither?"
            if CARDS[0] < offered < CARDS[-1]
            else f"Do you own the card next to the {offered}?",
            "Work out what your cards cost now and with the new card, and take the difference.",
        ),
        quantity="points added for You",
    )


def _story(
    dice: Dice, players: Sequence[str], refusals: Sequence[int], *, last_taken: bool = True
) -> tuple[list[str], list[str], str]:
    """A game's first cards, each refused so many times: position lines, `then` lines and words."""
    cards, seat = _spare(dice, ()), dice.between(0, len(players) - 1)
    facts, lines, words = [f"offer {cards[0]}", f"{players[seat]} to move"], [], []
    for index, times in enumerate(refusals):
        refusers = [players[(seat + step) % len(players)] for step in range(times)]
        seat = (seat + times) % len(players)
        lines += [f"card {cards[index]}"] if index else []
        lines += [does(name, "pass") for name in refusers]
        taker = who(players[seat], "take")
        refused = f"the {cards[index]} is refused by {listing(map(who, refusers))}"
        if index == len(refusals) - 1 and not last_taken:
            words.append(refused)
            break
        lines.append(does(players[seat], "take"))
        words.append(f"{refused}, then {taker} it" if times else f"{taker} the {cards[index]}")
    return facts, lines, " ".join(map(sentence, words))


def _counters(dice: Dice, level: int) -> DrillDraft:
    players = names(dice.pick(((3,), (3, 4), (4, 6, 7))[level - 1]))
    refusals = [dice.between(2, 6) for _ in range(level)]
    facts, lines, story = _story(dice, players, refusals)
    rival = dice.pick([name for name in players[1:] if any(name in line for line in lines)])
    start = empty_table(players, {"tactical": False}).starting_counters
    opening = (
        f"Everybody starts with {start} counters." if level < 3 else "The game has just begun."
    )
    return DrillDraft(
        players=players,
        facts=facts,
        question=f"{opening} {story} How many counters has {rival} now?",
        rules=("nt.hidden", "nt.pass", "nt.take"),
        hints=(
            f"Start from {start}, and take off one for each time that {rival} refused.",
            "Each refusal left a counter on the card, and its taker collected them all.",
        ),
        quantity=f"counters of {rival}",
        then=lines,
    )


def _turns(dice: Dice, level: int) -> DrillDraft:
    players = names(dice.between(level + 2, level + 3))
    refusals = [dice.between(0, level + 1) for _ in range(level - 1)]
    taken = dice.pick((True, False))
    refusals.append(dice.between(1, len(players) if level > 1 else 2))
    facts, lines, story = _story(dice, players, refusals, last_taken=taken)
    return DrillDraft(
        players=players,
        facts=facts,
        question=f"{story} Who decides next?",
        rules=("nt.again",) if taken else ("nt.pass",),
        hints=("A refusal passes the decision to the left. What does the taker of a card do?",),
        kind=Kind.PREDICT,
        quantity="next player",
        then=lines,
    )


def _winners(dice: Dice, level: int) -> DrillDraft:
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
    return DrillDraft(
        players=players,
        facts=[*facts, f"offer {last}", "You to move"],
        question=f"You take the {last}, which is the last card. Who wins? Pick every winner.",
        rules=("nt.goal", "nt.score", "nt.end", *(["nt.tie"] if best == runner_up else [])),
        hints=(_FIND_SERIES, "Take off each player's counters. The lowest score wins."),
        quantity="winners",
        then=["You take"],
        all_open=True,
    )


TOPICS = (
    Topic("series", NAME, "Series scoring", ("nt.series", "nt.score"), _series),
    Topic("card-adds", NAME, "What a card adds", ("nt.series",), _card_adds),
    Topic("counters", NAME, "Counter counting", ("nt.hidden", "nt.pass", "nt.take"), _counters),
    Topic("nt-turns", NAME, "Who decides next", ("nt.again", "nt.pass"), _turns),
    Topic("winners", NAME, "Who wins", ("nt.goal", "nt.score", "nt.end"), _winners),
)
