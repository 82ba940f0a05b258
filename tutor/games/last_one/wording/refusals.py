"""Why Last One refuses a move, a line or a position, with the rule that says so."""

from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.words import count, who, whose
from tutor.games.last_one.rules.cards import DECK, RANK_NAMES, SUIT_NAMES, Card
from tutor.games.last_one.rules.state import CHAIN, Phase

# Why a card cannot be played. Hints and pictures show these too.


def dealer_must_name(phase: Phase) -> str:
    if phase is Phase.NAME_SUIT:
        return "the dealer must first name a suit for the starting eight"
    return "the dealer must first name a card for the starting joker"


def breaks_chain(top: Card, needed: Card) -> str:
    return f"a chain on the {top.face} needs the {needed.face}"


def not_named_suit(card: Card, suit: str) -> str:
    return f"{SUIT_NAMES[suit]} were named, and the {card.face} is not one of them"


def no_match(card: Card, top: Card) -> str:
    return (
        f"the {card.face} does not match the {top.face}, which needs "
        f"a {SUIT_NAMES[top.suit][:-1]} or another {RANK_NAMES[top.rank]}"
    )


# Moves


def not_held(name: str, card: Card, why_not: str, rule: str) -> IllegalMove:
    if why_not:
        return IllegalMove(f"{who(name, 'do')} not hold the {card.face}, and {why_not}", rule)
    return IllegalMove(f"{who(name, 'do')} not hold the {card.face}", rule)


def no_mistake(card: Card) -> IllegalMove:
    return IllegalMove(f"the {card.face} can be played, so it is no mistake", "lo.mistake")


def nothing_to_name(rule: str) -> IllegalMove:
    return IllegalMove("only the dealer names something, for a starting eight or joker", rule)


def draw_in_a_chain() -> IllegalMove:
    return IllegalMove("nobody chooses to draw during an attack: answer it or pass", "lo.chain")


def draw_after_a_three() -> IllegalMove:
    return IllegalMove("after a three there is no drawing: add a card or pass", "lo.three")


def joker_as_unplayable(why_not: str, rule: str) -> IllegalMove:
    return IllegalMove(
        f"a joker must stand for a card that could be played now, but {why_not}", rule
    )


def joker_unnamed(example: Card) -> IllegalMove:
    return IllegalMove(f'name the joker\'s card, as in "JOKER as {example}"', "lo.joker")


def eight_unnamed(card: Card) -> IllegalMove:
    return IllegalMove(f'an eight must name a suit, as in "{card} naming D"', "lo.eight")


def call_out_of_place() -> IllegalMove:
    return IllegalMove(
        '"last one" is called only with the play that leaves one card in the hand', "lo.call"
    )


def pass_on_a_turn() -> IllegalMove:
    return IllegalMove("there is no passing on an ordinary turn: play a card or draw", "lo.draw")


def not_a_joker() -> IllegalMove:
    return IllegalMove("only a joker can be played as another card", "lo.joker")


def suit_in_a_chain() -> IllegalMove:
    return IllegalMove("a card in a chain names no suit", "lo.chain")


def not_an_eight() -> IllegalMove:
    return IllegalMove("only an eight names a suit", "lo.eight")


# Lines that come too early or too late


def game_over() -> IllegalMove:
    return IllegalMove("the game is over", "lo.goal")


def out_of_turn(to_move: str, phase: Phase, rule: str) -> IllegalMove:
    if phase is CHAIN:
        return IllegalMove(f"it is {whose(to_move)} turn to answer or pass", rule)
    return IllegalMove(f"it is {whose(to_move)} turn to decide", rule)


def must_draw(name: str, number: int, rule: str) -> IllegalMove:
    return IllegalMove(f"{who(name)} must first draw {count(number, 'card')}", rule)


def must_begin_round() -> IllegalMove:
    return IllegalMove('a round must start here, with a line like "Ann deals"', "lo.dealer")


def must_deal_hand(name: str) -> IllegalMove:
    return IllegalMove(f"{whose(name)} hand must first be dealt", "lo.deal")


def must_start_pile() -> IllegalMove:
    return IllegalMove('a card must first start the pile, with a line like "start 9H"', "lo.start")


# Dealing and drawing


def hands_too_large(players: int, size: int) -> TutorError:
    return TutorError(
        f"{players} players cannot have {size} cards each, as no card would "
        f"be left to turn up: deal at most {(len(DECK) - 1) // players} (hand_size)"
    )


def wrong_dealer(due: str) -> IllegalMove:
    return IllegalMove(f"the deal passes left, to {who(due)}", "lo.dealer")


def dealt_when_out(name: str) -> IllegalMove:
    return IllegalMove(f"{who(name, 'are')} out of the game, so no cards are dealt", "lo.deal")


def dealt_twice(name: str) -> IllegalMove:
    return IllegalMove(f"{whose(name)} hand has been dealt already", "lo.deal")


def wrong_hand_size(size: int, found: int) -> IllegalMove:
    return IllegalMove(f"the hand size is {size}, but this hand has {found}", "lo.deal")


def wrong_draw(name: str, due: int, found: int, rule: str) -> IllegalMove:
    return IllegalMove(f"{who(name, 'draw')} {count(due, 'card')} here, not {found}", rule)


def left_in_stock(card: Card) -> IllegalMove:
    return IllegalMove(
        f"the {card.face} is still in the stock, so it is drawn before any reshuffle", "lo.stock"
    )


def no_joker_left() -> IllegalMove:
    return IllegalMove("no joker is left in the stock", "lo.deck")


def in_a_hand(card: Card, name: str) -> IllegalMove:
    return IllegalMove(f"there is only one {card.face}, and it is in {whose(name)} hand", "lo.deck")


def in_the_pile(card: Card) -> IllegalMove:
    return IllegalMove(f"there is only one {card.face}, and it is in the pile", "lo.deck")


def named_twice(card: Card) -> IllegalMove:
    return IllegalMove(f"there is only one {card.face}, and it is named twice", "lo.deck")


# Notation


def not_a_move(text: str) -> TutorError:
    return TutorError(
        f'{quoted(text)} is not a move: moves look like "play 4H", "play 8C naming D", '
        '"play JOKER as 5D", "draw", "pass" or "name S"'
    )


def not_one_card(text: str) -> TutorError:
    return TutorError(f'{quoted(text)} is not one card: write "4H", "8C naming D" or "JOKER as 5D"')


def call_alone() -> IllegalMove:
    return IllegalMove('"last one" goes with a play, as in "play 4H last one"', "lo.call")


def joker_eight_with_other_suit() -> IllegalMove:
    return IllegalMove("a joker played as an eight names that eight's suit", "lo.joker")


def joker_as_joker() -> IllegalMove:
    return IllegalMove("a joker stands for one of the 52 other cards", "lo.joker")


def no_cards_listed() -> TutorError:
    return TutorError('list the cards, such as "9S 4H", or write "nothing"')


def not_a_line() -> TutorError:
    return TutorError('a line is like "start 9H", or begins with a player\'s name')


# Positions


def added_to_no_three(top: Card) -> IllegalMove:
    return IllegalMove(f"a card is added to a three, not to the {top.face}", "lo.three")


def past_the_limit(name: str) -> IllegalMove:
    return IllegalMove(f"{who(name, 'have')} reached the limit, so cannot play", "lo.limit")


def empty_hand(name: str) -> IllegalMove:
    return IllegalMove(f"{whose(name)} hand is empty, which would end the round", "lo.out")


def chain_lacks(link: Card) -> IllegalMove:
    return IllegalMove(f"the chain needs the {link.face} or a joker below it", "lo.chain")


def no_top_card() -> TutorError:
    return TutorError('the position needs a top card, such as "pile 9H"')


def not_a_position_line() -> TutorError:
    return TutorError(
        'a position line is like "Ann holds 4H 9C", "Ann has 40 points", "pile 9H", "stock 3C 4D", '
        '"direction anticlockwise", "round 2", "Cy dealt", "Cy attacks Ann", "Ann to move" or '
        '"Ann to add"'
    )


def joker_on_top_unnamed() -> IllegalMove:
    return IllegalMove('a joker on top, and no other card, is like "JOKER as 5D"', "lo.joker")


def too_few_still_in() -> IllegalMove:
    return IllegalMove("at least two players must be below the limit", "lo.goal")


def no_open_attack() -> IllegalMove:
    return IllegalMove("an open attack has a four to a queen on top, and no more", "lo.chain")


def answers_own_card() -> IllegalMove:
    return IllegalMove("aggressors cannot answer their own card", "lo.chain")


def wrong_defender() -> IllegalMove:
    return IllegalMove("a four attacks the player who would have gone next", "lo.four")


def no_decision_here() -> TutorError:
    return TutorError("a position can only be taken where somebody has a card to choose")
