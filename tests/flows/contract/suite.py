"""What every flow must do, checked at each step of seeded runs of random actions.

One learner does the same things in two worlds. The calm one is never disturbed. In the other, the
flow is killed and rebuilt from storage, actions come twice or late, the learner is renamed, and a
second learner works beside the first. A third world has that second learner alone.
"""

import os
import re
import time
from collections.abc import Callable
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import starmap, zip_longest
from operator import ne
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.driving import StandInDoor, targets
from tutor.course.exercises import library
from tutor.course.learner.store import Store
from tutor.engine.errors import TutorError
from tutor.flows.flow import Flow
from tutor.flows.frame import BUTTONS, TYPED
from tutor.flows.memory import Remembered

FIRST, RENAMED, SECOND = "Annika", "Annelie", "Bertil"
TEXTS = ("", "4", "17", "Bo", "Ida, Jo, <i>Kim</i>", "a: b\nBo passes", "Zoë")
NOON = 1_800_000_000.0
_MOST_JOBS = 5000


@dataclass
class Listed:
    """`make(door, learner)` gives the flow. `covers` are the flows that a run must come across."""

    name: str
    make: Callable
    covers: tuple[type[Flow], ...]
    prepare: Callable = lambda learner: None  # fills the store and the working folder
    opening: tuple = ()  # keys, or keys with values, that get a run to where it matters
    personal: bool = True
    remembered: bool = True  # False for one that is kept by other means, such as a room's ledger
    seats: int = 1
    avoid: str = r"(?!)"  # a pattern for keys not to use; say why
    favour: str = r"(?!)"  # and for keys to use more often
    texts: tuple[str, ...] = TEXTS
    files: dict[str, Callable] = field(default_factory=dict)  # gives an upload's files, by its key
    runs: int = 3
    steps: int = 30

    def __str__(self):
        return self.name


class Deed(NamedTuple):
    key: str
    value: str = ""
    seat: int = 0
    stamp: int | None = None
    once: bool = False


class World:
    """One person's sitting, with its own working folder, clock and luck."""

    def __init__(self, listed, root, person, luck):
        self.listed, self.root, self.luck = listed, root, luck
        self.folder, self.step = root / person / "work", 0
        self.folder.mkdir(parents=True)
        with self.present():
            store = Store(root / "home")
            ids = {name: store.named(name).id for name in (FIRST, SECOND)}
            self.id = ids[person] if listed.personal else store.nobody.id
        with self.present():
            listed.prepare(store.learner(self.id))
        self.rebuild()
        for deed in listed.opening:
            self.do(Deed(deed) if isinstance(deed, str) else Deed(*deed))
            self.settle()
            self.step += 1

    @contextmanager
    def present(self, doing=""):
        chance = Random(f"{self.luck} {self.step} {doing}").randbytes
        with (
            chdir(self.folder),
            patch.dict(os.environ, CARD_TUTOR_HOME=str(self.root / "home")),
            patch.object(time, "time", lambda: NOON + 7 * self.step),
            patch.object(os, "urandom", chance),
            patch("random._urandom", chance),
            suppress(*[TutorError] * (doing == "act")),
        ):
            yield

    def rebuild(self):
        """As after a kill: the earlier flow is not even closed."""
        with self.present("build"):
            self.store, self.door = Store(self.root / "home"), StandInDoor()
            self.learner = learner = self.store.learner(self.id)
            door, make = self.door, self.listed.make
            if self.listed.remembered:
                self.flow = Remembered(lambda: make(door, learner), learner.place("contract"))
                assert not self.flow._trouble, "its memory could not be recalled"
            else:
                self.flow = make(door, learner)

    def do(self, deed):
        with self.present("act"):
            if deed.key == "answer the message":
                self.door.answer()
            elif deed.key in self.listed.files:
                self.flow.upload(deed.key, self.listed.files[deed.key]())
            else:
                self.flow.act(deed.key, deed.value, seat=deed.seat, stamp=deed.stamp)

    def settle(self):
        for number in range(_MOST_JOBS):
            if not self.door.jobs:
                return
            if not (job := self.door.jobs.pop(0)).cancelled:
                with self.present(f"job {number}"), suppress(TutorError):
                    job.deliver()
        pytest.fail("its timers never come to rest")

    def deeds(self, luck):
        """All that is on offer, in groups, so that fifty cards do not crowd out three buttons."""
        seat, groups = luck.randrange(self.listed.seats), [[], [], []]
        with self.present():
            parts = list(self.flow.frame(seat).walk())
        for part in parts:
            for each in part.actions:
                unfed = each.kind.startswith("upload") and each.key not in self.listed.files
                if each.enabled and each.kind != "full screen" and not unfed:
                    deed = Deed(each.key, self._value(each, luck), seat, part.stamp)
                    groups[each.kind in BUTTONS].append(deed._replace(once=each.counts_once))
            clicks = [*targets(part), *((0, f"{part.prefix}key:{k}", False) for k in part.keys)]
            groups[2] += [Deed(key, "", seat, part.stamp, once) for _, key, once in clicks]
        groups = [[d for d in each if not re.search(self.listed.avoid, d.key)] for each in groups]
        favoured = [d for each in groups for d in each if re.search(self.listed.favour, d.key)]
        return [each for each in (*groups, groups[1], *[favoured] * 4) if each]

    def _value(self, action, luck):
        if action.kind in TYPED:
            return luck.choice(self.listed.texts)
        if action.kind == "slider":
            return str(luck.randint(0, action.most))
        if action.options:
            return luck.choice(action.options)[0]
        return "on" * (action.kind in ("switch", "tick") and not action.value)

    def as_offered(self, deed):
        """The same deed, with the stamp that it has in this world."""
        with self.present():
            parts = list(self.flow.frame(deed.seat).walk())
        for part in parts:
            keys = [*(a.key for a in part.actions), *(key for _, key, _ in targets(part))]
            if deed.key in (*keys, *(f"{part.prefix}key:{key}" for key in part.keys)):
                return deed._replace(stamp=part.stamp)
        return deed._replace(stamp=None)

    def is_stale(self, deed):
        with self.present():
            return all(part.stamp != deed.stamp for part in self.flow.frame(deed.seat).walk())

    def has_gone(self, deed):
        """Whether it is no longer offered, which a stamp that never changes would not show."""
        return deed.stamp is not None and self.as_offered(deed).stamp is None

    def outcome(self):
        """What is shown and what is stored, as lines. News and stamps are not compared."""
        with self.present():
            shown = [
                repr(piece)
                for seat in range(self.listed.seats)
                for part in self.flow.frame(seat).walk()
                for piece in (*part.regions.items(), *part.actions, part.links, part.paper)
            ]
            learner = self.learner
            games = [(g.player, g.place, g.own, g.record) for g in learner.games.all()]
            results = (*learner.final_results(), *learner.puzzle_results())
            stored = (learner.attempts(), learner.own_exercises(), results, games)
        lines = [*shown, *(repr(row) for rows in stored for row in rows)]
        return [line.replace(str(self.root), "").replace(RENAMED, FIRST) for line in lines]


def run(listed, seed, folder):
    luck, story = Random(f"{listed.name} {seed}"), []
    calm, rough = (World(listed, folder / name, FIRST, seed) for name in ("calm", "wild"))
    pairs = [(calm, rough)]
    if listed.personal:
        pairs += [tuple(World(listed, folder / n, SECOND, ~seed) for n in ("lone", "wild"))]
    earlier = []

    def compare(what):
        story.append(what)
        for plain, disturbed in pairs:
            plain.settle()
            disturbed.settle()
            if (wanted := plain.outcome()) != (found := disturbed.outcome()):
                pytest.fail(_report(listed, seed, story, wanted, found), pytrace=False)

    def act(plain, disturbed):
        plain.step = disturbed.step = plain.step + 1
        if plain.door.answer and disturbed.door.answer and luck.random() < 0.7:
            deed = Deed("answer the message")
        elif groups := plain.deeds(luck):
            deed = luck.choice(luck.choice(groups))
        else:
            return None
        plain.door.answer = disturbed.door.answer and plain.door.answer
        plain.do(deed)
        disturbed.do(deed := disturbed.as_offered(deed))
        return deed

    compare("opened")
    for _ in range(listed.steps):
        deed = act(calm, rough)
        story.append(f"did {deed and deed[:3]}")
        if deed and (deed.once or rough.has_gone(deed)):
            story.append("doubled it")
            rough.do(deed)
        if luck.random() < 0.15:
            story.append("rebuilt at once")
            rough.rebuild()
            earlier.clear()
        elif deed and deed.stamp is not None:
            earlier.append(deed)
        compare("settled")
        match luck.choice(["rebuild"] * 4 + ["stale", "junk", "rename", "second", "", ""]):
            case "rebuild":
                rough.rebuild()
                earlier.clear()
                compare("rebuilt")
            case "stale" if stale := [each for each in earlier if rough.is_stale(each)]:
                rough.do(late := luck.choice(stale))
                compare(f"sent {late[:3]} late")
            case "junk":
                rough.do(Deed(luck.choice(["", "junk", "a/b", "go:-1", "open:x", "key:q"]), "?"))
                compare("sent what was not offered")
            case "rename" if listed.personal:
                name = RENAMED if rough.learner.name == FIRST else FIRST
                with rough.present():
                    rough.store.rename(rough.learner, name)
                for _, disturbed in pairs:
                    disturbed.rebuild()
                earlier.clear()
                compare("renamed")
            case "second" if listed.personal:
                pairs[1][1].rebuild()
                compare("the second learner opened it")
                theirs = act(*pairs[1])
                with rough.present():
                    rough.flow.refresh()
                compare(f"the second learner did {theirs and theirs[:3]}")


def _report(listed, seed, story, wanted, found):
    one, other = next(pair for pair in zip_longest(wanted, found, fillvalue="") if ne(*pair))
    start = max(0, [*starmap(ne, zip_longest(one, other))].index(True) - 150)
    told = "\n".join(each for each in story[-40:] if each != "settled")
    return (
        f"{listed.name}, run {seed}:\n{told}\n"
        f"undisturbed: {one[start : start + 500]}\n  disturbed: {other[start : start + 500]}"
    )


def check(listed, folder):
    library.exercises()  # Reading them draws on luck, which only the first world would spend.
    met, begin = set(), Flow.__init__

    def noting(flow):
        met.update(type(flow).__mro__)
        begin(flow)

    with patch.object(Flow, "__init__", noting):
        for seed in range(listed.runs * settings().max_examples // 25):
            run(listed, seed, folder / str(seed))
    assert set(listed.covers) <= met, "no run came across a flow that it is said to cover"


def contract_for(everything):
    """A test of these. Each file of tests here calls its own LISTED."""

    @pytest.mark.parametrize("listed", everything, ids=str)
    def test_contract(listed, tmp_path):
        check(listed, tmp_path)

    return test_contract
