"""What each card, draw or pass would do in a Last One position."""

from collections import defaultdict

from tutor.coach.hints import Hint, Note, Option
from tutor.engine.words import count, listing, percent, sentence, who
from tutor.games.last_one.odds import chance_of_answer
from tutor.games.last_one.rules import effects
from tutor.games.last_one.rules.cards import (
    ACE,
    EIGHT,
    FOUR,
    JACK,
    JOKER,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    THREE,
    TWO,
    Card,
    card_of,
    hand_value,
    without,
)
from tutor.games.last_one.rules.chain import asking_order
from tutor.games.last_one.rules.legality import governing_rule, next_in_chain, penalty, why_not
from tutor.games.last_one.rules.moves import Action
from tutor.games.last_one.rules.state import Phase, PublicFacts, State
from tutor.games.last_one.rules.view import LastOneView

_SPECIAL = {
    ACE: "lo.ace",
    TWO: "lo.two",
    THREE: "lo.three",
    FOUR: "lo.four",
    EIGHT: "lo.eight",
    JACK: "lo.jack",
}


def explain(view: LastOneView) -> Hint:
    groups: dict[object, list[Action]] = defaultdict(list)
    for move in view.moves:
        assert isinstance(move, Action)
        groups[_group_key(move)].append(move)
    explained: dict[str, Option] = {}
    for moves in groups.values():
        text, rules = _explain(view, moves)
        group = _group_title(moves) if len(moves) > 1 else ""
        explained |= {move: Option(move, move.label, text, rules, group=group) for move in moves}
    return Hint(tuple(explained[move] for move in view.moves), tuple(_why_nots(view)))


def _group_key(move: Action) -> object:
    """Equal for moves that spend the same card to the same effect."""
    if isinstance(move.named, Card):
        return move.card, _SPECIAL.get(move.named.rank)
    return move.card or move.verb


def _group_title(moves: list[Action]) -> str:
    card, named = moves[0].card, moves[0].named
    if not isinstance(named, Card):
        return f"Play {card.face}" if card else "Name a suit"
    kind = RANK_NAMES[named.rank] if named.rank in _SPECIAL else "ordinary card"
    return f"Joker as {'an' if kind[0] in 'aeo' else 'a'} {kind}"


def _explain(view: LastOneView, moves: list[Action]) -> tuple[str, tuple[str, ...]]:
    move = moves[0]
    if move.verb == "draw":
        return _draw(view)
    if move.verb == "pass":
        return _pass_in_chain(view) if view.phase is Phase.CHAIN else _add_nothing(view)
    counts_as = move.named if isinstance(move.named, Card) else move.card or view.top_card
    parts, rules = [_why_allowed(view, moves)], [governing_rule(view)]
    if move.card == JOKER or view.phase is Phase.NAME_CARD:
        rules.append("lo.joker")
    if move.card and len(view.hand) == 1:
        parts.append("It is your last card, so you win the round and score nothing.")
        rules.append("lo.out")
    else:
        parts.append(_effect(view, counts_as, moves))
        if view.phase is Phase.CHAIN:
            rules.append("lo.penalty")
        elif counts_as.rank in _SPECIAL:
            rules.append(_SPECIAL[counts_as.rank])
    if move.card:
        left = hand_value(view.hand) - move.card.value
        parts.append(f"Sheds {move.card.value} points, leaving {left}.")
    if move.call:
        parts.append('It leaves you one card, so switch on "Last one!" first.')
        rules.append("lo.call")
    return " ".join(filter(None, parts)), tuple(dict.fromkeys(rules))


def _why_allowed(view: LastOneView, moves: list[Action]) -> str:
    card, top = moves[0].card, view.top_card
    if card is None:
        return ""
    if card == JOKER:
        faces = [move.named.face for move in moves if isinstance(move.named, Card)]
        if len(faces) > 1:
            choice = listing(faces, "or") if len(faces) <= 4 else f"any of {len(faces)} such cards"
            return f"It can be {choice}."
        return "A joker stands in for any card that could be played."
    if view.phase is Phase.CHAIN:
        return "It is the next card up in the suit."
    if view.phase is Phase.ADD:
        return "Any card can be added to a three."
    if card.rank == EIGHT:
        return "An eight goes on any card."
    if view.suit:
        return f"It has the named suit, {SUIT_NAMES[view.suit]}."
    return f"Same {'suit' if card.suit == top.suit else 'rank'} as the {top.face}."


def _after_effect(view: LastOneView, card: Card) -> State:
    """The public facts once `card` has taken effect, as the rules themselves work them out."""
    state = State(**view.facts(PublicFacts), hands=())
    state.top = card
    for _ in effects.take_effect(state, view.seat, card.suit):
        pass
    return state


def _effect(view: LastOneView, card: Card, moves: list[Action]) -> str:
    after, names = _after_effect(view, card), view.players
    if after.defender is not None:
        return _attack(view, card, after.defender, moves)
    if after.debt:
        victim = names[after.debt.seat]
        following = who(names[after.after(after.debt.seat)], "go")
        cards = count(after.debt.cards, "card")
        return f"{victim} must draw {cards} and miss the turn, so {following} next."
    if after.phase is Phase.ADD:
        return "You may then add any one card."
    following = f"{who(names[after.turn or 0], 'go')} next"
    if after.direction != view.direction:
        return f"It reverses the direction, so {following}."
    if card.rank == JACK:
        return f"{names[view.after(view.seat)]} must miss the turn, so {following}."
    if after.suit:
        rest = [each for each in view.hand if each != moves[0].card]
        held = listing(
            count(sum(each.suit == suit for each in rest), SUIT_NAMES[suit][:-1]) for suit in SUITS
        )
        return f"You name the suit that must follow, and {following}. You would hold {held}."
    return f"Then {following}."


def _attack(view: LastOneView, card: Card, defender: int, moves: list[Action]) -> str:
    victim, needed = view.players[defender], next_in_chain(card)
    if needed is None:
        return f"Nothing answers a king, so {who(victim, 'draw')} {penalty(card)} cards at once."
    text = f"If it stops there, {who(victim, 'draw')} {penalty(card)} cards."
    if len(moves) > 1:
        odds = ", ".join(
            f"{card_of(needed.rank, suit).face} {_percent(view, card_of(needed.rank, suit))}"
            for suit in SUITS
        )
        return (
            f"{text} An answer would make you defend against {penalty(needed)} cards. The chance "
            f"that the five or a joker is in another hand: {odds}."
        )
    text += f" If somebody plays the {needed.face}, {_if_answered(view, needed, moves[0].card)}."
    return f"{text} {_odds(view, needed)}"


def _if_answered(view: LastOneView, answer: Card, spent: Card | None) -> str:
    reply, cards = next_in_chain(answer), f"{penalty(answer)} cards"
    if reply is None:
        return f"you draw {cards} at once"
    kept = without(view.hand, spent) if spent else view.hand
    replies = listing((card.face for card in (reply, JOKER) if card in kept), "or")
    return f"you defend against {cards}" + (replies and f", and can answer with your {replies}")


def _percent(view: LastOneView, card: Card) -> str:
    return percent(chance_of_answer(view, card))


def _odds(view: LastOneView, card: Card) -> str:
    answers = "a joker" if card in view.hand else f"the {card.face} or a joker"
    return f"The chance that {answers} is in another hand is {_percent(view, card)}."


def _draw(view: LastOneView) -> tuple[str, tuple[str, ...]]:
    following = who(view.players[view.after(view.seat)], "go")
    ending = f"Your turn ends, and {following} next."
    if view.stock_size:
        return f"You take one card, and will hold {len(view.hand) + 1}. {ending}", ("lo.draw",)
    if len(view.pile) > 1:
        start = "The stock is empty, so the pile is shuffled into a new one and you take a card."
    else:
        start = "No card is left to draw, so you get nothing."
    return f"{start} {ending}", ("lo.draw", "lo.stock")


def _add_nothing(view: LastOneView) -> tuple[str, tuple[str, ...]]:
    following = who(view.players[view.after(view.seat)], "play")
    return f"You add nothing, and {following} on the {view.top_card.face}.", ("lo.three",)


def _pass_in_chain(view: LastOneView) -> tuple[str, tuple[str, ...]]:
    top, aggressor, defender = view.top_card, view.aggressor, view.defender
    needed = next_in_chain(top)
    assert aggressor is not None
    assert defender is not None
    assert needed is not None
    order = asking_order(view, aggressor, defender)
    waiting = [view.players[seat] for seat in order[order.index(view.seat) + 1 :]]
    loss = f"{who(view.players[defender], 'draw')} {penalty(top)} cards"
    if not waiting:
        return f"Nobody is left to ask, so {loss}.", ("lo.penalty",)
    text = (
        f"{listing(waiting)} will still be asked. If nobody answers, {loss}. If somebody does, "
        f"{who(view.players[aggressor], 'defend')} against {penalty(needed)} cards. "
        + _odds(view, needed)
    )
    return text, ("lo.chain", "lo.penalty")


def _why_nots(view: LastOneView) -> list[Note]:
    by_reason: dict[str, list[Card]] = defaultdict(list)
    for card in dict.fromkeys(view.hand):
        if why_not(view, card):
            by_reason[_short_reason(view, card)].append(card)
    return [
        Note(
            f"Why not {listing((card.face for card in cards), 'or')}?",
            reason,
            (governing_rule(view),),
        )
        for reason, cards in by_reason.items()
    ]


def _short_reason(view: LastOneView, card: Card) -> str:
    """The refusal, worded so that cards with the same trouble share it."""
    top = view.top_card
    if view.phase is Phase.TURN:
        if view.suit:
            suit = SUIT_NAMES[view.suit]
            return f"{suit.capitalize()} were named: play a {suit[:-1]}, an eight or a joker."
        return f"Neither the suit nor the rank is that of the {top.face}."
    reason = why_not(view, card)
    if view.phase is Phase.CHAIN and card.rank == EIGHT:
        return f"An eight is not wild here: {reason}."
    if view.phase is Phase.CHAIN and card.suit == top.suit:
        return f"The suit is right, but only the next card up answers: {reason}."
    return sentence(reason)
