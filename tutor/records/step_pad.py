"""What the score pads of all games share: a list of steps, which is saved, replayed and undone."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from tutor.engine.errors import TutorError
from tutor.engine.setup import Setup, make_setup

FORMAT = 1
T = TypeVar("T", bound=Sequence[Any])


class StepPad(ABC, Generic[T]):
    """A step is a tuple that suits JSON."""

    game: ClassVar[str]
    step_from: ClassVar[Callable[..., Any]]  # makes one from a saved list

    def __init__(self, setup: Setup, steps: Iterable[T] = ()) -> None:
        self.setup = setup
        self._replay(steps)

    @property
    def can_undo(self) -> bool:
        return bool(self.steps)

    def do(self, step: T) -> None:
        """Enter one step. If it is refused, nothing changes."""
        self._apply(step)
        self.steps.append(step)

    def undo(self) -> None:
        if not self.steps:
            raise TutorError("there is nothing to undo yet")
        self._replay(self.steps[:-1])

    def dumps(self) -> str:
        setup = self.setup
        saved = {"players": setup.players, "options": setup.options, "steps": self.steps}
        return json.dumps({"format": FORMAT, **saved}, ensure_ascii=False) + "\n"

    @classmethod
    def loads(cls, text: str) -> Self:
        try:
            saved = json.loads(text)
            if saved["format"] > FORMAT:
                raise TutorError("this score pad is in a newer format: upgrade card-tutor")
            setup = make_setup(cls.game, saved["players"], 0, saved["options"])
            return cls(setup, map(cls.step_from, saved["steps"]))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise TutorError("this is not a saved score pad") from None

    @abstractmethod
    def _clear(self) -> None: ...

    @abstractmethod
    def _apply(self, step: T) -> None: ...

    def _replay(self, steps: Iterable[T]) -> None:
        self.steps: list[T] = []
        self._clear()
        for step in steps:
            self.do(step)
