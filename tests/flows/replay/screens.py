"""The replay's flows as a notebook makes them, and what they show."""

from pathlib import Path

import tutor
from tests.driving import StandInDoor, press, words_of
from tutor.course.learner.store import home_store
from tutor.engine.game import timeline_of
from tutor.flows.memory import Remembered
from tutor.flows.replay.library import Library
from tutor.flows.replay.viewer import Viewer
from tutor.records import read
from tutor.records.editing import RecordFile, open_record

COSTLY = "game: No Thanks!\nplayers: You, Bo, Cy\nseed: 1\ncard 33\nYou take"


class Sitting(Remembered):
    """Making it again is a reload. Timers and the coach finish after each action."""

    def __init__(self, make, who="Ann", place=""):
        self.door, self.learner = StandInDoor(), home_store().named(who)
        super().__init__(lambda: make(self.door, self.learner), self.learner.place("test", place))
        self.door.settle()

    def act(self, *action, **how):
        super().act(*action, **how)
        self.door.settle()


def viewing(source, you=None, guess=None, who="Ann", place=None):
    def make(door, learner):
        opened = open_record(source) if isinstance(source, Path) else (read(source), RecordFile())
        seat = you and opened[0].setup.seat_of(you)
        return Viewer(door, learner, *opened, seat=seat, guess=guess)

    return Sitting(make, who, place or f"{source} {you} {guess}")


def library(who="Ann"):
    return Sitting(Library, who, "library")


def region(flow, name):
    return words_of(" ".join(part.regions.get(name, "") for part in flow.frame().walk()))


def presses(flow, *labels):
    for label in labels:
        press(flow, label)


def finished(seed, choose=lambda _view: "take"):
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=seed)
    while name := game.to_move:
        game.play((choose if name == "You" else tutor.bot("casual"))(game.view(name)))
    return game


def keep(games, game, most=6, level="casual", **more):
    lines = enumerate(timeline_of(game).lines)
    own = [index for index, line in lines if line.seat == 0][:most]
    return games.keep(game, "You", [level], own, **more)
