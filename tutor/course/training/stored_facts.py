"""The coach's facts as a line of JSON, so that they can be worded later and without the coach."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import is_dataclass
from typing import Any

from tutor.coach.coaching import reasons_of
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.moves import Move

VERSION = 2
IN_ENGLISH = 1  # That version has the coach's sentences in place of their facts.


def write_facts(game: str, *values: object, version: int = VERSION) -> str:
    data = [version, game, *map(_as_data, values)]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def read_facts(line: str, *own_kinds: type) -> tuple[str, tuple[Any, ...]]:
    """The game and the values. `own_kinds` are the classes in them that are not the coach's."""
    with refusing_damage():
        version, game, *values = json.loads(line)
        if version not in (IN_ENGLISH, VERSION):
            raise ValueError(version)
        classes: list[Callable[..., object]] = [*reasons_of(game).FACTS, *own_kinds]
        kinds = {kind.__name__: kind for kind in classes}
        kinds["Move"] = catalogue.ruleset(game).parse_move
        return game, _from_data(values, kinds)


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError):
        raise TutorError(
            "this puzzle is damaged, or was saved by a newer version of the tutor"
        ) from None


def _as_data(value: Any) -> object:
    """A fact, a card or a move becomes {"its kind": [its fields]}."""
    if isinstance(value, str) and type(value) is not str:
        return {"Move" if isinstance(value, Move) else type(value).__name__: [str(value)]}
    if type(value) is tuple:
        return [*map(_as_data, value)]
    if isinstance(value, tuple) or is_dataclass(value):
        fields = value if isinstance(value, tuple) else vars(value).values()
        return {type(value).__name__: [*map(_as_data, fields)]}
    return round(value, 5) if isinstance(value, float) else value


def _from_data(data: Any, kinds: Mapping[str, Callable[..., object]]) -> Any:
    if isinstance(data, dict):
        ((kind, fields),) = data.items()
        return kinds[kind](*_from_data(fields, kinds))
    return tuple(_from_data(each, kinds) for each in data) if isinstance(data, list) else data
