"""The teacher's choices as a memory holds them, and as the builder shows them."""

from functools import lru_cache

from tutor.classroom.assignments import deals
from tutor.classroom.assignments.assignment import MOST_POINTS
from tutor.classroom.assignments.builder import MOST_PER_DRILL, DrillTask, Item
from tutor.classroom.formats import Data
from tutor.classroom.reports import report
from tutor.course import drills, question_bank
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.drawing.classroom.builder import Amount, ItemRow
from tutor.drawing.classroom.parts import beside, heading, labelled
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup
from tutor.drawing.table import felt

LEVEL_NAMES = dict(zip(drills.LEVELS, ("easy", "medium", "hard"), strict=True))
# The builder is drawn again at each letter of a title.
_shipped, _own = lru_cache(library.find), lru_cache(read_exercise)
_example = lru_cache(question_bank.question)


def data_of(item: Item) -> Data:
    data: Data = {"points": item.points}
    if isinstance(task := item.task, DrillTask):
        return data | {"topic": task.topic.name, "level": task.level, "count": task.count}
    if isinstance(task, deals.Deal):
        return data | {"deal": vars(task) | {"options": dict(task.options)}}
    return data | {"id": task.id, "text": "" if library.is_shipped(task) else write_exercise(task)}


def item_of(data: Data) -> Item:
    task: Exercise | DrillTask | deals.Deal
    if "deal" in data:
        task = deals.Deal.from_data(data["deal"])
    elif "id" in data:
        task = _own(data["text"], data["id"]) if data["text"] else _shipped(data["id"])
    else:
        task = DrillTask(question_bank.topic(data["topic"]), data["level"], data["count"])
    return Item(task, data["points"])


def row_of(item: Item, first: int) -> ItemRow:
    """`first` is the number of its first question."""
    task, last = item.task, first + item.questions - 1
    numbers = f"{first}–{last}" if last > first else str(first)
    kind, questions = "exercise" if isinstance(task, Exercise) else "game", None
    if isinstance(task, DrillTask):
        kind, questions = f"{LEVEL_NAMES[task.level]} drill", Amount(task.count, MOST_PER_DRILL)
    return ItemRow(numbers, item.title, kind, questions, Amount(item.points, MOST_POINTS))


def preview(data: Data, seed: int) -> Markup:
    item = item_of(data)
    task, words = item.task, [heading(f"Preview: {item.title}", 3)]
    if isinstance(task, deals.Deal):
        words.append(paragraph("The table at the start. Learners get points for finishing."))
        return beside(words, felt(task.start().view(deals.YOU)))
    if isinstance(task, DrillTask):
        words.append(paragraph("One example of the questions on this topic.", "ct-small"))
        task = _example(task.topic.name, task.level, seed)
    words += [paragraph(task.question), labelled("A right answer", report.right_answer(task))]
    return report.case(words, task)
