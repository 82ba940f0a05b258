"""What Last One puzzles are about."""

from collections.abc import Hashable

from tutor.course.training.dilemmas import Dilemma
from tutor.engine.words import count, listing
from tutor.games.last_one.careful import is_wild, longest_suit
from tutor.games.last_one.hints import goes_out
from tutor.games.last_one.rules.cards import FOUR, JOKER, THREE, Card, without
from tutor.games.last_one.rules.legality import can_play
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

QUESTION = "Find the move that gives you the best chance of winning the game."
SCORING_RULE = "lo.limit"
SEATS: tuple[int, ...] = (2, 2, 3, 4)
OPTIONS: dict[str, int] = {}
BIGGEST_HAND = 8
NEAR_THE_LIMIT = 40


def _fitting(view: LastOneView) -> tuple[list[Card], list[Card]]:
    """The ordinary and the wild cards that can be played, on an ordinary turn with a fair hand."""
    if view.phase is not Phase.TURN or not 2 <= len(view.hand) <= BIGGEST_HAND:
        return [], []
    cards = [card for card in view.hand if can_play(view, card)]
    return [card for card in cards if not is_wild(card)], list(filter(is_wild, cards))


def _wild_or_not(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    return len(view.hand) // 2 if plain and wild and len(view.hand) > 2 else None


def _spends_a_wild_card(_view: LastOneView, move: LastOneMove) -> bool:
    return bool(move.card and is_wild(move.card))


def _near_the_limit(view: LastOneView) -> Hashable | None:
    near = view.totals[view.seat] >= view.options["limit"] - NEAR_THE_LIMIT
    return near if near and _wild_or_not(view) else None


def _only_wild(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    return wild[0] == JOKER if len(wild) == 1 and not plain else None


def _names_the_usual(view: LastOneView, move: LastOneMove) -> bool | None:
    """A joker as a three, or an eight for the longest suit."""
    if isinstance(move.named, Card):
        return move.named.rank == THREE
    return move.named == longest_suit(without(view.hand, move.card)) if move.card else None


def _one_card_fits(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    return bool(wild) if len(plain + wild) == 1 and len(view.hand) > 2 else None


def _plays(_view: LastOneView, move: LastOneMove) -> bool:
    return move.card is not None


def _attack(view: LastOneView) -> Hashable | None:
    if view.phase is Phase.CHAIN:
        return "answer" if len(view.moves) > 1 and len(view.hand) <= BIGGEST_HAND else None
    plain, _ = _fitting(view)
    return "start" if {card.rank == FOUR for card in plain} == {True, False} else None


def _attacks(view: LastOneView, move: LastOneMove) -> bool:
    return move.card is not None and (view.phase is Phase.CHAIN or move.card.rank == FOUR)


def _nearly_out(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    tempted = JOKER in wild or any(card.rank == THREE for card in plain)
    return JOKER in wild if tempted and len(view.hand) <= 4 and len(plain + wild) > 1 else None


def _goes_out_by_threes(view: LastOneView, move: LastOneMove) -> bool | None:
    face = move.named if isinstance(move.named, Card) else move.card
    return (goes_out(view, move, by_threes=True) or None) if face and face.rank == THREE else False


def _several_fit(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    return len(plain) if len({card.value for card in plain}) > 1 and not wild else None


def _sheds_the_dearest(view: LastOneView, move: LastOneMove) -> bool | None:
    dearest = max(card.value for card in _fitting(view)[0])
    return move.card.value == dearest if move.card else None


def _few_cards(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    return view.phase if len(plain) == 1 and not wild and len(view.hand) <= 3 else None


def _calls(_view: LastOneView, move: LastOneMove) -> bool | None:
    return move.call if move.card else None


def _about_the_call(view: LastOneView) -> str:
    (card,), _ = _fitting(view)
    call = "so call “last one” as you play it" if len(view.hand) == 2 else "so do not call yet"
    return f"Only the {card.face} fits. It leaves you {count(len(view.hand) - 1, 'card')}, {call}."


def _little_fits(view: LastOneView) -> Hashable | None:
    plain, wild = _fitting(view)
    arises = view.phase is Phase.TURN and 4 <= len(view.hand) <= BIGGEST_HAND
    return len(view.hand) if arises and len(plain) <= 1 and not wild else None


def _about_fitting(view: LastOneView) -> str:
    plain, _ = _fitting(view)
    if not plain:
        return "None of your cards can be played here, so draw one."
    return f"Only the {listing(card.face for card in plain)} can be played, and that beats drawing."


DILEMMAS: tuple[Dilemma[LastOneView], ...] = (
    Dilemma(
        name="wild",
        title="Spend it or keep it?",
        hint="A wild card gets you out of trouble later, but is dear to be caught with. How soon "
        "might this round end, and who would end it?",
        themes={"wastes-wild-cards": False, "hoards-wild-cards": True},
        looks=_wild_or_not,
        does=_spends_a_wild_card,
    ),
    Dilemma(
        name="naming",
        title="What to name?",
        hint="Think of your next turn: which cards will you have left, and what lets them go?",
        themes={"misnames-wild-cards": False},
        looks=_only_wild,
        does=_names_the_usual,
    ),
    Dilemma(
        name="draw",
        title="Play or draw?",
        hint="One of your cards can be played. What happens next if you play it, and what is it "
        "worth to you later?",
        themes={"draws-needlessly": True},
        looks=_one_card_fits,
        does=_plays,
    ),
    Dilemma(
        name="attack",
        title="Attack or not?",
        hint="Who has to draw if the attack stops now? And if it goes on, could the next card up "
        "come back at you?",
        themes={"misjudges-chains": False},
        looks=_attack,
        does=_attacks,
    ),
    Dilemma(
        name="out",
        title="Can you go out?",
        hint="A three takes any card with it, and a joker can be a three. Does that empty your "
        "hand now? If not, it may be better kept.",
        themes={"misses-going-out": True},
        looks=_nearly_out,
        does=_goes_out_by_threes,
    ),
    Dilemma(
        name="order",
        title="Which card first?",
        hint="For each card that fits, ask what it does to the others, and what it leaves you.",
        themes={"picks-the-wrong-card": False},
        looks=_several_fit,
        does=_sheds_the_dearest,
    ),
    Dilemma(
        name="limit",
        title="Near the limit",
        hint="Add the points in your hand to your total. Would that put you out, and how soon "
        "might somebody end the round?",
        themes={"near-the-limit": True},
        looks=_near_the_limit,
        does=_spends_a_wild_card,
    ),
    Dilemma(
        name="call",
        title="Nearly out",
        hint="How many cards will you hold once you have played?",
        themes={"forgets-the-call": True},
        looks=_few_cards,
        does=_calls,
        why=_about_the_call,
    ),
    Dilemma(
        name="fit",
        title="Does anything fit?",
        hint="Check each card against the top card's suit and rank, or the suit that was named.",
        themes={"misplays-cards": False},
        looks=_little_fits,
        does=_plays,
        why=_about_fitting,
    ),
)
