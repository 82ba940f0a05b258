"""The builder's three rows for adding a drill, an exercise or a game."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from tutor.classroom.assignments import deals
from tutor.classroom.assignments.assignment import MOST_POINTS
from tutor.classroom.assignments.builder import MOST_PER_DRILL, DrillTask, Item
from tutor.classroom.formats import Data
from tutor.classroom.grading.teacher_folders import own_exercises
from tutor.course import question_bank
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise, warnings_about, write_exercise
from tutor.course.exercises.library import exercises
from tutor.course.learner.learner import Learner
from tutor.drawing.classroom.parts import heading
from tutor.drawing.markup import NOTHING
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError, quoted
from tutor.flows.building.items import LEVEL_NAMES, data_of, preview
from tutor.flows.door import Door
from tutor.flows.flow import Files
from tutor.flows.form import Form, options
from tutor.flows.frame import Action, Frame
from tutor.storage.ownership import digest

_DRILLS, _EXERCISES, _DEALS = "fields drills", "fields exercises", "fields deals"
_LARGEST_SEED = 10**9


class Pickers(Form):
    remembers = ("_game", "_seed", "_uploaded", "_preview")

    def __init__(self, door: Door, learner: Learner, on_add: Callable[[Item], object]) -> None:
        super().__init__(door, learner)
        self._on_add, self._seed = on_add, fresh_seed()
        self._uploaded: dict[str, str] = {}  # texts by id
        self._preview: tuple[Data, int] | None = None
        self.set_game(catalogue.names()[0])

    def set_game(self, game: str) -> None:
        self._game = game
        self._list_exercises()

    def start_again(self) -> None:
        self._uploaded, self._preview = {}, None
        self._list_exercises()

    def recalled(self) -> None:
        self._list_exercises()

    def draw(self) -> Frame:
        example = preview(*self._preview) if self._preview else NOTHING
        actions = (*self._drill_row(), *self._exercise_row(), *self._deal_row())
        rows = Frame(regions={"adding": heading("Add questions")}, actions=actions)
        return Frame(parts={"rows": rows, "example": Frame(regions={"example": example})})

    def _drill_row(self) -> list[Action]:
        topics = [(each.name, each.title) for each in question_bank.topics(self._game)]
        levels = [(str(level), name) for level, name in LEVEL_NAMES.items()]
        button = partial(self.button, row=_DRILLS)
        return [
            self._choice(_DRILLS, "topic", "Drill topic", "roomy", topics),
            self._choice(_DRILLS, "level", "Difficulty", "narrow", levels, 2),
            self._field(_DRILLS, "count", "How many", 2),
            self._field(_DRILLS, "drill points", "Points each", 1),
            button("add drill", "Add drill", lambda: self._add(self._drill()), once=True),
            button("show drill", "Preview drill", lambda: self._show(self._drill())),
        ]

    def _exercise_row(self) -> list[Action]:
        listed = [(key, label) for key, (label, _) in self._exercises.items()]
        button = partial(self.button, row=_EXERCISES)
        return [
            self._choice(_EXERCISES, "exercise", "Exercise", "roomy", listed),
            self._field(_EXERCISES, "exercise points", "Points for it", 1),
            button("add exercise", "Add exercise", lambda: self._add(self._exercise()), once=True),
            button("show exercise", "Preview exercise", lambda: self._show(self._exercise())),
            self.bound(Action("upload", "Upload my own", "uploads", row=_EXERCISES), self._take),
            button("look", "Look again for my own", self._look_again),
        ]

    def _deal_row(self) -> list[Action]:
        seats, usual = options(catalogue.ruleset(self._game).seats), deals.usual_players(self._game)
        lengths = [(json.dumps(each.options), each.label) for each in deals.lengths_of(self._game)]
        return [
            self._field(_DEALS, "seed", "Deal number", self._seed),
            self._choice(_DEALS, "players", "Players", "short", seats, usual),
            self._choice(_DEALS, "rivals", "Computer", "narrow", options(deals.LEVELS), "casual"),
            self._choice(_DEALS, "length", "Length", "", lengths),
            self._field(_DEALS, "deal points", "Points to finish", 2),
            self.button("add deal", "Add game", self._add_deal, once=True, row=_DEALS),
        ]

    def _choice(
        self,
        row: str,
        key: str,
        label: str,
        size: str,
        listed: Iterable[tuple[str, str]],
        usual: object = "",
    ) -> Action:
        choice = Action(key, label, "choice", value=str(usual), row=row, classes=size)
        return self.kept(choice._replace(options=tuple(listed)))

    def _field(self, row: str, key: str, label: str, usual: int) -> Action:
        return self.kept(Action(key, label, "field", value=str(usual), row=row, classes="narrow"))

    def _list_exercises(self) -> None:
        found, troubles = own_exercises(Path.cwd())
        self._exercises: dict[str, tuple[str, Exercise]] = {}
        uploaded = {read_exercise(text, name): "uploaded" for name, text in self._uploaded.items()}
        for each, place in (uploaded | found).items():
            if each.game == self._game:
                key = digest(f"{each.id} {write_exercise(each)}".encode())
                self._exercises[key] = f"{Item(each).title} ({place})", each
        rules = [rule.id for rule in catalogue.rules(self._game)]
        for each in sorted(exercises(self._game), key=lambda each: rules.index(each.rules[0])):
            label = f"{catalogue.rule(each.rules[0]).title}: {Item(each).title}"
            self._exercises[each.id] = label, each
        if troubles:
            self.door.say(troubles[0], title="One of your exercises is left out:", tone="warn")
        self._changed()

    def _look_again(self) -> None:
        """One that is new is what the teacher is looking for. Otherwise their pick stays."""
        earlier, picked = self._exercises, self.value("exercise")
        self._list_exercises()
        first = next(iter(self._exercises))
        self.values["exercise"] = picked if first in earlier else first

    def _add(self, item: Item) -> None:
        self._on_add(item)
        if isinstance(item.task, Exercise) and (warnings := warnings_about(item.task)):
            self.door.say(" ".join(warnings), title=f"{item.title}:", tone="warn")

    def _show(self, item: Item) -> None:
        self._preview = data_of(item), fresh_seed()

    def _points(self, key: str) -> int:
        return self.number(key, 1, MOST_POINTS)

    def _drill(self) -> Item:
        topic, level = question_bank.topic(self.value("topic")), int(self.value("level"))
        drill = DrillTask(topic, level, self.number("count", 1, MOST_PER_DRILL))
        return Item(drill, self._points("drill points"))

    def _exercise(self) -> Item:
        return Item(self._exercises[self.value("exercise")][1], self._points("exercise points"))

    def _add_deal(self) -> None:
        seed, players = self.number("seed", 1, _LARGEST_SEED), int(self.value("players"))
        length = json.loads(self.value("length"))
        deal = deals.Deal(self._game, seed, players, self.value("rivals"), length)
        self._add(Item(deal, self._points("deal points")))
        self._seed = fresh_seed()
        self.values.pop("seed", None)

    def _take(self, files: Files) -> None:
        troubles, points = [], self._points("exercise points")
        for name, data in files:
            try:
                exercise = read_exercise(data, Path(name).stem)
                self._add(Item(exercise, points))
                self._uploaded[exercise.id] = write_exercise(exercise)
            except TutorError as error:
                troubles.append(f"{quoted(name)} was not added: {error}.")
        self._look_again()
        if troubles:
            raise TutorError(" ".join(troubles))
