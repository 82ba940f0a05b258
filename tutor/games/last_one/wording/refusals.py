"""The sentence for each refusal of Last One."""

from tutor.engine.errors import Refusal
from tutor.engine.moves import words_for
from tutor.engine.words import count, who, whose
from tutor.games.last_one.rules import refusals
from tutor.games.last_one.rules.cards import RANK_NAMES, SUIT_NAMES
from tutor.games.last_one.rules.state import Phase

_FIXED: dict[type[Refusal], str] = {
    refusals.NothingToName: "only the dealer names something, for a starting eight or joker",
    refusals.DrawInAChain: "nobody chooses to draw during an attack: answer it or pass",
    refusals.DrawAfterAThree: "after a three there is no drawing: add a card or pass",
    refusals.PassOnATurn: "there is no passing on an ordinary turn: play a card or draw",
    refusals.CallOutOfPlace: (
        '"last one" is called only with the play that leaves one card in the hand'
    ),
    refusals.CallAlone: '"last one" goes with a play, as in "play 4H last one"',
    refusals.NotAJoker: "only a joker can be played as another card",
    refusals.JokerAsJoker: "a joker stands for one of the 52 other cards",
    refusals.JokerEightWithOtherSuit: "a joker played as an eight names that eight's suit",
    refusals.SuitInAChain: "a card in a chain names no suit",
    refusals.NotAnEight: "only an eight names a suit",
    refusals.GameOver: "the game is over",
    refusals.MustBeginRound: 'a round must start here, with a line like "Ann deals"',
    refusals.MustStartPile: 'a card must first start the pile, with a line like "start 9H"',
    refusals.NoJokerLeft: "no joker is left in the stock",
    refusals.JokerOnTopUnnamed: 'a joker on top, and no other card, is like "JOKER as 5D"',
    refusals.TooFewStillIn: "at least two players must be below the limit",
    refusals.NoOpenAttack: "an open attack has a four to a queen on top, and no more",
    refusals.AnswersOwnCard: "aggressors cannot answer their own card",
    refusals.WrongDefender: "a four attacks the player who would have gone next",
}
for _kind in _FIXED:
    words_for.register(_kind, lambda why: _FIXED[type(why)])


@words_for.register
def _dealer_must_name(why: refusals.DealerMustName) -> str:
    if why.phase is Phase.NAME_SUIT:
        return "the dealer must first name a suit for the starting eight"
    return "the dealer must first name a card for the starting joker"


@words_for.register
def _breaks_chain(why: refusals.BreaksChain) -> str:
    return f"a chain on the {why.top.face} needs the {why.needed.face}"


@words_for.register
def _not_named_suit(why: refusals.NotNamedSuit) -> str:
    return f"{SUIT_NAMES[why.suit]} were named, and the {why.card.face} is not one of them"


@words_for.register
def _no_match(why: refusals.NoMatch) -> str:
    return (
        f"the {why.card.face} does not match the {why.top.face}, which needs "
        f"a {SUIT_NAMES[why.top.suit][:-1]} or another {RANK_NAMES[why.top.rank]}"
    )


@words_for.register
def _not_held(why: refusals.NotHeld) -> str:
    if why.obstacle:
        return f"{who(why.name, 'do')} not hold the {why.card.face}, and {why.obstacle}"
    return f"{who(why.name, 'do')} not hold the {why.card.face}"


@words_for.register
def _not_on_top(why: refusals.NotOnTop) -> str:
    return f"the top card is the {why.top.face}, not the {why.named.face}"


@words_for.register
def _no_mistake(why: refusals.NoMistake) -> str:
    return f"the {why.card.face} can be played, so it is no mistake"


@words_for.register
def _joker_as_unplayable(why: refusals.JokerAsUnplayable) -> str:
    return f"a joker must stand for a card that could be played now, but {why.obstacle}"


@words_for.register
def _joker_unnamed(why: refusals.JokerUnnamed) -> str:
    return f'name the joker\'s card, as in "JOKER as {why.example}"'


@words_for.register
def _eight_unnamed(why: refusals.EightUnnamed) -> str:
    return f'an eight must name a suit, as in "{why.card} naming D"'


@words_for.register
def _out_of_turn(why: refusals.OutOfTurn) -> str:
    if why.phase is Phase.CHAIN:
        return f"it is {whose(why.to_move)} turn to answer or pass"
    return f"it is {whose(why.to_move)} turn to decide"


@words_for.register
def _must_draw(why: refusals.MustDraw) -> str:
    return f"{who(why.name)} must first draw {count(why.number, 'card')}"


@words_for.register
def _must_deal_hand(why: refusals.MustDealHand) -> str:
    return f"{whose(why.name)} hand must first be dealt"


@words_for.register
def _wrong_dealer(why: refusals.WrongDealer) -> str:
    return f"the deal passes left, to {who(why.due)}"


@words_for.register
def _dealt_when_out(why: refusals.DealtWhenOut) -> str:
    return f"{who(why.name, 'are')} out of the game, so no cards are dealt"


@words_for.register
def _dealt_twice(why: refusals.DealtTwice) -> str:
    return f"{whose(why.name)} hand has been dealt already"


@words_for.register
def _wrong_hand_size(why: refusals.WrongHandSize) -> str:
    return f"the hand size is {why.size}, but this hand has {why.found}"


@words_for.register
def _wrong_draw(why: refusals.WrongDraw) -> str:
    return f"{who(why.name, 'draw')} {count(why.due, 'card')} here, not {why.found}"


@words_for.register
def _left_in_stock(why: refusals.LeftInStock) -> str:
    return f"the {why.card.face} is still in the stock, so it is drawn before any reshuffle"


@words_for.register
def _in_a_hand(why: refusals.InAHand) -> str:
    return f"there is only one {why.card.face}, and it is in {whose(why.name)} hand"


@words_for.register
def _in_the_pile(why: refusals.InThePile) -> str:
    return f"there is only one {why.card.face}, and it is in the pile"


@words_for.register
def _named_twice(why: refusals.NamedTwice) -> str:
    return f"there is only one {why.card.face}, and it is named twice"


@words_for.register
def _added_to_no_three(why: refusals.AddedToNoThree) -> str:
    return f"a card is added to a three, not to the {why.top.face}"


@words_for.register
def _past_the_limit(why: refusals.PastTheLimit) -> str:
    return f"{who(why.name, 'have')} reached the limit, so cannot play"


@words_for.register
def _empty_hand(why: refusals.EmptyHand) -> str:
    return f"{whose(why.name)} hand is empty, which would end the round"


@words_for.register
def _chain_lacks(why: refusals.ChainLacks) -> str:
    return f"the chain needs the {why.link.face} or a joker below it"
