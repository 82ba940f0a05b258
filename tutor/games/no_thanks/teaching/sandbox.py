"""The score sandbox: any cards and counters, and the score that they make."""

from collections.abc import Iterable

from tutor.course.lessons.sandboxes import Sandbox
from tutor.drawing import pieces
from tutor.drawing.html import escape
from tutor.drawing.toggles import button
from tutor.engine.numbers import read_number, whole
from tutor.engine.words import count, sentence, signed
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import CARDS
from tutor.games.no_thanks.table import picture

MOST_COUNTERS = 5 * 11  # five players bring the most counters to a game


class ScoreSandbox(Sandbox):
    def __init__(self, cards: str | Iterable[int] = "", counters: int = 0) -> None:
        listed = cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
        words = " ".join(map(str, listed)).replace(",", " ").split()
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

    def controls(self) -> str:
        cards = "".join(
            button(card, f"card:{card}", f"card {card}", pressed=card in self.cards)
            for card in CARDS
        )
        return (
            f'<div class="ct-toggles cards" role="group" aria-label="Your cards">{cards}</div>'
            f'<div class="ct-toggles">{_counter_button(-5)}{_counter_button(-1)}'
            f"<b>{count(self.counters, 'counter')}</b>{_counter_button(1)}{_counter_button(5)}"
            f"{button('Clear all', 'clear')}</div>"
        )

    def result(self) -> str:
        chips = pieces.captioned(pieces.counters(self.counters), count(self.counters, "counter"))
        return (
            f'<div class="ct-felt ct-tray"><div class="nt-own">{picture.stacks(self.cards)}{chips}'
            f'</div><div class="ct-sum">Score: {scoring.arithmetic(self.cards, self.counters)}'
            f"</div><div>{escape(self._news)}</div></div>"
        )

    def _toggle(self, card: int) -> str:
        fit = scoring.fit(self.cards - {card}, card)
        self.cards ^= {card}
        if card in self.cards:
            return f"the {card} {fit or 'has no neighbour, so it counts in full'}"
        if card + 1 in self.cards:
            return f"without the {card} below it, the {card + 1} counts"
        return f"the {card} is gone"


def _counter_button(step: int) -> str:
    label = f"{'add' if step > 0 else 'remove'} {count(abs(step), 'counter')}"
    return button(f"{step:+}".replace("-", "−"), f"counters:{step}", label)


SANDBOXES = {"score": ScoreSandbox}
