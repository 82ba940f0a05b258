"""The score sandbox: any cards and counters, and the score that they make."""

from collections.abc import Iterable

from tutor.course.lessons.sandboxes import Sandbox
from tutor.drawing import still
from tutor.drawing.markup import Markup, join
from tutor.drawing.toggles import button, caption, group
from tutor.engine.keyboards import plain
from tutor.engine.numbers import read_number, whole
from tutor.engine.words import count, sentence, signed
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import CARDS
from tutor.games.no_thanks.table.sketch import faces
from tutor.games.no_thanks.table.tray import tray
from tutor.games.no_thanks.wording import series

MOST_COUNTERS = 5 * 11  # five players bring the most counters to a game


class ScoreSandbox(Sandbox):
    def __init__(self, cards: str | Iterable[int] = "", counters: int = 0) -> None:
        listed = cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
        words = plain(" ".join(map(str, listed))).replace(",", " ").split()
        self.cards = {whole("a card", read_number(word), CARDS[0], CARDS[-1]) for word in words}
        self.counters = whole("counters", counters, 0, MOST_COUNTERS)
        self._news = "Click a card to add it, and click it again to remove it."

    @property
    def score(self) -> int:
        return scoring.score(self.cards, self.counters)

    def click(self, target: str) -> None:
        before = self.score
        match target.split(":"):
            case ["card", number]:
                change = self._toggle(int(number))
            case ["counters", step]:
                self.counters = min(max(self.counters + int(step), 0), MOST_COUNTERS)
                change = f"you have {count(self.counters, 'counter')}"
            case _:
                self.cards, self.counters, change = set(), 0, "everything is cleared away"
        outcome = "stays at" if self.score == before else f"goes from {signed(before)} to"
        self._news = f"{sentence(change)} The score {outcome} {signed(self.score)}."

    def clicks(self) -> list[str]:
        cards = (f"card:{card}" for card in sorted(self.cards))
        return ["clear", *cards, *["counters:1"] * self.counters]

    def controls(self) -> Markup:
        cards = (
            button(card, f"card:{card}", f"card {card}", pressed=card in self.cards)
            for card in CARDS
        )
        fewer, more = map(_counter_button, (-5, -1)), map(_counter_button, (1, 5))
        counters = [*fewer, caption(count(self.counters, "counter")), *more]
        clear = button("Clear all", "clear")
        return join([group("Your cards", cards, "cards"), group("Counters", [*counters, clear])])

    def result(self) -> Markup:
        return tray(self.cards, self.counters, self._news)

    def still(self) -> Markup:
        spot = still.Spot("Score", scoring.arithmetic(self.cards, self.counters), faces(self.cards))
        return still.diagram([spot])

    def _toggle(self, card: int) -> str:
        fit = series.fit(self.cards - {card}, card)
        self.cards ^= {card}
        if card in self.cards:
            return f"the {card} {fit or 'has no neighbour, so it counts in full'}"
        if card + 1 in self.cards:
            return f"without the {card} below it, the {card + 1} counts"
        return f"the {card} is gone"


def _counter_button(step: int) -> Markup:
    label = f"{'add' if step > 0 else 'remove'} {count(abs(step), 'counter')}"
    return button(f"{step:+}".replace("-", "−"), f"counters:{step}", label)


SANDBOXES = {"score": ScoreSandbox}
