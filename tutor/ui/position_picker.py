"""The replay viewer, with a button that takes the position on show."""

from collections.abc import Callable

from tutor.drawing.html import message
from tutor.engine.game import Game
from tutor.ui.screen import Screen


class PositionPicker(Screen):
    def __init__(
        self, label: str, take: Callable[[Game], object], back: Callable[[], None]
    ) -> None:
        from tutor.ui.replay import replay  # loads the charts

        super().__init__()
        self.viewer = replay()
        advice = self.surface()
        text = f"Open or upload a game below, step to the moment that you want, then press {label}."
        advice.paint(banner=message("", text))
        taking = self.button(label, lambda: take(self.viewer.game), "ct-primary")
        buttons = self.row(taking, self.button("Cancel", back)).add_class("ct-fields")
        self.show(advice, buttons, self.viewer)
