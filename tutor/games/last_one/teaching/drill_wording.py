"""The words of Last One's drill questions, from the learner's view and the facts that are told."""

from tutor.course.drills import DrillWording, Worded
from tutor.course.exercises.exercise import Exercise
from tutor.engine.words import does, listing, who
from tutor.games.last_one.rules.cards import FOUR, JOKER, SUIT_NAMES, Card, card_of
from tutor.games.last_one.rules.state import DIRECTIONS
from tutor.games.last_one.rules.view import LastOneView

_VALUES = "Joker 40, eight 25, ace 15, ten to king 10, and any other card its number."


def _playable(view: LastOneView, exercise: Exercise) -> Worded:
    top, before = view.top_card.face, view.players[view.seat - 1]
    scene = {
        "lo.match": f"The {top} is on top.",
        "lo.eight": f"{before} played the {top} and named {SUIT_NAMES.get(view.suit or '')}.",
        "lo.chain": f"{before} attacks you with the {top}.",
        "lo.joker": f"{before} played a joker as the {top}.",
        "lo.three": f"You have just played the {top}.",
    }[exercise.rules[0]]
    return (f"{scene} Pick every card that you could play now.",)


def _opening(view: LastOneView, card: Card) -> str:
    played = f"{does(view.to_move or '', 'play')} the {card.face}."
    return f"Play goes {DIRECTIONS[view.direction]}. {played}"


def _next_player(view: LastOneView, exercise: Exercise) -> Worded:
    # Only the first player is named, so that the learner has to follow the turn.
    first, *others = map(Card, exercise.told)
    story = [f"The player whose turn it is then plays the {card.face}." for card in others]
    return (
        " ".join([_opening(view, first), *story, "Who plays next?"]),
        "An ace reverses the direction. A jack or a two makes the next player miss a turn.",
    )


def _chains(view: LastOneView, exercise: Exercise) -> Worded:
    suit, joker_at, *answerers = exercise.told
    answers = []
    for number, seat in enumerate(answerers, 1):
        face = card_of(FOUR + number, suit).face
        played = f"a joker as the {face}" if number == joker_at else f"the {face}"
        answers.append(f"{who(view.players[seat])} with {played}")
    story = _opening(view, card_of(FOUR, suit))
    story += f" It is answered by {', then '.join(answers)}." if answers else ""
    ask = {
        "who draws": "Who draws?",
        "cards drawn": "How many cards does the defender draw?",
        "next player": "Who plays next, after the draw?",
    }[exercise.quantity]
    return (
        f"{story} Nobody plays the {card_of(FOUR + len(answers) + 1, suit).face}. {ask}",
        "A four attacks the next player. Each answer turns the attack on the last aggressor.",
        "The defender draws the last card's number, at most 10, and the next player goes on.",
    )


def _hand_values(view: LastOneView, _exercise: Exercise) -> Worded:
    held = listing("a joker" if card == JOKER else f"the {card.face}" for card in view.hand)
    return (
        f"You hold {held}. If the round ended now, what would they be worth?",
        "Jokers, eights, aces and picture cards have values of their own.",
        _VALUES,
    )


def _limit(view: LastOneView, _exercise: Exercise) -> Worded:
    return (
        f"You go out with the {view.hand[0].face}, and the limit is {view.limit}. "
        "Pick everybody who is then out of the game.",
        _VALUES,
        "Add each hand to its player's total. Reaching the limit is enough.",
    )


WORDINGS = {
    "playable": DrillWording("Playable cards", _playable),
    "next-player": DrillWording("Who goes next", _next_player),
    "chains": DrillWording("Chain outcomes", _chains),
    "hand-values": DrillWording("Hand values", _hand_values),
    "limit": DrillWording("Who is out", _limit),
}
