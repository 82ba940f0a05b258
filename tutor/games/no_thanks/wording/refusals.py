"""The sentence for each refusal of No Thanks!, by its id. Each takes the refusal's facts."""

from collections.abc import Callable

from tutor.engine.moves import words_for
from tutor.engine.words import count, who, whose
from tutor.games.no_thanks.rules.refusals import Refused

REFUSALS: dict[str, Callable[..., str]] = {
    "game-over": lambda: "the game is over, as the 24th card has been taken",
    "must-turn-up": lambda name: f"{who(name)} must first turn up a card",
    "out-of-turn": lambda to_move, card: f"it is {whose(to_move)} turn to decide on the {card}",
    "still-on-offer": lambda card: f"somebody must first take the {card}",
    "not-on-offer": lambda named, offered: f"the card on offer is the {offered}, not the {named}",
    "wrong-pot": lambda named, card, pot: (
        f"the {card} has {count(pot, 'counter')} on it, not {named}"
    ),
    "no-counters": lambda name, card: f"{who(name, 'have')} no counters, so must take the {card}",
    "no-such-card": lambda card: f"there is no {card}: the cards run from 3 to 35",
    "never-dealt": lambda card: f"the {card} is never dealt in the tactical variant",
    "already-taken": lambda card, owner: f"there is only one {card}, and {who(owner, 'have')} it",
    "too-many-cards": lambda number: f"only 24 cards are played, not {number}",
    "wrong-counter-total": lambda found, total: (
        f"the position has {found} counters, but this game has {total}"
    ),
}


@words_for.register
def _refused(why: Refused) -> str:
    return REFUSALS[why.id](**why.facts)
