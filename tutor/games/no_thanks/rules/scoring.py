"""Series, and what they cost."""

from collections.abc import Collection, Iterable

from tutor.engine.words import signed


def series(cards: Iterable[int]) -> list[range]:
    """The runs of consecutive cards, lowest first. A lone card is a run of one."""
    runs: list[range] = []
    for card in sorted(cards):
        if runs and runs[-1].stop == card:
            runs[-1] = range(runs[-1].start, card + 1)
        else:
            runs.append(range(card, card + 1))
    return runs


def cost(cards: Collection[int]) -> int:
    return sum(card for card in cards if card - 1 not in cards)


def score(cards: Collection[int], counters: int) -> int:
    return cost(cards) - counters


def winners(cards: Iterable[Collection[int]], counters: Iterable[int]) -> list[int]:
    """The seats with the lowest score, from each seat's cards and counters."""
    scores = list(map(score, cards, counters))
    return [seat for seat, each in enumerate(scores) if each == min(scores)]


def adds(cards: Collection[int], card: int) -> int:
    """How much taking `card` changes the cost of `cards`. It can be negative."""
    if card in cards:
        return 0
    return (0 if card - 1 in cards else card) - (card + 1 if card + 1 in cards else 0)


def run_text(run: range) -> str:
    return str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}"


def counting_cards(cards: Collection[int]) -> str:
    return " + ".join(str(run[0]) for run in series(cards)) or "0"


def arithmetic(cards: Collection[int], counters: int) -> str:
    """The score worked out: "13 + 15 − 5 = 23"."""
    return f"{counting_cards(cards)} − {counters} = {signed(score(cards, counters))}"


def neighbours(cards: Collection[int], card: int) -> tuple[range | None, range | None]:
    """The runs among `cards` that end just below `card` and start just above it."""
    runs = series(cards)
    below = next((run for run in runs if run[-1] == card - 1), None)
    above = next((run for run in runs if run[0] == card + 1), None)
    return below, above
