"""No Thanks!, by Thorsten Gimmler. This tutor is unofficial."""

# Here, so that an event or a refusal has its sentence however it arrives, as by unpickling.
from tutor.games.no_thanks.wording import events, refusals  # noqa: F401
