"""The rules of Last One in words."""

from collections.abc import Mapping

from tutor.engine.ruleset import Option, Rule

NAME = "Last One"

BOOK = (
    Rule(
        "lo.goal",
        "The goal",
        "Two to six people play round after round. The last player still in wins.",
    ),
    Rule("lo.deck", "The deck", "The deck has 52 cards and two jokers."),
    Rule(
        "lo.deal",
        "The deal",
        "Everybody still in gets the agreed number of cards: 4, 8 or 9. The rest is the stock.",
        "That is gamerules.com's account. At pagat.com each dealer chooses from 4 to 8 cards, or "
        "nine if all agree. Here any number from 4 to 9 holds for the whole game. Six players "
        "cannot have nine each, as no card would be left to turn up.",
    ),
    Rule(
        "lo.dealer",
        "The dealer",
        "The first dealer is random. The deal then passes left.",
        "Players who are out are skipped. Each round starts clockwise, with a full deck and no "
        "named suit.",
    ),
    Rule(
        "lo.start",
        "The starting card",
        "The top card of the stock starts the pile and counts as the dealer's play, effect "
        "included. So the dealer's left normally goes first; after an ace, the dealer's right.",
        "The dealer names the suit for an eight, names any card for a joker, may add to a three, "
        "and is the aggressor with a four.",
    ),
    Rule(
        "lo.match",
        "Matching",
        "Play one card of the same suit or the same rank as the top card. No rank beats another.",
    ),
    Rule(
        "lo.draw",
        "Drawing",
        "Instead of playing you may draw one card, whether or not you could play. Drawing ends "
        "the turn.",
    ),
    Rule(
        "lo.stock",
        "An empty stock",
        "When a card is needed and the stock is empty, the pile except its top card is shuffled "
        "into a new stock.",
        "This happens in the middle of a penalty too. If there is still no card, the rest of the "
        "draw is dropped. A player may still choose to draw: they get nothing, and the turn ends.",
    ),
    Rule(
        "lo.call",
        "The call",
        'Call "last one" with the play that leaves you one card. Forget, and you draw one card.',
        "That holds in a chain and on a three too. The card is drawn at once, before the played "
        "card takes effect. A call at any other time is refused, at no cost.",
    ),
    Rule(
        "lo.mistake",
        "Mistakes",
        "A mistake costs one card.",
        "A mistake is playing a card from your hand that is not allowed. Everybody sees it, it "
        "goes back to the hand, and after the draw the player faces the same decision.",
    ),
    Rule(
        "lo.ace",
        "Ace",
        "An ace reverses the direction of play.",
        "With two players, the other one simply goes next.",
    ),
    Rule(
        "lo.two",
        "Two",
        "After a two, the next player draws one card and misses the turn, so cannot answer with "
        "another two.",
        "That is gamerules.com's account. At pagat.com the next player draws two cards, which "
        'you get by setting "Cards for a two" to 2.',
    ),
    Rule(
        "lo.three",
        "Three",
        "The player of a three may at once add any one card, whose effect applies. So a second "
        "three allows a third card.",
        "If they add nothing, the next player matches the three.",
    ),
    Rule(
        "lo.four",
        "Attack",
        "A four starts an attack. Its player is the aggressor; the player who would have gone "
        "next is the defender (also called the aggressee).",
    ),
    Rule(
        "lo.chain",
        "Chain",
        "The defender or any other player may answer an attack with the next card up in the same "
        "suit: the five, then the six, and so on. That player becomes the aggressor, and the "
        "previous aggressor becomes the defender.",
        "Aggressors cannot answer their own card. The defender is asked first, then the others in "
        "the direction of play from the defender. Everybody is asked, so being asked gives "
        "nothing away. Chain cards have no other effect: an eight names no suit and a jack skips "
        "nobody. After the king nobody is asked: the defender draws at once.",
    ),
    Rule(
        "lo.penalty",
        "Penalty",
        "When nobody answers an attack, the defender draws as many cards as the number on the "
        "last card played: 4 for the four, 5 for the five, 8 for the eight. The player after the "
        "defender goes next.",
        "Jack, queen and king cost 10 cards. The next player matches the chain's last card.",
    ),
    Rule(
        "lo.eight",
        "Eight",
        "An eight can be played on any card. Its player names a suit, which the next card played "
        "must have.",
        "Another eight may follow too. The named suit holds while players draw. In a chain an "
        "eight is not wild.",
    ),
    Rule(
        "lo.jack",
        "Jack",
        "After a jack, the next player misses the turn.",
        "With two players, the jack's player goes again.",
    ),
    Rule(
        "lo.joker",
        "Joker",
        "A joker is played as any card its player names, and has that card's effect.",
        "The named card must be one that could be played now, in a chain too, wherever the real "
        "one is. The joker stays that card while it is on top. Played as an eight, it names that "
        "eight's suit.",
    ),
    Rule(
        "lo.out",
        "Going out",
        "The round ends the moment a hand is empty.",
        "In a chain too. The last card's effect lapses, so it needs no suit or card named.",
    ),
    Rule(
        "lo.values",
        "Hand values",
        "When a round ends, the others show and add up their hands: joker 40, eight 25, ace 15, "
        "ten, jack, queen and king 10, any other card its number.",
    ),
    Rule(
        "lo.limit",
        "The limit",
        "Totals carry over. A player who reaches or passes the agreed limit is out of the game. "
        "Several can go at once; the round's winner never does.",
    ),
)

SINGLE_ROUND = 1  # the limit that any hand reaches, so that the first round is the whole game

OPTIONS = (
    Option("hand_size", "Cards dealt", default=8, lowest=4, highest=9),
    Option("limit", "Out at", default=100, lowest=1),
    Option("two_draws", "Cards for a two", default=1, lowest=1, highest=2),
)


def is_single_round(options: Mapping[str, int]) -> bool:
    """If so, the limit is only how the game is stored, and nothing may mention it."""
    return options.get("limit") == SINGLE_ROUND
