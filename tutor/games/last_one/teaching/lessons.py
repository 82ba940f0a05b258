"""The lessons of Last One, in the order of the course."""

from collections.abc import Mapping

from tutor.course.lessons.syllabus import lesson_in
from tutor.drawing.markup import Markup
from tutor.games.last_one.rules.cards import read_card
from tutor.games.last_one.table import picture

TAGLINE = "Empty your hand first, and attack on the way."
COVER = ("4H", "8S", "JOKER")
FIRST_GAME = lesson_in("last-one/01-first-game.ipynb", short="First round", card="7C")
LESSONS = (
    lesson_in(
        "last-one/02-matching.ipynb",
        ("lo.deck", "lo.deal", "lo.match", "lo.draw"),
        short="Matching",
        card="9H",
    ),
    lesson_in(
        "last-one/03-ace-jack-two.ipynb",
        ("lo.ace", "lo.jack", "lo.two"),
        short="Ace, jack and two",
        card="AS",
    ),
    lesson_in(
        "last-one/04-eights-and-jokers.ipynb",
        ("lo.eight", "lo.joker"),
        short="Eights, jokers",
        card="8C",
    ),
    lesson_in("last-one/05-threes.ipynb", ("lo.three",), short="Threes", card="3D"),
    lesson_in(
        "last-one/06-attack.ipynb",
        ("lo.four", "lo.chain", "lo.penalty"),
        short="Attacks",
        card="4H",
    ),
    lesson_in(
        "last-one/07-chains.ipynb", ("lo.chain", "lo.penalty"), short="Long chains", card="6H"
    ),
    lesson_in(
        "last-one/08-call-and-mistakes.ipynb",
        ("lo.call", "lo.mistake"),
        short="The call",
        card="KC",
    ),
    lesson_in(
        "last-one/09-start-and-stock.ipynb",
        ("lo.start", "lo.stock"),
        short="Start and stock",
        card="2S",
    ),
    lesson_in(
        "last-one/10-scoring.ipynb",
        ("lo.out", "lo.values", "lo.limit", "lo.dealer", "lo.goal"),
        short="Scoring",
        card="QD",
    ),
)
TEST = "last-one/11-test.ipynb"
REFERENCE = "last-one/12-reference.ipynb"
PLAYING_WELL = (
    lesson_in("last-one/21-starting-and-answering-chains.ipynb", short="When to attack", card="5H"),
    lesson_in("last-one/22-eights-and-jokers.ipynb", short="When to use an 8", card="8D"),
    lesson_in("last-one/23-near-the-limit.ipynb", short="Near the limit", card="10S"),
)
DRILL_CARDS: Mapping[str, tuple[str, ...]] = {
    "playable": ("9H", "9C"),
    "next-player": ("AS", "JH", "2C"),
    "chains": ("4H", "5H", "6H"),
    "hand-values": ("KD", "8S"),
    "limit": ("JOKER",),
}


def card(name: str) -> Markup:
    return picture.card(read_card(name), label="")
