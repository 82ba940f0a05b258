"""A screen on which only the browser has anything to do, such as a page to print."""

from tutor.flows.flow import Flow, Frame


class FixedFrame(Flow):
    def __init__(self, frame: Frame, still: str) -> None:
        super().__init__()
        self._frame, self._still = frame, still

    def frame(self, seat: int = 0) -> Frame:
        return self._frame

    def still(self) -> str:
        return self._still

    def _act(self, key: str, value: str, seat: int) -> None:
        return
