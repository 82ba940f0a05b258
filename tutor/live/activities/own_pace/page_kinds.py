"""The kinds of page. Each opens the same flow as the notebook does, and keeps a pupil's place."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.exercises.released import released_answer
from tutor.course.lessons.demos import DemoStep, demonstrate
from tutor.drawing.markup import Markup
from tutor.drawing.room.prose import prose
from tutor.engine.game import Game, new_game
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.words import signed
from tutor.flows.example import ExampleFlow
from tutor.flows.flow import Flow, Frame
from tutor.flows.guess import GuessFlow
from tutor.flows.guided.flow import GuidedFlow
from tutor.flows.guided.script import script_of
from tutor.flows.guided.slips import worded_slip
from tutor.flows.questions.runs import ExerciseRun, tries_in
from tutor.flows.sandbox import SandboxFlow
from tutor.flows.scheduler import Scheduler
from tutor.flows.table.commands import Command
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Features
from tutor.live.activities.activity import SEED_BITS, Waiting
from tutor.live.activities.own_pace.grid import Task, Tried
from tutor.live.wire import Data
from tutor.records import dumps, loads

_FEATURES = Features(extras=False, settings=False)
_MOST_TRIES = 50  # that are kept of one question
_MOST_CLICKS = 500  # and of a sandbox


class Slot(NamedTuple):
    """One pupil's saved state on one page."""

    get: Callable[[], Any]
    put: Callable[[Any], None]
    reopen: Callable[[], None] = lambda: None  # shows the page afresh


class Page(ABC):
    title = ""  # of its column in the teacher's grid, if it has one

    def __init__(self, data: Data, scheduler: Scheduler) -> None:
        self.data, self.scheduler = data, scheduler

    @abstractmethod
    def open(self, slot: Slot) -> Flow: ...

    def task(self, slot: Slot) -> Task:
        return Task()

    def records(self, slot: Slot) -> list[str]:
        """The games that a pupil has played here, finished or not."""
        return []


class Prose(Page):
    @cached_property
    def _drawn(self) -> Markup:
        return prose(self.data["text"])

    def open(self, slot: Slot) -> Flow:
        return _Text(self._drawn)


class _Text(Flow):
    def __init__(self, content: Markup) -> None:
        super().__init__()
        self._frame = Frame(0, {"reading": content})

    def frame(self, seat: int = 0) -> Frame:
        return self._frame

    def _act(self, key: str, value: str, seat: int) -> None:
        return


class Ending(Page):
    def open(self, slot: Slot) -> Flow:
        return Waiting("That was the last page.", "You can go back to anything that you skipped.")


class Example(Page):
    @cached_property
    def _steps(self) -> list[DemoStep]:
        return demonstrate(*self.data["arguments"], **self.data["settings"])

    def open(self, slot: Slot) -> Flow:
        return _kept(ExampleFlow(self._steps), slot, "step")


class Sandbox(Page):
    def open(self, slot: Slot) -> Flow:
        flow = SandboxFlow(self.data["arguments"][0], self.data["settings"])
        return _kept(flow, slot, "clicks")


def _kept(flow: Flow, slot: Slot, fact: str) -> Flow:
    if slot.get():
        flow.recall({fact: slot.get()})
    flow.listen(lambda: slot.put(flow.memory[fact]))
    return flow


class Guess(Page):
    title = "A guess"

    def task(self, slot: Slot) -> Task:
        return Task(game=slot.get() or "", done=bool(slot.get()))

    def open(self, slot: Slot) -> Flow:
        flow = GuessFlow(self.scheduler, self.data["arguments"][0])
        choices = flow.guess.choices
        if slot.get() in choices:
            flow.recall({"guessed": choices.index(slot.get())})
        flow.listen(lambda: flow.guessed is None or slot.put(choices[flow.guessed]))
        return flow


class Question(Page):
    def __init__(self, data: Data, scheduler: Scheduler) -> None:
        super().__init__(data, scheduler)
        self.exercise = read_exercise(data["text"])
        self.title = self.exercise.title or self.exercise.question

    def open(self, slot: Slot) -> Flow:
        run = ExerciseRun(self.scheduler, [self.exercise])
        if slot.get():
            run.recall(self._memory(slot))
        run.listen(lambda: slot.put(json.loads(json.dumps(run.memory))))
        return run

    def task(self, slot: Slot) -> Task:
        return Task(
            [
                Tried(exercise, answer, made.is_right, mistake, rule or exercise.rules[0])
                for made in tries_in(self._memory(slot), self.exercise)
                for exercise, _, answer, mistake, rule in [made]
            ]
        )

    def _memory(self, slot: Slot) -> Data:
        saved = slot.get() or {}
        if "asked" not in saved:
            return saved
        # As the first format kept it, with a follow-up's whole text.
        tries = [
            {**each, "asked": asked.id, "answer": released_answer(asked, each["answer"])}
            for each in saved["tries"]
            for asked in [self._asked(each)]
        ]
        answer = tries[-1]["answer"] if tries and not saved["moves"] else None
        name = self._asked(saved).id
        missed = any(each["asked"] == name and each["result"] != "right" for each in tries)
        return {**saved, "tries": tries, "exercise": name, "answer": answer, "helped": missed}

    def _asked(self, saved: Data) -> Exercise:
        return read_exercise(saved["asked"]) if saved["asked"] else self.exercise


class Position(Page):
    """A table to play on against the computer. It keeps the "moves", and how far they have got."""

    def open(self, slot: Slot) -> Flow:
        def keep() -> None:
            moves = table.runner.playback.moves
            now = {"moves": moves, "memory": table.memory, "state": self._state(table)}
            before = slot.get() or {}
            if (after := before | now | {"over": table.game.to_move is None}) != before:
                slot.put(after)

        table, saved = self._table(slot), slot.get() or {}
        table.recall(saved.get("memory", {}) | {"moves": saved.get("moves", [])})
        table.listen(keep)
        keep()
        return table

    def task(self, slot: Slot) -> Task:
        saved = slot.get() or {}
        return Task(game=saved.get("state", ""), done=saved.get("over", False))

    def records(self, slot: Slot) -> list[str]:
        saved = slot.get() or {}
        found = list(saved.get("records", ()))
        if saved.get("moves"):
            table = self._table(slot._replace(put=lambda _value: None))
            table.runner.playback.play_through(saved["moves"])
            found.append(dumps(table.game))
        return found

    def _table(self, slot: Slot) -> TableFlow:
        return self._against_the_computer(loads(self.data["record"]), self.data["you"])

    def _against_the_computer(self, game: Game, you: str | None) -> TableFlow:
        players = players_for(game, you, self.data.get("level"))
        return TableFlow(game, players, self.scheduler, features=_FEATURES, one_screen=True)

    def _state(self, table: TableFlow) -> str:
        game, you = table.game, table.game.players[table.runner.seating.people[0]]
        if game.to_move:
            return f"move {len(table.runner.playback.moves)}"
        return f"{'won' if you in game.winners else 'finished'} with {signed(game.scores[you])}"


class FreeGame(Position):
    """Each pupil has a deal of their own, and "New game" gives another."""

    title = "A game against the computer"

    def _table(self, slot: Slot) -> TableFlow:
        def again() -> None:
            records = [*saved.get("records", ()), dumps(table.game)]
            slot.put({"earlier": [*saved["earlier"], self._state(table)], "records": records})
            slot.reopen()

        saved: Data = {"earlier": [], "seed": secrets.randbits(SEED_BITS)} | (slot.get() or {})
        slot.put(saved)
        names = YOU_AND_OTHERS[: self.data["players"]]
        game = new_game(self.data["game"], names, saved["seed"], **self.data["options"])
        table = self._against_the_computer(game, names[0])
        table.commands = [Command("again", "New game", again, at_end=True)]
        return table

    def task(self, slot: Slot) -> Task:
        task, earlier = super().task(slot), (slot.get() or {}).get("earlier", [])
        return task._replace(game=", ".join(filter(None, [*earlier, task.game])))


class FirstGame(Position):
    """It also keeps the pupil's "slips"."""

    title = "The guided game"

    def task(self, slot: Slot) -> Task:
        saved = slot.get() or {}
        released = [(step, given) for step, _, given, _ in saved.get("slips", ())]
        made = [*released, *saved.get("memory", {}).get("slips", ())]
        slips = [worded_slip(self.data["game"], *each) for each in made]
        return super().task(slot)._replace(slips=slips, step=saved.get("memory", {}).get("done", 0))

    def _table(self, slot: Slot) -> TableFlow:
        game = script_of(self.data["game"]).new_game()
        return GuidedFlow(game, self.scheduler, features=_FEATURES)

    def _state(self, table: TableFlow) -> str:
        assert isinstance(table, GuidedFlow)
        met, rules = table.progress
        return f"rule {met} of {rules}" if table.game.to_move else super()._state(table)


_KINDS: dict[str, type[Page]] = {
    "prose": Prose,
    "demo": Example,
    "sandbox": Sandbox,
    "guess": Guess,
    "question": Question,
    "position": Position,
    "game": FreeGame,
    "first game": FirstGame,
}


def page_of(data: Data, scheduler: Scheduler) -> Page:
    return _KINDS[data["kind"]](data, scheduler)
