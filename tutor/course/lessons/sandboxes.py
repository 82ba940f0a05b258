"""What a game's `sandbox` module provides: a place to change some cards and see what follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from inspect import signature

from tutor.course.lessons.demos import DemoStep
from tutor.drawing.markup import NOTHING, Markup
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError, quoted
from tutor.engine.words import listing


class Sandbox(ABC):
    @abstractmethod
    def controls(self) -> Markup:
        """The things to click. Each reports a target for `click`."""

    @abstractmethod
    def click(self, target: str) -> None: ...

    @abstractmethod
    def clicks(self) -> list[str]:
        """A few clicks that lead from any choice to the present one."""

    def result(self) -> Markup:
        """What the present choice comes to."""
        return NOTHING

    def still(self) -> Markup:
        """The result, for a saved notebook."""
        return NOTHING

    def frames(self) -> list[DemoStep]:
        """Play to step through, if there is any."""
        return []


sandboxes_of = Part[Mapping[str, Callable[..., Sandbox]]]("teaching.sandbox:SANDBOXES")


def make_sandbox(name: str, settings: Mapping[str, object]) -> Sandbox:
    makers: dict[str, Callable[..., Sandbox]] = {}
    for each in sandboxes_of.of_every_game():
        makers |= each
    maker = makers.get(str(name).strip().lower())
    if maker is None:
        known = listing(map(quoted, makers), "or")
        raise TutorError(f"there is no sandbox called {quoted(name)}: choose {known}")
    takes = signature(maker).parameters
    for setting in settings:
        if setting not in takes:
            raise TutorError(f"this sandbox has no {quoted(setting)}: it takes {listing(takes)}")
    return maker(**settings)
