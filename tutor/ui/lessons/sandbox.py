"""A game's sandbox on a screen, as the learner left it."""

from collections.abc import Mapping

from tutor.flows.example import KEYS
from tutor.flows.sandbox import SandboxFlow
from tutor.ui.flow_view import FlowView
from tutor.ui.learner import Learner
from tutor.ui.screen import Screen

_MOST_CLICKS_KEPT = 300


class SandboxScreen(Screen):
    def __init__(self, name: str, settings: Mapping[str, object]) -> None:
        self.flow = SandboxFlow(name, settings, self._clicked)
        super().__init__()
        self._mark = f"sandbox: {name} {sorted(settings.items())}"
        self._learner = Learner(self, self._resume)
        self._resume()
        self.show(FlowView(self, self.flow, keys=KEYS if self.flow.frame().actions else ()).widget)

    def still(self) -> str:
        return self.flow.still()

    def _resume(self) -> None:
        self.flow.resume(self._learner.store.bookmarks.get(self._mark).split())

    def _clicked(self, clicks: list[str]) -> None:
        kept = clicks if len(clicks) <= _MOST_CLICKS_KEPT else []
        self._learner.store.bookmarks.set(self._mark, " ".join(kept))


def sandbox(name: str, **settings: object) -> SandboxScreen:
    """A place to change some cards and see what follows.

    The `settings` say how it starts, and depend on its `name`:

        score   No Thanks!   cards="13 15 16", counters=5
        chain   Last One     cards="Ann holds 4 6; Bo holds 5 joker", players=4

    >>> tutor.sandbox("score", cards="13 15 16", counters=5)
    """
    return SandboxScreen(name, settings)
