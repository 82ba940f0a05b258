"""The hints of Last One in full. glances.py has the one line that stands for each."""

from collections import defaultdict
from collections.abc import Sequence

from tutor.coach.hints import ExplainedMove, Hint, Note
from tutor.engine.words import count, listing, percent, sentence, who
from tutor.games.last_one import hints
from tutor.games.last_one.hints import Answer, Attack, Fit, Play
from tutor.games.last_one.rules.cards import (
    ACE,
    EIGHT,
    FOUR,
    JACK,
    JOKER,
    KING,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    THREE,
    TWO,
    Card,
)
from tutor.games.last_one.rules.legality import governing_rule, penalty, why_not
from tutor.games.last_one.rules.moves import LastOneMove
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView
from tutor.games.last_one.wording.glances import glance, wild_card

_SPECIAL = {
    ACE: "lo.ace",
    TWO: "lo.two",
    THREE: "lo.three",
    FOUR: "lo.four",
    EIGHT: "lo.eight",
    JACK: "lo.jack",
}


def explain(view: LastOneView) -> Hint:
    groups: dict[object, list[LastOneMove]] = defaultdict(list)
    for move in view.moves:
        groups[_group_key(move), hints.goes_out(view, move)].append(move)
    options = {each.move: each for moves in groups.values() for each in _options(view, moves)}
    return Hint(tuple(options[move] for move in view.moves), tuple(_why_nots(view)))


def _group_key(move: LastOneMove) -> object:
    """Equal for moves that spend the same card to the same effect."""
    if isinstance(move.named, Card):
        return move.card, _SPECIAL.get(move.named.rank)
    return move.card or move.verb


def _group_title(move: LastOneMove) -> str:
    if not isinstance(move.named, Card):
        return f"Play {move.card.face}" if move.card else "Name a suit"
    kind = RANK_NAMES[move.named.rank] if move.named.rank in _SPECIAL else "ordinary card"
    return f"Joker as {'an' if kind[0] in 'aeo' else 'a'} {kind}"


def _options(view: LastOneView, moves: list[LastOneMove]) -> list[ExplainedMove]:
    group = [hints.facts(view, move) for move in moves]
    text, rules = " ".join(filter(None, _sentences(view, group))), _rules(view, group[0])
    title = _group_title(moves[0]) if len(moves) > 1 else ""
    under = wild_card(view, moves[0])
    return [
        ExplainedMove(
            move,
            move.label,
            text,
            rules,
            group=title,
            facts=facts,
            glance=glance(view, facts, title),
            under=under,
            outcome="goes out" * (isinstance(facts, Play) and facts.goes_out),
        )
        for move, facts in zip(moves, group, strict=True)
    ]


def _rules(view: LastOneView, facts: hints.Facts) -> tuple[str, ...]:
    match facts:
        case hints.Draw():
            return ("lo.draw",) if view.stock_size else ("lo.draw", "lo.stock")
        case hints.AddNothing():
            return ("lo.three",)
        case hints.Decline(waiting=waiting):
            return ("lo.chain", "lo.penalty") if waiting else ("lo.penalty",)
    rules = [governing_rule(view)]
    if facts.fit is Fit.JOKER or view.phase is Phase.NAME_CARD:
        rules.append("lo.joker")
    if isinstance(facts.result, hints.GoesOut):
        rules.append("lo.out")
    elif view.phase is Phase.CHAIN:
        rules.append("lo.penalty")
    elif facts.counts_as.rank in _SPECIAL:
        rules.append(_SPECIAL[facts.counts_as.rank])
    return tuple(dict.fromkeys(rules + ["lo.call"] * facts.move.call))


def _sentences(view: LastOneView, group: Sequence[hints.Facts]) -> list[str]:
    names, facts = view.players, group[0]
    match facts:
        case hints.Draw():
            return [_drawing(view, facts), f"Your turn ends, and {_next(view, facts.following)}."]
        case hints.AddNothing(following):
            plays = who(names[following], "play")
            return [f"You add nothing, and {plays} on the {view.top_card.face}."]
        case hints.Decline(waiting, attack):
            return _declining(view, waiting, attack)
    plays_alike, move = [each for each in group if isinstance(each, Play)], facts.move
    sentences = [_why_allowed(view, plays_alike), *_result(view, plays_alike)]
    if facts.goes_out and not isinstance(facts.result, hints.GoesOut):
        sentences.append("The rest of your hand can follow, so you can go out at once.")
    if move.card:
        sentences.append(f"Sheds {move.card.value} points, leaving {facts.points_left}.")
    if move.call:
        sentences.append('It leaves you one card, so switch on "Last one!" first.')
    return sentences


def _next(view: LastOneView, seat: int) -> str:
    return f"{who(view.players[seat], 'go')} next"


def _drawing(view: LastOneView, draw: hints.Draw) -> str:
    if draw.reshuffles:
        return "The stock is empty, so the pile is shuffled into a new one and you take a card."
    if draw.cards:
        return f"You take one card, and will hold {len(view.hand) + 1}."
    return "No card is left to draw, so you get nothing."


def _why_allowed(view: LastOneView, plays: list[Play]) -> str:
    match plays[0].fit:
        case Fit.JOKER if len(plays) > 4:
            return f"It can be any of {len(plays)} such cards."
        case Fit.JOKER if len(plays) > 1:
            return f"It can be {listing((play.counts_as.face for play in plays), 'or')}."
        case Fit.JOKER:
            return "A joker stands in for any card that could be played."
        case Fit.CHAIN:
            return "It is the next card up in the suit."
        case Fit.ON_A_THREE:
            return "Any card can be added to a three."
        case Fit.EIGHT:
            return "An eight goes on any card."
        case Fit.NAMED_SUIT:
            return f"It has the named suit, {SUIT_NAMES[plays[0].counts_as.suit]}."
        case Fit.SUIT:
            return f"Same suit as the {view.top_card.face}."
        case Fit.RANK:
            return f"Same rank as the {view.top_card.face}."
    return ""


def _result(view: LastOneView, plays: list[Play]) -> list[str]:
    match result := plays[0].result:
        case hints.GoesOut():
            return ["It is your last card, so you win the round and score nothing."]
        case hints.AddsToThree():
            return ["You may then add any one card."]
        case hints.PassesOn(following):
            return [f"Then {_next(view, following)}."]
        case hints.Reverses(following):
            return [f"It reverses the direction, so {_next(view, following)}."]
        case hints.Skips(victim, cards, following):
            must = f"draw {count(cards, 'card')} and miss the turn" if cards else "miss the turn"
            return [f"{view.players[victim]} must {must}, so {_next(view, following)}."]
        case hints.NamesSuit(held=held, following=following):
            suits = listing(map(count, held, (SUIT_NAMES[suit][:-1] for suit in SUITS)))
            return [
                f"You name the suit that must follow, and {_next(view, following)}.",
                f"You would hold {suits}.",
            ]
    if len(plays) > 1:
        return _any_four(view, [play.result for play in plays if isinstance(play.result, Attack)])
    return _attacking(view, result)


def _draws(view: LastOneView, seat: int, cards: int, top: Card) -> str:
    short = ", as no more are left" if cards < penalty(top) else ""
    return f"{who(view.players[seat], 'draw')} {count(cards, 'card')}{short}"


def _attacking(view: LastOneView, attack: Attack) -> list[str]:
    draws = _draws(view, attack.defender, attack.cards, attack.card)
    if attack.card.rank == KING:
        return [f"Nothing answers a king, so at once {draws}."]
    if attack.answer is None:
        return [f"Nobody else can hold the next card up or a joker, so {draws}."]
    answer = attack.answer
    return [
        f"If it stops there, {draws}.",
        f"If somebody plays the {answer.card.face}, {_defends(view, answer)}.",
        _last_card_warning(answer),
        f"The chance that {_answers(answer)} is in another hand is {percent(answer.chance)}.",
    ]


def _any_four(view: LastOneView, attacks: list[Attack]) -> list[str]:
    first = attacks[0]
    sentences = [f"If it stops there, {_draws(view, first.defender, first.cards, first.card)}."]
    if answer := next((each.answer for each in attacks if each.answer), None):
        odds = ", ".join(
            f"{each.card.face} {percent(each.answer.chance if each.answer else 0)}"
            for each in attacks
        )
        sentences += [
            f"An answer would make you defend against {count(answer.cards, 'card')}.",
            _last_card_warning(answer),
            f"The chance that another hand holds an answer to each four: {odds}.",
        ]
    return sentences


def _declining(view: LastOneView, waiting: tuple[int, ...], attack: Attack) -> list[str]:
    draws, answer = _draws(view, attack.defender, attack.cards, attack.card), attack.answer
    names = [view.players[seat] for seat in waiting]
    if not waiting:
        return [f"Nobody is left to ask, so {draws}."]
    if answer is None:
        return [f"Nobody else can hold the next card up or a joker, so {draws}."]
    return [
        f"{listing(names)} will still be asked.",
        f"If nobody answers, {draws}.",
        f"If somebody does, {_defends(view, answer)}.",
        _last_card_warning(answer),
        f"The chance that {listing(names, 'or')} holds {_answers(answer)} is "
        f"{percent(answer.chance)}.",
    ]


def _defends(view: LastOneView, answer: Answer) -> str:
    name, cards = view.players[answer.defender], count(answer.cards, "card")
    if answer.card.rank == KING:
        return f"{who(name, 'draw')} {cards} at once"
    replies = listing((card.face for card in answer.replies), "or")
    return f"{who(name, 'defend')} against {cards}" + (
        replies and f", and can answer with your {replies}"
    )


def _answers(answer: Answer) -> str:
    return listing(
        ("a joker" if card == JOKER else f"the {card.face}" for card in answer.unseen), "or"
    )


def _last_card_warning(answer: Answer) -> str:
    return "An answer with a last card would end the round instead." if answer.could_go_out else ""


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
