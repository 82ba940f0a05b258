"""The sentence for each refusal of Last One, by its id. Each takes the refusal's facts."""

from collections.abc import Callable

from tutor.engine.moves import words_for
from tutor.engine.words import count, who, whose
from tutor.games.last_one.rules.cards import RANK_NAMES, SUIT_NAMES
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import Phase

REFUSALS: dict[str, Callable[..., str]] = {
    # Why a card cannot be played
    "dealer-must-name": lambda phase: (
        "the dealer must first name a suit for the starting eight"
        if phase is Phase.NAME_SUIT
        else "the dealer must first name a card for the starting joker"
    ),
    "breaks-chain": lambda top, needed: f"a chain on the {top.face} needs the {needed.face}",
    "not-named-suit": lambda card, suit: (
        f"{SUIT_NAMES[suit]} were named, and the {card.face} is not one of them"
    ),
    "no-match": lambda card, top: (
        f"the {card.face} does not match the {top.face}, which needs "
        f"a {SUIT_NAMES[top.suit][:-1]} or another {RANK_NAMES[top.rank]}"
    ),
    # Moves. An `obstacle` is one of the refusals above.
    "not-held": lambda name, card, obstacle: (
        f"{who(name, 'do')} not hold the {card.face}, and {obstacle}"
        if obstacle
        else f"{who(name, 'do')} not hold the {card.face}"
    ),
    "not-on-top": lambda named, top: f"the top card is the {top.face}, not the {named.face}",
    "no-mistake": lambda card: f"the {card.face} can be played, so it is no mistake",
    "nothing-to-name": lambda: "only the dealer names something, for a starting eight or joker",
    "joker-as-unplayable": lambda obstacle: (
        f"a joker must stand for a card that could be played now, but {obstacle}"
    ),
    "joker-unnamed": lambda example: f'name the joker\'s card, as in "JOKER as {example}"',
    "eight-unnamed": lambda card: f'an eight must name a suit, as in "{card} naming D"',
    "draw-in-a-chain": lambda: "nobody chooses to draw during an attack: answer it or pass",
    "draw-after-a-three": lambda: "after a three there is no drawing: add a card or pass",
    "pass-on-a-turn": lambda: "there is no passing on an ordinary turn: play a card or draw",
    "call-out-of-place": lambda: (
        '"last one" is called only with the play that leaves one card in the hand'
    ),
    "call-alone": lambda: '"last one" goes with a play, as in "play 4H last one"',
    "not-a-joker": lambda: "only a joker can be played as another card",
    "joker-as-joker": lambda: "a joker stands for one of the 52 other cards",
    "joker-eight-with-other-suit": lambda: "a joker played as an eight names that eight's suit",
    "suit-in-a-chain": lambda: "a card in a chain names no suit",
    "not-an-eight": lambda: "only an eight names a suit",
    # Lines that come too early or too late
    "game-over": lambda: "the game is over",
    "out-of-turn": lambda to_move, phase: (
        f"it is {whose(to_move)} turn to answer or pass"
        if phase is Phase.CHAIN
        else f"it is {whose(to_move)} turn to decide"
    ),
    "must-draw": lambda name, number: f"{who(name)} must first draw {count(number, 'card')}",
    "must-begin-round": lambda: 'a round must start here, with a line like "Ann deals"',
    "must-deal-hand": lambda name: f"{whose(name)} hand must first be dealt",
    "must-start-pile": lambda: 'a card must first start the pile, with a line like "start 9H"',
    # Dealing and drawing
    "wrong-dealer": lambda due: f"the deal passes left, to {who(due)}",
    "dealt-when-out": lambda name: f"{who(name, 'are')} out of the game, so no cards are dealt",
    "dealt-twice": lambda name: f"{whose(name)} hand has been dealt already",
    "wrong-hand-size": lambda size, found: f"the hand size is {size}, but this hand has {found}",
    "wrong-draw": lambda name, due, found: (
        f"{who(name, 'draw')} {count(due, 'card')} here, not {found}"
    ),
    "left-in-stock": lambda card: (
        f"the {card.face} is still in the stock, so it is drawn before any reshuffle"
    ),
    "no-joker-left": lambda: "no joker is left in the stock",
    "in-a-hand": lambda card, name: (
        f"there is only one {card.face}, and it is in {whose(name)} hand"
    ),
    "in-the-pile": lambda card: f"there is only one {card.face}, and it is in the pile",
    "named-twice": lambda card: f"there is only one {card.face}, and it is named twice",
    # Positions
    "added-to-no-three": lambda top: f"a card is added to a three, not to the {top.face}",
    "past-the-limit": lambda name: f"{who(name, 'have')} reached the limit, so cannot play",
    "empty-hand": lambda name: f"{whose(name)} hand is empty, which would end the round",
    "chain-lacks": lambda link: f"the chain needs the {link.face} or a joker below it",
    "joker-on-top-unnamed": lambda: 'a joker on top, and no other card, is like "JOKER as 5D"',
    "too-few-still-in": lambda: "at least two players must be below the limit",
    "no-open-attack": lambda: "an open attack has a four to a queen on top, and no more",
    "answers-own-card": lambda: "aggressors cannot answer their own card",
    "wrong-defender": lambda: "a four attacks the player who would have gone next",
}


@words_for.register
def _refused(why: Refused) -> str:
    return REFUSALS[why.id](**why.facts)
