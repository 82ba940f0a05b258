"""The parts of a console are flows that share a desk."""

from abc import abstractmethod

from tutor.flows.flow import Flow, Frame
from tutor.live.console.desk import Desk
from tutor.live.wire import frame_from

EMPTY = Frame(0, {})


class Pane(Flow):
    """It is empty outside a room, and drawn again whenever the desk has news."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.listen(self._changed)

    def frame(self, seat: int = 0) -> Frame:
        return self._draw() if self.desk.state else EMPTY

    @abstractmethod
    def _draw(self) -> Frame: ...


class PupilScreen(Pane):
    """What the watched pupil sees. Only a host, who is the teacher, can act on it."""

    @property
    def _is_own(self) -> bool:
        return self.desk.pupil(self.desk.watched).get("kind") == "host"

    def _draw(self) -> Frame:
        if not (shown := self.desk.state["screen"]):
            return EMPTY
        frame = frame_from(shown)
        if self._is_own:
            return frame
        actions = tuple(each._replace(enabled=False) for each in frame.actions)
        return Frame(frame.stamp, frame.regions, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        if self._is_own:
            self.desk.call(
                "play", pupil=self.desk.watched, key=key, value=value, stamp=self.stamp()
            )
