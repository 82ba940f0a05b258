"""Opens the learner's tables as a notebook does, and lets the computers move after each action."""

from functools import partial

from tests import driving
from tests.driving import StandInDoor, words_of
from tutor.course.learner.store import home_store
from tutor.flows.memory import Remembered
from tutor.flows.playing.lobby import Lobby
from tutor.flows.playing.unfinished import unfinished_games
from tutor.flows.table.settings import Style

OPTIONS = "Deal number and options"


class Sitting(Remembered):
    """Opening it again under the same `cell` is a reload, or a second tab."""

    def __init__(self, make, cell="", kind="test", *, learner="Guest", door=None):
        self.door, self.learner = door or StandInDoor(), home_store().named(learner)
        super().__init__(partial(make, self.door, self.learner), self.learner.place(kind, cell))
        self.door.settle()

    def act(self, *arguments, **how):
        super().act(*arguments, **how)
        self.door.settle()

    @property
    def table(self):
        return getattr(self.flow, "kept_table", self.flow).table

    @property
    def game(self):
        return self.table.game

    def do(self, *labels):
        """Buttons, or else the first thing of that name in a region."""
        for label in labels:
            if label in self.clickable and label not in driving.labels(self):
                self.act(self.clickable[label])
            else:
                driving.press(self, label)
        return self

    @property
    def clickable(self):
        found = [each for part in self.frame().walk() for each in driving.targets(part)]
        return {name: key for name, key, _ in reversed(found)}

    def use(self, *keys):
        """Keys of the table itself, such as "card:4H"."""
        (prefix,) = (part.prefix for part in self.frame().walk() if "table" in part.regions)
        for key in keys:
            self.act(prefix + key)

    def shown(self, region):
        return words_of(next(p.regions[region] for p in self.frame().walk() if region in p.regions))

    def make_move(self, move):
        if getattr(move, "call", False):
            driving.enter(self, "Last one!", True)
        if getattr(move, "card", None):
            self.use(f"card:{move.card}")
        if getattr(move, "named", None):
            self.use(f"choose:{move}")
        elif not getattr(move, "card", None):
            self.do(move.label)

    def take_to_the_end(self):
        while self.game.to_move:
            self.do("Take")
        return self


def lobby(cell="", **how):
    return Sitting(partial(Lobby, game=None, style=Style()), cell, **how)


def started(deal="7", cell="", **how):
    sitting = lobby(cell, **how).do(OPTIONS)
    driving.enter(sitting, "Deal number", deal)
    return sitting.do("Start")


def waiting_moves(learner="Guest"):
    return sorted(len(each.played.moves) for each in unfinished_games(home_store().named(learner)))
