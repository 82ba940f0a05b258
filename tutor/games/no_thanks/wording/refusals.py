"""The sentence for each refusal of No Thanks!"""

from tutor.engine.moves import words_for
from tutor.engine.words import count, who, whose
from tutor.games.no_thanks.rules import refusals


@words_for.register
def _game_over(_: refusals.GameOver) -> str:
    return "the game is over, as the 24th card has been taken"


@words_for.register
def _must_turn_up(why: refusals.MustTurnUp) -> str:
    return f"{who(why.name)} must first turn up a card"


@words_for.register
def _out_of_turn(why: refusals.OutOfTurn) -> str:
    return f"it is {whose(why.to_move)} turn to decide on the {why.card}"


@words_for.register
def _still_on_offer(why: refusals.StillOnOffer) -> str:
    return f"somebody must first take the {why.card}"


@words_for.register
def _not_on_offer(why: refusals.NotOnOffer) -> str:
    return f"the card on offer is the {why.offered}, not the {why.named}"


@words_for.register
def _wrong_pot(why: refusals.WrongPot) -> str:
    return f"the {why.card} has {count(why.pot, 'counter')} on it, not {why.named}"


@words_for.register
def _no_counters(why: refusals.NoCounters) -> str:
    return f"{who(why.name, 'have')} no counters, so must take the {why.card}"


@words_for.register
def _no_such_card(why: refusals.NoSuchCard) -> str:
    return f"there is no {why.card}: the cards run from 3 to 35"


@words_for.register
def _never_dealt(why: refusals.NeverDealt) -> str:
    return f"the {why.card} is never dealt in the tactical variant"


@words_for.register
def _already_taken(why: refusals.AlreadyTaken) -> str:
    return f"there is only one {why.card}, and {who(why.owner, 'have')} it"


@words_for.register
def _too_many_cards(why: refusals.TooManyCards) -> str:
    return f"only 24 cards are played, not {why.number}"


@words_for.register
def _wrong_counter_total(why: refusals.WrongCounterTotal) -> str:
    return f"the position has {why.found} counters, but this game has {why.total}"
