"""The rule lessons of No Thanks!, in the order of the course."""

from tutor.course.lessons.syllabus import Lesson

LESSONS = (
    Lesson(
        "no-thanks/02-set-up.ipynb",
        "The set-up and the goal",
        ("nt.goal", "nt.deck", "nt.counters", "nt.first"),
        ("setup-counters", "setup-seven", "setup-first", "setup-named", "setup-deck", "setup-goal"),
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
    ),
    Lesson(
        "no-thanks/04-running-out.ipynb",
        "Running out of counters",
        ("nt.forced",),
        ("forced-take", "forced-who", "forced-last-counter", "forced-refill", "forced-rival"),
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
    ),
    Lesson(
        "no-thanks/07-counting.ipynb",
        "Counting the others' counters",
        ("nt.hidden",),
        ("count-refusals", "count-collected", "count-total", "count-keep-card"),
    ),
)
TEST = "no-thanks/08-test.ipynb"
