"""The sentence for each event of No Thanks!"""

from tutor.engine.moves import words_for
from tutor.engine.words import count, does, listing, who
from tutor.games.no_thanks.rules import events, scoring
from tutor.games.no_thanks.wording import series


@words_for.register
def _goal_set(event: events.GoalSet) -> str:
    return f"{len(event.players)} people play, and the lowest score will win"


@words_for.register
def _deck_shuffled(event: events.DeckShuffled) -> str:
    if event.tactical:
        return (
            "The cards from 3 to 35 are shuffled, and 10, 20, 30 and six unseen cards are removed"
        )
    return "The cards from 3 to 35 are shuffled, and nine unseen cards are removed"


@words_for.register
def _counters_dealt(event: events.CountersDealt) -> str:
    return f"Everybody gets {event.each} counters"


@words_for.register
def _counters_kept(event: events.CountersKept) -> str:
    if event.hidden:
        return "Everybody hides their counters"
    return "Counters are usually hidden, but this table shows them"


@words_for.register
def _turned_up(event: events.TurnedUp) -> str:
    name, card = event.name, event.card
    if event.rule == "nt.again":
        return f"Having taken a card, {who(name, 'turn')} up the {card} and must decide first"
    return f"{does(name, 'turn')} up the {card} and, as the starting player, must decide first"


@words_for.register
def _last_card(event: events.LastCard) -> str:
    return f"The {event.card} is the last card, and can be refused like any other"


@words_for.register
def _passed(event: events.Passed) -> str:
    return f"{does(event.name, 'put')} a counter on the {event.card}"


@words_for.register
def _forced(event: events.Forced) -> str:
    return f"{does(event.name, 'have')} no counters, so must take the {event.card}"


@words_for.register
def _took(event: events.Took) -> str:
    if event.pot:
        return f"{does(event.name, 'take')} the {event.card} and {count(event.pot, 'counter')}"
    return f"{does(event.name, 'take')} the {event.card}"


@words_for.register
def _fitted(event: events.Fitted) -> str:
    return f"The {event.card} {series.fit_between(event.below, event.above)}"


@words_for.register
def _ended(_: events.Ended) -> str:
    return "That was the 24th card, so the game ends and everybody adds up"


@words_for.register
def _scored(event: events.Scored) -> str:
    return (
        f"{does(event.name, 'show')} {count(event.counters, 'counter')}, "
        f"for a score of {scoring.arithmetic(event.cards, event.counters)}"
    )


@words_for.register
def _won(event: events.Won) -> str:
    return f"{does(event.name, 'win')} with the lowest score"


@words_for.register
def _tied(event: events.Tied) -> str:
    names = listing(event.players[seat] for seat in event.seats)
    return f"{names} tie for the lowest score and share the win"
