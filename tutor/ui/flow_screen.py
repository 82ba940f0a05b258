"""The notebook's door: it hands a flow its learner, has it remembered, and shows it."""

from collections.abc import Callable
from functools import partial

from tutor.course.learner.learner import Learner
from tutor.course.learner.store import home_store
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.memory import Remembered
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen

_LOOK_EVERY = 1.0  # seconds between looks at what other notebooks have saved


class FlowScreen(Screen):
    """A flow is one learner's for life: when another is chosen, anywhere, it is made anew.

    `place` is the kind and name under which it is remembered. One that is not `personal`, such as
    a teacher's, belongs to the computer.
    """

    def __init__(
        self,
        make: Callable[[Door, Learner], Flow],
        place: tuple[str, str] | None,
        *,
        personal: bool = True,
    ) -> None:
        super().__init__()
        self._make, self._place, self._personal = make, place, personal
        self._store = home_store()
        self._view: FlowView | None = None
        self._whose: tuple[str, str] | None = None
        self._seen: object = None
        self._looked: object = None
        try:
            self._follow()
        except BaseException:
            self.close()
            raise
        _OPEN.append(self)
        self.on_close(lambda: _OPEN.remove(self))
        self._keep_looking()

    @property
    def flow(self) -> Flow:
        assert self._view
        shown = self._view.flow
        return shown.flow if isinstance(shown, Remembered) else shown

    def still(self) -> str:
        return self.flow.still()

    def after_handler(self) -> None:
        """Screens in this kernel learn at once of another learner, and of any trouble in saving."""
        if self._store.revision != self._seen:
            self._seen = self._store.revision
            if self._is_for_another():
                for screen in list(_OPEN):
                    screen.guard(screen._follow)()
        self.tell_of(self._store.notices())

    def _keep_looking(self) -> None:
        if self.keeps_time:
            self.every(_LOOK_EVERY, self.look_again)

    def look_again(self) -> None:
        """Catch up with whatever has been saved elsewhere."""
        if self._store.revision != self._looked:
            self._follow()

    def _learner(self) -> Learner:
        return self._store.chosen if self._personal else self._store.nobody

    def _is_for_another(self) -> bool:
        learner = self._learner()
        return self._whose != (learner.id, learner.shown_name * self._personal)

    def _follow(self) -> None:
        self._looked = self._store.revision
        if self._view and not self._is_for_another():
            self._view.flow.refresh()
            return
        learner = self._learner()
        self._whose = learner.id, learner.shown_name * self._personal
        if self._view:
            self._view.flow.close()
            self.start_afresh()
        make = partial(self._make, self, learner)
        flow = Remembered(make, learner.place(*self._place)) if self._place else make()
        earlier, self._view = self._view, FlowView(self, flow)
        self.show(self._view.widget)
        if earlier:
            earlier.close()
        self.tell_of(self._store.notices())


_OPEN: list[FlowScreen] = []
