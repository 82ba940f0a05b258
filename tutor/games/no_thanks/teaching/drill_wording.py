"""The words of No Thanks! drill questions, from the learner's view and the facts that are told."""

from typing import Any

from tutor.course.drills import DrillWording, Worded
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.playing import asked
from tutor.engine.words import count, listing, sentence, who
from tutor.games.no_thanks.rules.state import CARDS
from tutor.games.no_thanks.rules.view import NoThanksView

_FIND_SERIES = "Split the cards wherever a number is missing. Each part costs its lowest card."


def _series(view: NoThanksView, exercise: Exercise) -> Worded:
    cards = listing(sorted(view.cards[view.seat]))
    if asked(exercise).quantity.phrase == "card points of":
        return f"You own {cards}. How many points do these cards cost?", _FIND_SERIES
    return (
        f"You own {cards}, and have {count(view.counters, 'counter')}. What is your score?",
        _FIND_SERIES,
        "Add up what the parts cost, then take off one for each counter.",
    )


def _card_adds(view: NoThanksView, _exercise: Exercise) -> Worded:
    cards, offered = listing(sorted(view.cards[view.seat])), view.offered or 0
    return (
        f"You own {cards}. How many points would the {offered} add to what your cards "
        "cost? If it saves points, the answer is below zero.",
        f"Do you own the {offered - 1}, the {offered + 1}, both or neither?"
        if CARDS[0] < offered < CARDS[-1]
        else f"Do you own the card next to the {offered}?",
        "Work out what your cards cost now and with the new card, and take the difference.",
    )


def _story(view: NoThanksView, told: list[Any], *, last_taken: bool = True) -> str:
    """`told` has each card in turn, followed by how often it is refused."""
    players, seat, words = view.players, view.turn or 0, []
    for card, times in zip(told[::2], told[1::2], strict=True):
        refusers = listing(who(players[(seat + step) % len(players)]) for step in range(times))
        seat = (seat + times) % len(players)
        taker, refused = who(players[seat], "take"), f"the {card} is refused by {refusers}"
        if card == told[-2] and not last_taken:
            words.append(refused)
        else:
            words.append(f"{refused}, then {taker} it" if times else f"{taker} the {card}")
    return " ".join(map(sentence, words))


def _counters(view: NoThanksView, exercise: Exercise) -> Worded:
    start_is_told, *cards = exercise.told
    start, rival = view.starting_counters, view.players[asked(exercise).seat]
    opening = (
        f"Everybody starts with {start} counters." if start_is_told else "The game has just begun."
    )
    return (
        f"{opening} {_story(view, cards)} How many counters has {rival} now?",
        f"Start from {start}, and take off one for each time that {rival} refused.",
        "Each refusal left a counter on the card, and its taker collected them all.",
    )


def _turns(view: NoThanksView, exercise: Exercise) -> Worded:
    last_taken, *cards = exercise.told
    return (
        f"{_story(view, cards, last_taken=last_taken)} Who decides next?",
        "A refusal passes the decision to the left. What does the taker of a card do?",
    )


def _winners(view: NoThanksView, _exercise: Exercise) -> Worded:
    return (
        f"You take the {view.offered}, which is the last card. Who wins? Pick every winner.",
        _FIND_SERIES,
        "Take off each player's counters. The lowest score wins.",
    )


WORDINGS = {
    "series": DrillWording("Series scoring", _series),
    "card-adds": DrillWording("What a card adds", _card_adds),
    "counters": DrillWording("Counter counting", _counters),
    "nt-turns": DrillWording("Who decides next", _turns),
    "winners": DrillWording("Who wins", _winners),
}
