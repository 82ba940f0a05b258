"""The teacher's seat of a vote, laid out as a stage that can fill the screen."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from tutor.classroom.projector.shows import Show
from tutor.course.lessons.experiments import Measurements
from tutor.drawing import still
from tutor.drawing.course.experiment import headed
from tutor.drawing.html import standalone
from tutor.drawing.markup import Markup, join
from tutor.drawing.stage import stage_styles
from tutor.flows.flow import Flow
from tutor.flows.scheduler import Scheduler
from tutor.flows.vote import KEYS, Vote
from tutor.ui.browser import FullScreenButton
from tutor.ui.flow_view import FlowView
from tutor.ui.screen import Screen


class Stage(Screen):
    """`make` gives the flow, which is a vote here or the teacher's seat of one in a room."""

    def __init__(
        self,
        make: Callable[[Scheduler], Flow],
        leave: Callable[[], None] | None = None,
        leave_label: str = "Show something else",
    ) -> None:
        super().__init__("ct-projector")
        self.add_styles(*stage_styles())
        self.flow = make(self)
        view = FlowView(self, self.flow, keys=tuple(KEYS))
        ways_out = [FullScreenButton(), *([self.button(leave_label, leave)] if leave else [])]
        stage = [view.widget, self.row(*ways_out, classes=["ct-ways-out"])]
        self.show(ipywidgets.Box(stage, _dom_classes=["ct-stage"]))


class Projector(Stage):
    def __init__(
        self,
        shows: Sequence[Show],
        leave: Callable[[], None] | None = None,
        leave_label: str = "Show something else",
    ) -> None:
        self._still = join(map(_still_of, shows))
        super().__init__(partial(Vote, shows), leave, leave_label)

    def still(self) -> str:
        return self._still


class ProjectedFinding(Screen):
    def __init__(self, finding: Measurements) -> None:
        super().__init__()
        self._picture = headed(finding.title, finding.chart(), finding.figures())
        drawn = self.surface()
        drawn.paint(finding=self._picture)
        self.show(drawn, self.row(FullScreenButton()))

    def still(self) -> str:
        return standalone(self._picture)


def _still_of(show: Show) -> Markup:
    """The first thing that it asks the class."""
    scene = next((each for each in show.scenes if each.poll), show.scene)
    choices = [each.label for each in scene.poll.choices] if scene.poll else []
    return still.question(scene.text, scene.view, scene.look, choices, scene.title)
