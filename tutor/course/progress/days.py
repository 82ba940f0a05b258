"""The learner's own calendar days, which begin at midnight where they are."""

from datetime import date, datetime, time, timedelta

FRESH_IN_MIND = 60 * 60  # seconds, even across midnight
_EARLIEST = 3 * 24 * 60 * 60  # Windows has no local time for the first hours of 1970


def day_of(when: float) -> date:
    return date.fromtimestamp(max(when, _EARLIEST))


def days_between(earlier: float, later: float) -> int:
    """0 for the same day, and 1 for the next."""
    return (day_of(later) - day_of(earlier)).days


def is_fresh(seen: float, now: float) -> bool:
    """Whether an answer was seen so lately that giving it proves nothing."""
    return now - seen < FRESH_IN_MIND or day_of(seen) == day_of(now)


def days_after(when: float, days: int) -> float:
    """The moment at which that day begins."""
    return datetime.combine(day_of(when) + timedelta(days), time()).timestamp()
