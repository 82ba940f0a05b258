"""The sentence for each event of Last One."""

from tutor.engine.moves import words_for
from tutor.engine.words import count, does, who, whose
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.cards import EIGHT, JOKER, KING, SUIT_NAMES
from tutor.games.last_one.rules.rounds import arithmetic
from tutor.games.last_one.rules.state import ADD, CHAIN, DIRECTIONS


@words_for.register
def _goal_set(event: events.GoalSet) -> str:
    if event.single_round:
        return "This game is a single round, so the first to empty their hand wins"
    return f"A total of {event.limit} puts a player out, and the last one still in wins"


@words_for.register
def _deck_shuffled(_: events.DeckShuffled) -> str:
    return "The deck of 52 cards and two jokers is shuffled"


@words_for.register
def _round_began(event: events.RoundBegan) -> str:
    deals = who(event.name, "deal")
    if event.at_random:
        return f"Round {event.number}: the dealer is chosen at random, and {deals}"
    return f"Round {event.number}: the deal passes left, and {deals}"


@words_for.register
def _hand_dealt(event: events.HandDealt) -> str:
    return f"{does(event.name, 'get')} {event.size} cards"


@words_for.register
def _pile_started(event: events.PileStarted) -> str:
    card = event.card.face
    return f"The {card} starts the pile, and counts as {whose(event.name)} play as dealer"


@words_for.register
def _must_name(event: events.MustName) -> str:
    if event.card == JOKER:
        return f"{event.name} must name the card that it stands for"
    return f"{event.name} must name a suit"


@words_for.register
def _joker_named(event: events.JokerNamed) -> str:
    return f"{does(event.name, 'make')} the starting joker the {event.card.face}"


@words_for.register
def _card_played(event: events.CardPlayed) -> str:
    name, card, top = event.name, event.card, event.top
    if event.counts_as == JOKER:
        return f"{does(name, 'play')} a joker"
    if card == JOKER:
        return f"{does(name, 'play')} a joker as the {event.counts_as.face}"
    if event.phase is CHAIN:
        return f"{does(name, 'answer')} the {top.face} with the {card.face}"
    if event.phase is ADD:
        return f"{does(name, 'add')} the {card.face} to the {top.face}"
    if card.rank == EIGHT:
        return f"{does(name, 'play')} the {card.face}, which can go on any card"
    if event.suit:
        return f"{does(name, 'play')} the {card.face}, as {SUIT_NAMES[event.suit]} were named"
    if card.suit == top.suit:
        return f"{does(name, 'play')} the {card.face} on the {top.face}: the same suit"
    return f"{does(name, 'play')} the {card.face} on the {top.face}: the same rank"


@words_for.register
def _called(event: events.Called) -> str:
    return f'{does(event.name, "call")} "last one"'


@words_for.register
def _forgot_call(event: events.ForgotCall) -> str:
    return f'{does(event.name, "have")} one card left, but did not call "last one"'


@words_for.register
def _misplayed(event: events.Misplayed) -> str:
    return f"{does(event.name, 'play')} the {event.card.face} by mistake, and must take it back"


@words_for.register
def _drew(event: events.Drew) -> str:
    draws, number = does(event.name, "draw"), event.number
    if not number:
        return f"{draws} nothing"
    if event.part == "whole":
        return f"{draws} {count(number, 'card')}"
    if event.part == "after reshuffle":
        return f"{draws} {count(number, 'more card')}"
    if number == 1:
        return f"{draws} the stock's last card"
    return f"{draws} the stock's last {number} cards"


@words_for.register
def _reshuffled(_: events.Reshuffled) -> str:
    return "The stock is empty, so the pile except its top card is shuffled into a new one"


@words_for.register
def _draw_dropped(event: events.DrawDropped) -> str:
    if event.drawn:
        return "No card is left to draw, so the rest of the draw is dropped"
    return "No card is left to draw, so the draw is dropped"


@words_for.register
def _reversed(event: events.Reversed) -> str:
    following = event.players[event.following]
    return f"The ace turns play {DIRECTIONS[event.direction]}, so {who(following, 'go')} next"


@words_for.register
def _hit_by_two(event: events.HitByTwo) -> str:
    return f"The two makes {who(event.name)} draw {count(event.number, 'card')}"


@words_for.register
def _skipped(event: events.Skipped) -> str:
    card = "jack" if event.rule == "lo.jack" else "two"
    return (
        f"{does(event.name, 'miss')} the turn because of the {card}, "
        f"so {who(event.players[event.following], 'go')} next"
    )


@words_for.register
def _may_add(event: events.MayAdd) -> str:
    return f"The three lets {who(event.name)} add any one card"


@words_for.register
def _added_nothing(event: events.AddedNothing) -> str:
    return f"{does(event.name, 'add')} nothing to the {event.top.face}"


@words_for.register
def _suit_named(event: events.SuitNamed) -> str:
    return f"{does(event.name, 'name')} {SUIT_NAMES[event.suit]}"


@words_for.register
def _attacked(event: events.Attacked) -> str:
    name, defender = event.name, who(event.players[event.defender])
    stake = f"{event.stake} cards at stake"
    if event.needed:
        stake += f" unless somebody plays the {event.needed.face}"
    if event.rule == "lo.four":
        return f"{does(name, 'attack')} {defender}, with {stake}"
    return f"{does(name, 'are')} now the aggressor and {defender} the defender, with {stake}"


@words_for.register
def _declined(event: events.Declined) -> str:
    return f"{does(event.name, 'pass')} on the {event.top.face}"


@words_for.register
def _chain_lost(event: events.ChainLost) -> str:
    name, cards = who(event.name), count(event.number, "card")
    if event.top.rank == KING:
        return f"Nothing answers a king, so {name} must draw {cards}"
    return f"Nobody answers the {event.top.face}, so {name} must draw {cards}"


@words_for.register
def _resumed(event: events.Resumed) -> str:
    sits = does(event.name, "sit")
    return f"{sits} after the defender, so must play next, on the {event.top.face}"


@words_for.register
def _went_out(event: events.WentOut) -> str:
    return f"{does(event.name, 'have')} no cards left, so the round ends at once"


@words_for.register
def _hand_shown(event: events.HandShown) -> str:
    shows, worth = does(event.name, "show"), arithmetic(event.hand)
    if event.single_round:
        return f"{shows} a hand worth {worth}"
    return f"{shows} a hand worth {worth}, for a total of {event.total}"


@words_for.register
def _eliminated(event: events.Eliminated) -> str:
    name = event.name
    if event.single_round:
        return f"{does(name, 'finish')} with {event.total} points, as this game is a single round"
    return f"{does(name, 'are')} out of the game with {event.total}, as the limit is {event.limit}"


@words_for.register
def _totals_carried(event: events.TotalsCarried) -> str:
    return f"Nobody reaches {event.limit} this round, so the totals carry over"


@words_for.register
def _won(event: events.Won) -> str:
    if event.single_round:
        return f"{does(event.name, 'win')} by going out first"
    return f"{does(event.name, 'win')} as the last player still in"
