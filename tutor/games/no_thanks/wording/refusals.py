"""Why No Thanks! refuses a set-up, a line or a position, with the rule that says so."""

from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.words import who, whose


def too_many_for_tactical(players: int) -> TutorError:
    return TutorError(f"the tactical variant is for 3 to 5 players, not {players}")


# Play


def game_over() -> IllegalMove:
    return IllegalMove("the game is over, as the 24th card has been taken", "nt.end")


def must_turn_up(name: str, rule: str) -> IllegalMove:
    return IllegalMove(f"{who(name)} must first turn up a card", rule)


def out_of_turn(to_move: str, card: int, rule: str) -> IllegalMove:
    return IllegalMove(f"it is {whose(to_move)} turn to decide on the {card}", rule)


def still_on_offer(card: int) -> IllegalMove:
    return IllegalMove(f"somebody must first take the {card}", "nt.again")


def no_counters(name: str, card: int) -> IllegalMove:
    return IllegalMove(f"{who(name, 'have')} no counters, so must take the {card}", "nt.forced")


def no_such_card(card: int) -> IllegalMove:
    return IllegalMove(f"there is no {card}: the cards run from 3 to 35", "nt.deck")


def never_dealt(card: int) -> IllegalMove:
    return IllegalMove(f"the {card} is never dealt in the tactical variant", "nt.deck")


def already_taken(card: int, owner: str) -> IllegalMove:
    return IllegalMove(f"there is only one {card}, and {who(owner, 'have')} it", "nt.deck")


# Notation


def not_a_move(text: str) -> TutorError:
    return TutorError(f'{quoted(text)} is not a move: a player can only "take" or "pass"')


def not_a_line() -> TutorError:
    return TutorError('a line is "card 33", or a player\'s name and then "takes" or "passes"')


# Positions


def not_a_position_line() -> TutorError:
    return TutorError(
        'a position line is like "Ann owns 13 15", "Ann has 5 counters", '
        '"offer 14 with 2 counters" or "Ann to move"'
    )


def no_offer() -> TutorError:
    return TutorError('the position needs a card to decide on, such as "offer 14"')


def too_many_cards(number: int) -> IllegalMove:
    return IllegalMove(f"only 24 cards are played, not {number}", "nt.deck")


def wrong_counter_total(found: int, total: int) -> IllegalMove:
    return IllegalMove(
        f"the position has {found} counters, but this game has {total}", "nt.counters"
    )


def no_decision_here() -> TutorError:
    return TutorError("a position can only be taken where somebody has to decide")
