"""What a teacher has typed and picked in the builder, so that it outlasts the notebook."""

import os
from dataclasses import dataclass, field
from typing import Self

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import MOST_POINTS
from tutor.classroom.assignments.builder import MOST_PER_DRILL, DrillTask, Item
from tutor.classroom.assignments.deals import Deal
from tutor.course import drills, question_bank
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.engine import catalogue


def new_secret() -> str:
    return os.urandom(8).hex()


@dataclass
class Draft:
    game: str
    title: str
    items: list[Item]
    test: bool = False
    varied: bool = False
    suggested: bool = True  # The items are the tutor's, so they follow the game.
    written: bool = False
    secret: str = field(default_factory=new_secret)
    # What the fields for adding questions show, by their labels.
    picks: dict[str, str | int] = field(default_factory=dict)

    def dumps(self) -> str:
        items = [_item_data(item) for item in self.items]
        return formats.pack(formats.BUILDER, {**vars(self), "items": items})

    @classmethod
    def loads(cls, text: str) -> Self:
        content = formats.unpack(formats.BUILDER, text)
        return cls(
            catalogue.ruleset(formats.field(content, "game", str)).name,
            formats.field(content, "title", str),
            [_item(each) for each in formats.list_field(content, "items", dict)],
            test=formats.field(content, "test", bool),
            varied=formats.field(content, "varied", bool),
            suggested=formats.field(content, "suggested", bool),
            written=formats.field(content, "written", bool),
            secret=formats.field(content, "secret", str),
            picks=formats.field(content, "picks", dict),
        )


def _item_data(item: Item) -> formats.Data:
    data: formats.Data = {"points": item.points}
    if isinstance(task := item.task, DrillTask):
        return data | {"topic": task.topic.name, "level": task.level, "count": task.count}
    if isinstance(task, Deal):
        return data | {"deal": vars(task) | {"options": dict(task.options)}}
    return data | {"id": task.id, "exercise": write_exercise(task)}


def _item(data: formats.Data) -> Item:
    points = _number(data, "points", MOST_POINTS)
    if "deal" in data:
        return Item(Deal.from_data(data["deal"]), points)
    if "exercise" in data:
        text, name = formats.field(data, "exercise", str), formats.field(data, "id", str)
        return Item(read_exercise(text, name), points)
    topic = question_bank.topic(formats.field(data, "topic", str))
    level, count = (
        _number(data, "level", max(drills.LEVELS)),
        _number(data, "count", MOST_PER_DRILL),
    )
    return Item(DrillTask(topic, level, count), points)


def _number(data: formats.Data, name: str, most: int) -> int:
    if not 1 <= (number := formats.field(data, name, int)) <= most:
        raise formats.Damaged(f'"{name}" is wrong')
    return number
