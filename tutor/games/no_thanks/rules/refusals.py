"""What No Thanks! forbids."""

from tutor.engine.errors import Refusal


class Refused(Refusal):
    """wording/refusals.py has the sentence for each id."""
