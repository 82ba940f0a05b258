"""The teacher's side of a room as flows, remembered as a notebook would have them."""

import tutor
from tests.driving import StandInDoor, click, enter, press
from tutor.course.learner.store import home_store
from tutor.flows.memory import Remembered
from tutor.live.console.console import KIND, Console


class Sitting(Remembered):
    """Making another is a reload. Background work is done at once."""

    def __init__(self, make=Console, place=(KIND, "cell"), learner=None):
        self.door, self.learner = StandInDoor(), learner or home_store().nobody
        super().__init__(lambda: make(self.door, self.learner), self.learner.place(*place))
        self.door.settle()

    @property
    def desk(self):
        return self.flow.desk

    def act(self, *arguments, **others):
        super().act(*arguments, **others)
        self.door.settle()


def choose(console, tab, label):
    click(console, tab)
    enter(console, "What", label)
    press(console, "Start")


def saved_games(folder):
    return {each.name: tutor.load(each) for each in sorted(folder.glob("room-results/*/*.game"))}
