"""Strategy experiments for Last One: two moves are played out in many positions of one kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from tutor.course.lessons.experiments import Average, Measurements, measure, wholes
from tutor.engine.numbers import whole
from tutor.engine.setup import YOU_AND_OTHERS, checked_seed
from tutor.engine.words import count
from tutor.games.last_one.careful import is_wild, longest_suit, playing
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.cards import DECK, EIGHT, JOKER, THREE, card_of, read_card
from tutor.games.last_one.rules.moves import PASS, LastOneMove
from tutor.games.last_one.rules.view import LastOneView
from tutor.records import loads

ROLLOUTS = 400
GAIN = "extra wins in 100 games, compared with"
# The cards that a position's question turns on never fill a hand by chance.
FILLERS = [card for card in DECK if card.suit != "H" and not is_wild(card) and card.rank != THREE]


@dataclass(frozen=True)
class _Position:
    """A kind of position. The rest of your hand is dealt afresh for each trial."""

    holds: str
    cards: int
    rival_cards: Sequence[int]
    pile: str = "9H"
    extra: str = ""  # more position lines


class _Trials:
    def __init__(self, hands: object, seed: object) -> None:
        self.hands = whole("hands", hands, 10, 1000)
        self.seed = checked_seed(seed)
        self.method = (
            f"Each result is the average of {self.hands:,} hands, each played out {ROLLOUTS} times "
            "with either move: carefully by you, and by a mix of weak and strong rivals."
        )

    def compare(self, position: _Position, one: str, other: str) -> tuple[Average, Average]:
        """What playing `one` gains over `other`, in games won and in rounds won, out of 100."""
        # The compiler is loaded only when an experiment needs it.
        from tutor.coach.race import VALUE, WIN
        from tutor.games.last_one.coaching.simulation import Simulation

        games, rounds = [], []
        for trial in range(self.hands):
            view = _deal(position, Random(f"{self.seed}/{trial}"))
            simulation = Simulation(view, self.seed * 1000 + trial)
            codes = simulation.codes([_move(view, one), _move(view, other)])
            first, second = 100 * simulation.play_out(codes, 0, ROLLOUTS).mean(axis=1)
            games.append(float(first[VALUE] - second[VALUE]))
            rounds.append(float(first[WIN] - second[WIN]))
        return measure(games), measure(rounds)


def _deal(position: _Position, luck: Random) -> LastOneView:
    hand = [read_card(word) for word in position.holds.split()]
    pile = [read_card(word) for word in position.pile.split()]
    fillers = [card for card in FILLERS if card.rank != pile[-1].rank and card not in hand]
    hand += sorted(fillers, key=lambda _: luck.random())[: position.cards - len(hand)]
    # The rivals' cards only make the position whole: the rollouts deal their own.
    rest = [card for card in DECK if card not in hand + pile]
    lines = [f"You hold {' '.join(hand)}"]
    for name, size in zip(YOU_AND_OTHERS[1:], position.rival_cards, strict=False):
        lines.append(f"{name} holds {' '.join(rest.pop() for _ in range(size))}")
    header = f"game: {NAME}\nplayers: {', '.join(YOU_AND_OTHERS[: len(lines)])}\nseed: 0\n"
    lines = [header, "position", *lines, f"pile {position.pile}", position.extra, "You to move"]
    return cast(LastOneView, loads("\n".join(lines)).view("You"))


def _move(view: LastOneView, text: str) -> LastOneMove:
    """The move for "pass", "KH" or "JOKER as 3H". "8S" and "JOKER" name your longest suit."""
    if text == "pass":
        return PASS
    card, *named = map(read_card, text.split(" as "))
    suit = longest_suit(view.hand)
    if card == JOKER:
        return playing(view, card, named[0] if named else card_of(EIGHT, suit))
    return playing(view, card, suit if card.rank == EIGHT else None)


def _table(players: object, cards: object) -> tuple[int, int]:
    return whole("players", players, 2, 6), whole("cards", cards, 3, 7)


def starting_a_chain(
    *, players: object = 4, cards: object = 5, hands: object = 40, seed: object = 0
) -> Measurements:
    trials, (seats, size) = _Trials(hands, seed), _table(players, cards)
    covers = {"nothing to help": "", "the 5♥": "5H", "the 6♥": "6H", "a joker": "JOKER"}
    results = {
        case: trials.compare(_Position(f"4H 7H {cover}", size, [size] * (seats - 1)), "4H", "7H")[0]
        for case, cover in covers.items()
    }
    return Measurements(
        "Attack with the 4♥, or play the 7♥ quietly?",
        "what else you hold",
        f"{GAIN} playing quietly",
        {"attacking": results},
        f"{seats} players have {size} cards each. {trials.method}",
        joined=False,
    )


def answering_a_chain(
    *, players: object = 4, cards: object = 5, hands: object = 40, seed: object = 0
) -> Measurements:
    trials, (seats, size) = _Trials(hands, seed), _table(players, cards)
    attacks = {"you are the defender": f"{YOU_AND_OTHERS[seats - 1]} attacks You"}
    if seats > 2:
        attacks["somebody else is"] = (
            f"{YOU_AND_OTHERS[seats - 2]} attacks {YOU_AND_OTHERS[seats - 1]}"
        )
    answers = {
        "the 5♥": ("5H", "5H"),
        "the 5♥, with the 7♥ in hand": ("5H 7H", "5H"),
        "a joker": ("JOKER", "JOKER as 5H"),
    }
    rivals = [size] * (seats - 1)
    results = {
        line: {
            case: trials.compare(_Position(holds, size, rivals, "4H", attack), answer, "pass")[0]
            for case, (holds, answer) in answers.items()
        }
        for line, attack in attacks.items()
    }
    return Measurements(
        "Answer the 4♥, or pass?",
        "your answer",
        f"{GAIN} passing",
        results,
        f"{seats} players have {size} cards each. {trials.method}",
        joined=False,
    )


def spending_wild_cards(
    *,
    rival_cards: object = (1, 2, 3, 5, 7),
    players: object = 4,
    cards: object = 5,
    hands: object = 40,
    seed: object = 0,
) -> Measurements:
    trials, (seats, size) = _Trials(hands, seed), _table(players, cards)
    fewest = wholes("rival_cards", rival_cards, 1, 8)
    wilds = {"an eight": ("8S", "8S"), "a joker, as a three": ("JOKER", "JOKER as 3H")}
    results = {
        line: {
            str(few): trials.compare(
                _Position(f"KH {wild}", size, [few] + [max(few, size)] * (seats - 2)), move, "KH"
            )[0]
            for few in fewest
        }
        for line, (wild, move) in wilds.items()
    }
    return Measurements(
        "Spend it now, or play the K♥ and keep it?",
        "cards in the smallest other hand",
        f"{GAIN} keeping it",
        results,
        f"{seats} players, and you have {size} cards. {trials.method}",
    )


def naming_a_joker(
    *, players: object = 4, cards: object = 5, hands: object = 40, seed: object = 0
) -> Measurements:
    trials, (seats, size) = _Trials(hands, seed), _table(players, cards)
    position = _Position("JOKER", size, [size] * (seats - 1))
    faces = [card_of(rank, "H") for rank in (2, 3, 4, 11)]
    results = {
        face.face: trials.compare(position, f"JOKER as {face}", "JOKER")[0] for face in faces
    }
    return Measurements(
        "Only your joker can be played. What should it be?",
        "the card named",
        f"{GAIN} making it an eight of your longest suit",
        {"naming it": results},
        f"{seats} players have {size} cards each. {trials.method}",
        joined=False,
    )


def near_the_limit(
    *,
    distances: object = (100, 60, 31, 30, 20, 13, 12, 5),
    rival_cards: object = 1,
    players: object = 4,
    hands: object = 40,
    seed: object = 0,
) -> Measurements:
    trials, seats = _Trials(hands, seed), whole("players", players, 2, 6)
    rivals = [whole("rival_cards", rival_cards, 1, 8)] * (seats - 1)
    results: dict[str, dict[str, Average]] = {"games won": {}, "rounds won": {}}
    for room in reversed(wholes("distances", distances, 1, 100)):
        totals = "\n".join(f"{name} has {100 - room} points" for name in YOU_AND_OTHERS[:seats])
        position = _Position("5C 7H 8S", 3, rivals, extra=totals)
        for line, gain in zip(results.values(), trials.compare(position, "8S", "7H"), strict=True):
            line[str(room)] = gain
    return Measurements(
        "Play the eight, or play the 7♥ and keep it?",
        "points from the limit",
        "extra wins in 100 from playing the eight now",
        results,
        f"{seats} players are all that far from the limit. You hold the 5♣, 7♥ and 8♠, and each "
        f"rival holds {count(rivals[0], 'card')}. {trials.method}",
    )


EXPERIMENTS: dict[str, Callable[..., Measurements]] = {
    "starting-a-chain": starting_a_chain,
    "answering-a-chain": answering_a_chain,
    "spending-wild-cards": spending_wild_cards,
    "naming-a-joker": naming_a_joker,
    "near-the-limit": near_the_limit,
}
