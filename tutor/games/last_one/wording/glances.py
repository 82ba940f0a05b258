"""Each option of Last One in one line, and the labels that show it on the table."""

from tutor.drawing.options import Effect, Glance
from tutor.engine.words import count, does, who
from tutor.games.last_one import hints
from tutor.games.last_one.hints import Attack, Fit, Play
from tutor.games.last_one.rules.cards import JOKER, SUIT_NAMES, SUITS, THREE, Card, card_of
from tutor.games.last_one.rules.moves import LastOneMove, action
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView

_CALL = " Call “last one”!"
_FITS = {Fit.SUIT: "Same suit. ", Fit.RANK: "Same rank. ", Fit.NAMED_SUIT: "The named suit. "}


def wild_card(view: LastOneView, move: LastOneMove) -> Glance | None:
    """The one entry for all the ways to play this move's card, if there are several."""
    card = move.card
    if card is None or move.named is None or view.phase is Phase.CHAIN:
        return None
    line = "Plays as any card that fits." if card == JOKER else "You name the next suit."
    as_a_three = action("play", JOKER, card_of(THREE, SUITS[0]))
    if card == JOKER and hints.goes_out(view, as_a_three):
        line += " As a three, it lets you go out."
    touched = (_card(view, card, "you choose"),)
    return Glance(card.face.capitalize(), line + _CALL * move.call, effects=touched)


def glance(view: LastOneView, facts: hints.Facts, group: str) -> Glance:
    """`group` is the title of the moves that this one is shown with, if there are any."""
    match facts:
        case hints.Draw(cards=cards, following=following):
            line = "Take one card. Your turn ends." if cards else "No card is left. Your turn ends."
            drawn = Effect("stock"), _seat(view.seat, f"+{count(cards, 'card')}")
            return Glance("Draw", line, effects=(*drawn, _next(following)), recurs=True)
        case hints.AddNothing(following):
            line = f"Add nothing. {does(view.players[following], 'go')} next."
            return Glance("Pass", line, effects=(_next(following),), recurs=True)
        case hints.Decline(waiting, attack):
            cuts_in = view.players[waiting[0]] if len(waiting) == 1 else "somebody"
            return _attack(view, "Pass", attack, f"{cuts_in} cuts in")._replace(recurs=True)
    move, shown = facts.move, _play(view, facts, group)
    if move.card is None:
        return shown
    call = _CALL * (move.call and not wild_card(view, move))
    return shown._replace(
        line=shown.line + call, effects=(_card(view, move.card, "play"), *shown.effects)
    )


def _play(view: LastOneView, play: Play, group: str) -> Glance:
    move, names = play.move, view.players
    name = move.card.face.capitalize() if move.card else move.label
    if isinstance(move.named, Card):
        name = group or f"Joker as {move.named.face}"
    match result := play.result:
        case hints.GoesOut():
            line, effects = (
                "Your last card wins the round.",
                [_seat(view.seat, "you win the round")],
            )
        case hints.AddsToThree() if play.goes_out:
            line, effects = "Play the rest, and go out.", [_seat(view.seat, "you can go out")]
        case hints.Skips() if play.goes_out:
            line, effects = "Go again, and go out.", [_seat(view.seat, "you can go out")]
        case hints.AddsToThree():
            line, effects = "You may add any card.", [_seat(view.seat, "add any card")]
        case hints.PassesOn(following):
            line, effects = f"{does(names[following], 'go')} next.", [_next(following)]
            if move.card:
                line = f"{_FITS.get(play.fit or Fit.JOKER, '')}Drops {move.card.value} points."
        case hints.Reverses(following):
            line = f"Turns play around: {who(names[following], 'go')} next."
            effects = [_next(following)]
        case hints.Skips(victim, cards, following):
            label = f"draws {cards} and misses a turn" if cards else "misses a turn"
            line, effects = f"{names[victim]} {label}.", [_seat(victim, label), _next(following)]
        case hints.NamesSuit(following=following) if isinstance(move.named, Card):
            line, effects = "You name the next suit.", [_seat(following, "must follow it")]
        case hints.NamesSuit(suit, held, following):
            name = SUIT_NAMES[suit].capitalize()
            line = f"You would hold {count(held[SUITS.index(suit)], SUIT_NAMES[suit][:-1])}."
            effects = [_seat(following, f"must follow {SUIT_NAMES[suit]}")]
        case Attack(defender=defender, cards=cards) if group:
            line = f"{names[defender]} draws {cards}, unless somebody answers."
            effects = [_seat(defender, f"draws {cards}?")]
        case Attack(answer=answer):
            first = answer.unseen[0] if answer else JOKER
            comes = "a joker comes" if first == JOKER else f"the {first.face} comes"
            return _attack(view, name, result, comes)
    return Glance(name, line, effects=tuple(effects))


def _attack(view: LastOneView, name: str, attack: Attack, unless: str) -> Glance:
    """With the chain's ladder: who draws if it stops here, and who if it goes one card further."""
    defender, answer = view.players[attack.defender], attack.answer
    draws = f"{does(defender, 'draw')} {attack.cards}"
    if answer is None:
        return Glance(name, f"{draws}.", effects=(_seat(attack.defender, f"draw {attack.cards}"),))
    ladder = (
        f"{attack.card.face} {who(defender)} +{attack.cards} → "
        f"{answer.card.face} {who(view.players[answer.defender])} +{answer.cards}"
    )
    effects = (
        _seat(attack.defender, f"draw {attack.cards}?"),
        _seat(answer.defender, f"after the {answer.card.face}: draw {answer.cards}?"),
    )
    return Glance(name, f"{draws}, unless {unless}.", ladder, effects)


def _card(view: LastOneView, card: Card, label: str) -> Effect:
    return Effect(f"JOKER-{view.seat}-0" if card == JOKER else card, label)


def _seat(seat: int, label: str) -> Effect:
    return Effect(f"seat-{seat}", label)


def _next(seat: int) -> Effect:
    return _seat(seat, "next to play")
