"""Who is learning: a list of the names that are known, and a box for a new one."""

from collections.abc import Callable, Sequence

from tutor.engine.errors import TutorError
from tutor.flows.flow import Action, Flow, Frame


class LearnerChoice(Flow):
    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._choose = choose
        self._names: Sequence[str] = ()
        self._current = self._typed = ""

    def show(self, names: Sequence[str], current: str) -> None:
        self._names, self._current = names, current
        self._changed()

    def frame(self, seat: int = 0) -> Frame:
        names = tuple((name, name) for name in self._names)
        actions = (
            Action("learner", "Learner", "choice", value=self._current, options=names),
            Action("name", "New learner", "field", value=self._typed),
            Action("add", "Add learner"),
        )
        return Frame(0, {}, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        if key == "learner" and value in self._names:
            self._choose(value)
        elif key == "name":
            self._typed = value
        elif key == "add":
            if not self._typed.strip():
                raise TutorError("type a name in the box first")
            self._choose(self._typed)
            self._typed = ""
