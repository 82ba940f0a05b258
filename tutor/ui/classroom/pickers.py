"""The builder's three rows for adding a drill, an exercise or a game."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from tutor.classroom.assignments import deals
from tutor.classroom.assignments.assignment import MOST_POINTS
from tutor.classroom.assignments.builder import MOST_PER_DRILL, DrillTask, Item
from tutor.classroom.grading.teacher_folders import own_exercises
from tutor.classroom.reports import report
from tutor.course import drills, question_bank
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.exercises.library import exercises
from tutor.drawing.classroom.parts import beside, heading, labelled
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.chance import fresh_seed
from tutor.engine.errors import TutorError, quoted
from tutor.ui.fields import field, form, offer
from tutor.ui.screen import Files, Screen

LEVEL_NAMES = dict(zip(drills.LEVELS, ("easy", "medium", "hard"), strict=True))


def _number(label: str, value: int, most: int) -> Any:
    return field("BoundedIntText", label, "narrow", value=value, min=1, max=most)


def preview(item: Item) -> Markup:
    task, words = item.task, [heading(f"Preview: {item.title}", 3)]
    if isinstance(task, deals.Deal):
        words.append(paragraph("The table at the start. Learners get points for finishing."))
        return beside(words, felt(task.start().view(deals.YOU)))
    if isinstance(task, DrillTask):
        words.append(paragraph("One example of the questions on this topic.", "ct-small"))
        task = question_bank.question(task.topic.name, task.level, fresh_seed())
    words += [paragraph(task.question), labelled("A right answer", report.right_answer(task))]
    return report.case(words, task)


class Pickers(Screen):
    def __init__(self, on_add: Callable[[Item], object], on_pick: Callable[[], object]) -> None:
        super().__init__()
        self._on_add = on_add
        self._game = catalogue.names()[0]
        self._uploaded: list[Exercise] = []
        self.topic = field("Dropdown", "Drill topic", "roomy")
        levels = [(name, level) for level, name in LEVEL_NAMES.items()]
        self.level = field("Dropdown", "Difficulty", "narrow", options=levels, value=2)
        self.count = _number("How many", 2, MOST_PER_DRILL)
        self.drill_points = _number("Points each", 1, MOST_POINTS)
        self.exercise = field("Dropdown", "Exercise", "roomy")
        self.exercise_points = _number("Points for it", 1, MOST_POINTS)
        self.seed = _number("Deal number", fresh_seed(), 10**9)
        self.players = field("Dropdown", "Players", "short")
        self.rivals = field("Dropdown", "Computer", "narrow", options=deals.LEVELS, value="casual")
        self.length = field("Dropdown", "Length")
        self.deal_points = _number("Points to finish", 2, MOST_POINTS)
        self._lists = (
            self.topic,
            self.level,
            self.exercise,
            self.players,
            self.rivals,
            self.length,
        )
        points = (self.drill_points, self.exercise_points, self.deal_points)
        self._numbers = (self.count, self.seed, *points)
        for widget in (*self._lists, *self._numbers):
            self.watch(widget, on_pick)
        button, title, self._example = self.button, self.surface(), self.surface()
        title.paint(adding=heading("Add questions"))
        self.show(
            title,
            form(
                *(self.topic, self.level, self.count, self.drill_points),
                button("Add drill", lambda: self._add(self._drill()), "ct-once"),
                button("Preview drill", lambda: self._preview(self._drill())),
            ),
            form(
                *(self.exercise, self.exercise_points),
                button("Add exercise", lambda: self._add(self._exercise()), "ct-once"),
                button("Preview exercise", lambda: self._preview(self._exercise())),
                self.upload("Upload my own", self._take, multiple=True),
                button("Look again for my own", self.list_exercises),
            ),
            form(
                *(self.seed, self.players, self.rivals, self.length, self.deal_points),
                button("Add game", self._add_deal, "ct-once"),
            ),
            self._example,
        )

    def picks(self) -> dict[str, str | int]:
        """What the fields show, by their labels."""
        lists = {each.description: each.label for each in self._lists}
        return lists | {each.description: each.value for each in self._numbers}

    def set_game(self, game: str, picks: Mapping[str, object]) -> None:
        """Those of the `picks` that this game offers too are shown."""
        with self.filling():
            self._offer(game)
            for each in self._lists:
                labels = [str(x[0] if isinstance(x, tuple) else x) for x in each.options]
                if picks.get(each.description) in labels:
                    each.label = picks[each.description]
            for each in self._numbers:
                if type(number := picks.get(each.description)) is int:
                    each.value = number

    def _offer(self, game: str) -> None:
        self._game = game
        topics, lengths = question_bank.topics(game), list(deals.lengths(game))
        offer(self.topic, [(each.title, each) for each in topics], topics[0])
        offer(self.players, list(catalogue.ruleset(game).seats), deals.usual_players(game))
        offer(self.length, lengths, lengths[0])
        self.list_exercises()

    def list_exercises(self) -> None:
        own, troubles = own_exercises(Path.cwd())
        own = dict.fromkeys(self._uploaded, "uploaded") | own
        options = [
            (f"{Item(each).title} ({place})", each)
            for each, place in own.items()
            if each.game == self._game
        ]
        rules = [rule.id for rule in catalogue.rules(self._game)]
        for each in sorted(exercises(self._game), key=lambda each: rules.index(each.rules[0])):
            options.append((f"{catalogue.rule(each.rules[0]).title}: {Item(each).title}", each))
        # One that is new is what the teacher is looking for. Otherwise their pick stays.
        listed, now = [x for _, x in self.exercise.options], [x for _, x in options]
        stays = now[0] in listed and self.exercise.value in now
        offer(self.exercise, options, self.exercise.value if stays else now[0])
        if troubles:
            self.say(troubles[0], title="One of your exercises is left out:", tone="warn")

    def _add(self, item: Item) -> None:
        self._on_add(item)
        self.say("")

    def _preview(self, item: Item) -> None:
        self._example.paint(example=preview(item))

    def _drill(self) -> Item:
        drill = DrillTask(self.topic.value, self.level.value, self.count.value)
        return Item(drill, self.drill_points.value)

    def _exercise(self) -> Item:
        return Item(self.exercise.value, self.exercise_points.value)

    def _add_deal(self) -> None:
        options = deals.lengths(self._game)[self.length.value]
        deal = deals.Deal(
            self._game, self.seed.value, self.players.value, self.rivals.value, options
        )
        self._add(Item(deal, self.deal_points.value))
        self.seed.value = fresh_seed()

    def _take(self, files: Files) -> None:
        troubles = []
        for name, data in files:
            try:
                exercise = read_exercise(data, Path(name).stem)
                self._add(Item(exercise, self.exercise_points.value))
                self._uploaded.append(exercise)
            except TutorError as error:
                troubles.append(f"{quoted(name)} was not added: {error}.")
        self.list_exercises()
        if troubles:
            raise TutorError(" ".join(troubles))
