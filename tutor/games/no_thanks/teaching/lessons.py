"""The lessons of No Thanks!, in the order of the course."""

from collections.abc import Mapping

from tutor.course.lessons.syllabus import lesson_in
from tutor.drawing.markup import Markup
from tutor.games.no_thanks.table import picture

TAGLINE = "Avoid cards, or get paid to take them."
COVER = ("24", "25", "26")
FIRST_GAME = lesson_in("no-thanks/01-first-game.ipynb", short="First game", card="3")
LESSONS = (
    lesson_in(
        "no-thanks/02-set-up.ipynb",
        ("nt.goal", "nt.deck", "nt.counters", "nt.first"),
        short="Setting up",
        card="9",
    ),
    lesson_in(
        "no-thanks/03-take-or-refuse.ipynb",
        ("nt.pass", "nt.take", "nt.again"),
        short="Take or refuse",
        card="31",
    ),
    lesson_in("no-thanks/04-running-out.ipynb", ("nt.forced",), short="Running out", card="35"),
    lesson_in("no-thanks/05-series.ipynb", ("nt.series",), short="Series", card="14"),
    lesson_in(
        "no-thanks/06-scoring.ipynb", ("nt.end", "nt.score", "nt.tie"), short="The score", card="20"
    ),
    lesson_in("no-thanks/07-counting.ipynb", ("nt.hidden",), short="Counting", card="11"),
)
TEST = "no-thanks/08-test.ipynb"
REFERENCE = "no-thanks/09-reference.ipynb"
PLAYING_WELL = (
    lesson_in("no-thanks/21-what-a-counter-is-worth.ipynb", short="Using counters", card="18"),
    lesson_in("no-thanks/22-sending-a-card-round.ipynb", short="Another lap", card="34"),
    lesson_in("no-thanks/23-gaps.ipynb", short="Gaps", card="27"),
    lesson_in("no-thanks/24-a-fair-price.ipynb", short="A fair price", card="30"),
)
DRILL_CARDS: Mapping[str, tuple[str, ...]] = {
    "series": ("13", "14", "15"),
    "card-adds": ("18", "20"),
    "counters": ("11",),
    "nt-turns": ("31",),
    "winners": ("3", "35"),
}


def card(name: str) -> Markup:
    return picture.card(int(name), label="")
