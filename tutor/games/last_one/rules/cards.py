"""The 54 cards of Last One."""

from collections.abc import Iterable
from operator import attrgetter

from tutor.engine.errors import TutorError, quoted
from tutor.engine.keyboards import plain

ACE, TWO, THREE, FOUR, EIGHT, JACK, KING = 1, 2, 3, 4, 8, 11, 13
ORDINARY_RANKS = (5, 6, 7, 9, 10, 12, 13)  # those with no effect of their own
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    "joker", "ace", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUITS = ("C", "D", "H", "S")
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Card(str):
    """A card, which is its own text: "4H", "10S", "JOKER". A joker has rank 0 and no suit."""

    def __init__(self, text: str) -> None:
        joker = text == "JOKER"
        self.rank = 0 if joker else RANKS.index(text[:-1])
        self.suit = "" if joker else text[-1]
        self.value = {0: 40, EIGHT: 25, ACE: 15}.get(self.rank, min(self.rank, 10))
        self.face = "joker" if joker else RANKS[self.rank] + SUIT_SIGNS[self.suit]
        self.spoken = RANK_NAMES[self.rank] + ("" if joker else f" of {SUIT_NAMES[self.suit]}")
        self.order = 52 if joker else SUITS.index(self.suit) * 13 + self.rank - 1


JOKER = Card("JOKER")
PLAIN_CARDS = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS[1:])
DECK = (*PLAIN_CARDS, JOKER, JOKER)

_SUIT_WORDS = {
    word: suit
    for suit, hollow in zip(SUITS, "♧♢♡♤", strict=True)
    for word in (suit.lower(), SUIT_SIGNS[suit], hollow, SUIT_NAMES[suit], SUIT_NAMES[suit][:-1])
}
_CARD_WORDS = {"joker": JOKER} | {
    rank + word: card
    for card in PLAIN_CARDS
    for rank in (("10", "t") if card.rank == 10 else (RANKS[card.rank].lower(),))
    for word, suit in _SUIT_WORDS.items()
    if suit == card.suit and len(word) == 1
}
_BY_ORDER = attrgetter("order")


def card_of(rank: int, suit: str) -> Card:
    return PLAIN_CARDS[SUITS.index(suit) * 13 + rank - 1]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted by suit and rank, jokers last."""
    return tuple(sorted(cards, key=_BY_ORDER))


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards, less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def hand_value(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def _key(word: str) -> str:
    return plain(word).lower()


def is_suit(word: str) -> bool:
    return _key(word) in _SUIT_WORDS


def read_suit(word: str) -> str:
    if not is_suit(word):
        raise TutorError(f"{quoted(word)} is not a suit: write C, D, H or S, or a word like hearts")
    return _SUIT_WORDS[_key(word)]


def read_card(word: str) -> Card:
    if _key(word) not in _CARD_WORDS:
        raise TutorError(
            f"{quoted(word.upper())} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit "
            "(C, D, H, S), such as 4H, or JOKER"
        )
    return _CARD_WORDS[_key(word)]
