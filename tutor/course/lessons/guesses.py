"""An experiment as a lesson puts it: a guess first, and then the result in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from tutor.course.lessons.experiments import Measurements, experiment
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import listing


@dataclass(frozen=True, kw_only=True)
class Guess:
    """The tests hold `right` and every one of the `findings` to the experiment."""

    experiment: str
    settings: Mapping[str, object] = field(default_factory=dict)
    question: str
    choices: tuple[str, ...]
    right: int  # the choice's number, from 1
    findings: tuple[str, ...]

    @property
    def call(self) -> str:
        settings = "".join(f", {key}={value!r}" for key, value in self.settings.items())
        return f"tutor.experiment({self.experiment!r}{settings})".replace("'", '"')


guesses_of = Part[Mapping[str, Guess]]("teaching.guesses:GUESSES")


def find_guess(name: str) -> Guess:
    known = {key: guess for each in guesses_of.of_every_game() for key, guess in each.items()}
    if not isinstance(name, str) or name not in known:
        choices = listing(map(quoted, known), "or")
        raise TutorError(f"there is no guess called {quoted(name)}: choose {choices}")
    return known[name]


@cache
def finding_for(name: str) -> Measurements:
    guess = find_guess(name)
    return experiment(guess.experiment, **guess.settings)
