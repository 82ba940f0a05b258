"""The lessons of Last One, in the order of the course."""

from tutor.course.lessons.syllabus import Lesson
from tutor.drawing.markup import Markup
from tutor.games.last_one.rules.cards import read_card
from tutor.games.last_one.table import picture

TAGLINE = "Empty your hand first, and attack on the way."
COVER = ("4H", "8S", "JOKER")
FIRST_GAME = Lesson(
    "last-one/01-first-game.ipynb", "Your first round of Last One", short="First round", card="7C"
)
LESSONS = (
    Lesson(
        "last-one/02-matching.ipynb",
        "The deal, matching and drawing",
        ("lo.deck", "lo.deal", "lo.match", "lo.draw"),
        (
            "deck-jokers",
            "deal-agreed",
            "deal-stock",
            "match-suit",
            "match-rank",
            "match-pick",
            "draw-stuck",
            "draw-ends-turn",
            "draw-by-choice",
        ),
        short="Matching",
        card="9H",
    ),
    Lesson(
        "last-one/03-ace-jack-two.ipynb",
        "Ace, jack and two",
        ("lo.ace", "lo.jack", "lo.two"),
        (
            "ace-next",
            "ace-back",
            "ace-two-players",
            "jack-next",
            "jack-again",
            "two-draws",
            "two-no-answer",
            "two-stop-leader",
        ),
        short="Ace, jack and two",
        card="AS",
    ),
    Lesson(
        "last-one/04-eights-and-jokers.ipynb",
        "Eights and jokers",
        ("lo.eight", "lo.joker"),
        (
            "eight-anything",
            "eight-name",
            "eight-follow",
            "eight-holds",
            "joker-playable",
            "joker-follow",
            "joker-skip",
            "joker-as-eight",
        ),
        short="Eights, jokers",
        card="8C",
    ),
    Lesson(
        "last-one/05-threes.ipynb",
        "Threes",
        ("lo.three",),
        ("three-any-card", "three-add", "three-nothing", "three-effect", "three-run"),
        short="Threes",
        card="3D",
    ),
    Lesson(
        "last-one/06-attack.ipynb",
        "Attacking with a four",
        ("lo.four", "lo.chain", "lo.penalty"),
        (
            "attack-defender",
            "attack-reversed",
            "attack-unanswered",
            "attack-next",
            "chain-answers",
            "chain-answer",
            "chain-who-draws",
            "chain-how-many",
            "chain-prepared",
        ),
        short="Attacks",
        card="4H",
    ),
    Lesson(
        "last-one/07-chains.ipynb",
        "Long chains",
        ("lo.chain", "lo.penalty"),
        (
            "chain-cut-in",
            "chain-new-defender",
            "chain-own-card",
            "chain-cut-in-next",
            "chain-joker",
            "chain-eight",
            "chain-eight-penalty",
            "chain-jack",
            "chain-king",
        ),
        short="Long chains",
        card="6H",
    ),
    Lesson(
        "last-one/08-call-and-mistakes.ipynb",
        "The call and mistakes",
        ("lo.call", "lo.mistake"),
        (
            "call-make",
            "call-forgot",
            "call-too-early",
            "call-in-chain",
            "call-on-three",
            "mistake-cost",
            "mistake-turn",
        ),
        short="The call",
        card="KC",
    ),
    Lesson(
        "last-one/09-start-and-stock.ipynb",
        "Starting cards and an empty stock",
        ("lo.start", "lo.stock"),
        (
            "start-plain",
            "start-ace",
            "start-four",
            "start-eight",
            "stock-top-stays",
            "stock-mid-penalty",
        ),
        short="Start and stock",
        card="2S",
    ),
    Lesson(
        "last-one/10-scoring.ipynb",
        "Hand values, rounds and the limit",
        ("lo.out", "lo.values", "lo.limit", "lo.dealer", "lo.goal"),
        (
            "values-plain",
            "values-special",
            "out-no-effect",
            "out-in-chain",
            "values-shed",
            "limit-total",
            "limit-exactly",
            "dealer-next",
            "dealer-fresh-round",
            "goal-how",
            "goal-last-in",
        ),
        short="Scoring",
        card="QD",
    ),
)
TEST = "last-one/11-test.ipynb"
REFERENCE = "last-one/12-reference.ipynb"
PLAYING_WELL = (
    Lesson(
        "last-one/21-starting-and-answering-chains.ipynb",
        "When to start or answer a chain",
        guesses=("starting-a-chain", "answering-a-chain"),
        short="When to attack",
        card="5H",
    ),
    Lesson(
        "last-one/22-eights-and-jokers.ipynb",
        "When to play an eight or a joker",
        guesses=("spending-wild-cards", "naming-a-joker"),
        short="When to use an 8",
        card="8D",
    ),
    Lesson(
        "last-one/23-near-the-limit.ipynb",
        "Playing near the limit",
        guesses=("near-the-limit", "near-the-limit-again"),
        short="Near the limit",
        card="10S",
    ),
)


def card(name: str) -> Markup:
    return picture.card(read_card(name), label="")
