"""Last One, a traditional relative of Crazy Eights."""

# Here, so that an event or a refusal has its sentence however it arrives, as by unpickling.
from tutor.games.last_one.wording import events, refusals  # noqa: F401
