"""A field for each player's score, with one for their name if wanted, and some to spare."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from math import ceil
from typing import Any

import ipywidgets

from tutor.classroom.names import tidy
from tutor.classroom.projector.comparison import DealResult, typed_number
from tutor.engine.errors import TutorError
from tutor.engine.setup import LONGEST_NAME
from tutor.engine.words import sentence
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_SPARE = 6  # so that a quick typist never runs out of fields before the next are drawn


class ScoreFields:
    def __init__(self, screen: Screen, changed: Callable[[], object]) -> None:
        self._screen, self._changed = screen, changed
        self._players: list[tuple[Any, Any]] = []
        self.widget = ipywidgets.Box(layout=screen.plain_layout, _dom_classes=["ct-score-fields"])
        self._grow(0)

    def show_names(self, *, on: bool) -> None:
        set_class(self.widget, "ct-named", on=on)

    @property
    def texts(self) -> list[str]:
        """What each field holds, a name before its score, as far as any is used."""
        texts = [each.value for each in self.widget.children]
        return texts[: max((at for at, text in enumerate(texts, 1) if text), default=0)]

    def fill(self, texts: Sequence[str]) -> None:
        self._grow(len(texts))
        with self._screen.filling():
            for widget, text in zip(self.widget.children, chain(texts, repeat("")), strict=False):
                widget.value = text

    def read(self) -> tuple[list[DealResult], list[str]]:
        """The scores, and why any is left out. No name is given away, as this is projected."""
        results, problems = [], {}
        for number, (name, score) in enumerate(self._players, 1):
            if score.value.strip():
                try:
                    value = typed_number(f"score {number}", score.value)
                    results.append(DealResult(tidy(name.value)[:LONGEST_NAME], value))
                except TutorError as error:
                    problems[number] = f"{sentence(str(error))} It is left out."
            elif name.value.strip():
                problems[number] = f"Name {number} has no score yet."
            set_class(score, "ct-slip", on=number in problems)
        return results, list(problems.values())

    def _typed(self) -> None:
        self._grow(len(self.texts))
        self._changed()

    def _grow(self, used: int) -> None:
        for number in range(len(self._players) + 1, ceil(used / 2) + _SPARE + 1):
            pair = self._field(f"Name {number}"), self._field(f"Score {number}")
            self._players.append(pair)
            self.widget.children += pair

    def _field(self, label: str) -> Any:
        screen, kind = self._screen, ipywidgets.Text
        shared = {"layout": screen.plain_layout, "style": screen.shared(kind.style.klass)}
        return screen.watch(kind(description=label, placeholder=label, **shared), self._typed)
