"""How the releases named things. It is never edited, however the lessons are reworded."""

import json
from pathlib import Path
from typing import Any

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def guided_answer(game: str, step: int, given: str) -> int | str:
    """An answer to a guided game's question, by its number. A move stays as it is."""
    texts: list[str] = RELEASED["guided"][game].get(str(step), [])
    return texts.index(given) if given in texts else given


def guided_table(game: str, table: dict[str, Any]) -> dict[str, Any]:
    answers = (guided_answer(game, table.get("done", 0), each) for each in table.get("answers", ()))
    return table | {"answers": [each for each in answers if isinstance(each, int)]}
