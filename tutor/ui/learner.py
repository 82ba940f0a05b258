"""Keeps a screen on the learner who is chosen, in whichever notebook they were chosen."""

from collections.abc import Callable

from tutor.course.progress.store import GUEST, Store
from tutor.ui.screen import Screen

_LOOK_EVERY = 1.0  # seconds
_IN_THIS_KERNEL: list["Learner"] = []


class Learner:
    """Whoever a screen belongs to. Save through `store`, which turns only when the screen does.

    `on_change` is called once it has turned to somebody else, and must show their name and work.
    `on_saved` is called when progress has been saved, here or elsewhere, and it has not turned.
    """

    def __init__(
        self,
        screen: Screen,
        on_change: Callable[[], object],
        on_saved: Callable[[], object] = lambda: None,
    ) -> None:
        self.store = Store()
        self._screen, self._on_change, self._on_saved = screen, on_change, on_saved
        self._seen: object = None  # so that a choice made just now is not missed
        _IN_THIS_KERNEL.append(self)
        screen.on_close(lambda: _IN_THIS_KERNEL.remove(self))
        if screen.keeps_time:
            screen.later(_LOOK_EVERY, self._keep_looking)

    @property
    def name(self) -> str:
        return self.store.learner

    @property
    def shown_name(self) -> str:
        """Empty for the guest, unless there is somebody to mistake them for."""
        return "" if self.store.learners() == [GUEST] else self.name

    def choose(self, name: str) -> None:
        """Every screen follows: this kernel's at once, and the others within a second."""
        chooser = Store()
        chooser.choose_learner(name)
        for each in [each for each in _IN_THIS_KERNEL if each.store.path == chooser.path]:
            each._screen.guard(each._turn)()
        self._screen.tell_of(chooser.notices)

    def tell_of_trouble(self) -> None:
        self._screen.tell_of(self.store.notices)

    def _keep_looking(self) -> None:
        self._screen.later(_LOOK_EVERY, self._keep_looking)
        if self.store.revision != self._seen:
            self._turn()

    def _turn(self) -> None:
        self._seen = self.store.revision
        if self.store.follow():
            self._on_change()
        else:
            self._on_saved()
