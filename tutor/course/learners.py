"""Who is using the tutor on this computer."""

from tutor.course.store import Store


def current_learner() -> str:
    """The name last chosen in `tutor.progress()`, or "Guest"."""
    return Store().learner
