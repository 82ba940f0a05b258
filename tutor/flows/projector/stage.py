"""A stage, which can fill the screen, and what is shown on it to a class without devices."""

from collections.abc import Sequence

from tutor.classroom.projector.shows import Show
from tutor.classroom.projector.slides import ShowData, shows_of
from tutor.course.lessons.experiments import Measurements
from tutor.drawing import still
from tutor.drawing.course.experiment import headed
from tutor.drawing.html import standalone
from tutor.drawing.markup import Markup, join
from tutor.drawing.stage import stage_styles
from tutor.engine.words import sentence
from tutor.flows.door import Door
from tutor.flows.fixed import FixedFrame
from tutor.flows.flow import Action, Flow, Frame, Memory
from tutor.flows.vote import KEYS, Vote

FULL_SCREEN = Action("full screen", "Full screen", "full screen")


def staged(frame: Frame, *ways_out: Action) -> Frame:
    """The teacher's frame of a vote, or a poster, with Full screen and any other `ways_out`."""
    corner = (each._replace(row="ways-out", classes="left") for each in (FULL_SCREEN, *ways_out))
    # These come first, so that Enter in a box for hands presses none of them.
    stage = frame._replace(actions=(*corner, *frame.actions), classes="stage", keys=tuple(KEYS))
    return Frame(frame.stamp, parts={"stage": stage}, classes="projector", styles=stage_styles())


class Projector(Vote):
    """A vote by show of hands."""

    shows_way_back = True

    def __init__(self, door: Door, data: Sequence[ShowData]) -> None:
        super().__init__(shows_of(data), door)
        self._door, self._data = door, data
        self._opening, self._still = self.memory, join(map(_still_of, self.shows))
        if warnings := dict.fromkeys(text for show in self.shows for text in show.warnings):
            door.say(" ".join(map(sentence, warnings)), tone="warn")

    def frame(self, seat: int = 0) -> Frame:
        again = [Action("again", "Start again")] * (self.memory != self._opening)
        leave = [Action("leave", self.way_back.label)] if self.way_back else []
        return staged(super().frame(), *leave, *again)

    def still(self) -> Markup:
        return self._still

    @property
    def memory(self) -> Memory:
        return {"slide": self.number, "shows": [show.progress for show in self.shows]}

    def recall(self, memory: Memory) -> None:
        for show, progress in zip(self.shows, memory["shows"], strict=True):
            show.resume(progress)
        self._turn_to(memory["slide"])

    def _act(self, key: str, value: str, seat: int) -> None:
        if key == "leave" and self.way_back:
            self.way_back.go()
        elif key == "again":
            text = "The hands and the class's moves are saved nowhere else."
            self._door.ask(text, "Clear them and start again", self._start_again)
        else:
            self._door.say("")
            super()._act(key, value, seat)

    def _start_again(self) -> None:
        self._door.say("")
        self.shows = shows_of(self._data)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self._arrive()
        self._changed()


def projected_finding(finding: Measurements) -> Flow:
    picture = headed(finding.title, finding.chart(), finding.figures())
    return FixedFrame(Frame(0, {"finding": picture}, (FULL_SCREEN,)), standalone(picture))


def _still_of(show: Show) -> Markup:
    """The first thing that it asks the class."""
    scene = next((each for each in show.scenes if each.poll), show.scene)
    choices = [each.label for each in scene.poll.choices] if scene.poll else []
    return still.question(scene.text, scene.view, scene.look, choices, scene.title)
