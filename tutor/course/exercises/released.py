"""Answers that were stored when a multiple choice's answer was its text, and not its number."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from tutor.course.exercises.exercise import Exercise, Kind

T = TypeVar("T")


def released_answer(asked: Exercise | str, answer: T) -> T | int:
    """The number of the choice with this text. Any other answer stays as it is.

    `asked` is the exercise as it was stored with the answer, as in a key or a room, or else its id.
    """
    if isinstance(asked, str):
        texts: Sequence[str] = _as_released().get(asked, ())
    else:
        texts = asked.choices if asked.kind is Kind.CHOICE else ()
    return texts.index(answer) + 1 if isinstance(answer, str) and answer in texts else answer


@cache
def _as_released() -> dict[str, list[str]]:
    """This file is never edited, however the exercises are reworded."""
    path = Path(__file__).with_name("released_choices.json")
    return dict(json.loads(path.read_text("utf-8")))
