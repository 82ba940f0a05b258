"""The lessons of No Thanks!, in the order of the course."""

from tutor.course.lessons.syllabus import Lesson
from tutor.drawing.markup import Markup
from tutor.games.no_thanks.table import picture

TAGLINE = "Avoid cards, or get paid to take them."
COVER = ("24", "25", "26")
FIRST_GAME = Lesson(
    "no-thanks/01-first-game.ipynb", "Your first game of No Thanks!", short="First game", card="3"
)
LESSONS = (
    Lesson(
        "no-thanks/02-set-up.ipynb",
        "The set-up and the goal",
        ("nt.goal", "nt.deck", "nt.counters", "nt.first"),
        ("setup-counters", "setup-seven", "setup-first", "setup-named", "setup-deck", "setup-goal"),
        short="Setting up",
        card="9",
    ),
    Lesson(
        "no-thanks/03-take-or-refuse.ipynb",
        "Take it or refuse it",
        ("nt.pass", "nt.take", "nt.again"),
        (
            "pass-next",
            "pass-round-again",
            "take-counters",
            "take-bargain",
            "take-again",
            "take-then-refuse",
        ),
        short="Take or refuse",
        card="31",
    ),
    Lesson(
        "no-thanks/04-running-out.ipynb",
        "Running out of counters",
        ("nt.forced",),
        ("forced-take", "forced-who", "forced-last-counter", "forced-refill", "forced-rival"),
        short="Running out",
        card="35",
    ),
    Lesson(
        "no-thanks/05-series.ipynb",
        "Series",
        ("nt.series",),
        (
            "series-start",
            "series-cost",
            "series-extend-up",
            "series-extend-down",
            "series-own-cards",
            "series-gap",
            "series-join",
            "series-join-score",
            "series-several",
            "series-gap-odds",
        ),
        short="Series",
        card="14",
    ),
    Lesson(
        "no-thanks/06-scoring.ipynb",
        "The final score",
        ("nt.end", "nt.score", "nt.tie"),
        (
            "score-lone-cards",
            "score-full",
            "score-negative",
            "end-last-card",
            "end-win",
            "score-winner",
            "score-tie",
            "tie-shared",
        ),
        short="The score",
        card="20",
    ),
    Lesson(
        "no-thanks/07-counting.ipynb",
        "Counting the others' counters",
        ("nt.hidden",),
        ("count-refusals", "count-collected", "count-total", "count-keep-card"),
        short="Counting",
        card="11",
    ),
)
TEST = "no-thanks/08-test.ipynb"
REFERENCE = "no-thanks/09-reference.ipynb"
PLAYING_WELL = (
    Lesson(
        "no-thanks/21-what-a-counter-is-worth.ipynb",
        "What a counter is worth",
        guesses=("counter-worth", "counter-worth-again"),
        short="Using counters",
        card="18",
    ),
    Lesson(
        "no-thanks/22-sending-a-card-round.ipynb",
        "Sending a card round again",
        guesses=("sending-round",),
        short="Another lap",
        card="34",
    ),
    Lesson(
        "no-thanks/23-gaps.ipynb",
        "Gaps",
        guesses=("gaps", "trusting-gaps"),
        short="Gaps",
        card="27",
    ),
)


def card(name: str) -> Markup:
    return picture.card(int(name), label="")
