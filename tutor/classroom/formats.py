"""What the classroom's files share: JSON that says what it is, and in which version."""

import json
import re
from dataclasses import MISSING, fields
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

from tutor.engine.errors import TutorError
from tutor.storage.reading import decode

T = TypeVar("T")
Data = dict[str, Any]

ASSIGNMENT, KEY, HAND_IN, OVERRIDES, WORK = "assignment", "key", "hand-in", "overrides", "work"
VERSIONS = {ASSIGNMENT: 2, KEY: 2, HAND_IN: 2, OVERRIDES: 1, WORK: 2}
LIMITS = {ASSIGNMENT: 4 << 20, KEY: 8 << 20, HAND_IN: 1 << 20, OVERRIDES: 4 << 20, WORK: 1 << 20}
_LABEL = re.compile(r'"card-tutor"\s*:\s*"([a-z-]+)"')


class Damaged(TutorError):
    """A file of ours that has been cut short or changed."""

    def __init__(self, detail: str) -> None:
        super().__init__(f"it is damaged ({detail})")


def size_text(size: int) -> str:
    return f"{size >> 20} MiB"


def pack(kind: str, content: Data) -> str:
    labelled = {"card-tutor": kind, "format": VERSIONS[kind], **content}
    # In ASCII, a file survives any program that takes it for another encoding.
    if kind == ASSIGNMENT:  # Nobody reads it, and it should fit into a link.
        return json.dumps(labelled, separators=(",", ":"))
    return json.dumps(labelled, indent=1) + "\n"


def ascii_in(data: bytes) -> str:
    """Enough to find a label in any encoding, UTF-16 too, and far quicker than decoding."""
    return data.replace(b"\0", b"").decode("ascii", "ignore")


def kind_of(data: bytes) -> str | None:
    """What a file claims to be, whatever it is called, and even if it is damaged."""
    found = _LABEL.search(ascii_in(data))
    return found[1] if found else None


def unpack(kind: str, data: bytes | str) -> Data:
    if len(data) > LIMITS[kind]:
        raise TutorError(f"it is too large: the limit is {size_text(LIMITS[kind])}")
    if isinstance(data, bytes) and not data.isascii():  # so it is not as `pack` wrote it
        data = decode(data)
    try:
        # A mail program or a web form may have put in no-break spaces.
        content = json.loads(data.replace("\xa0", " ") if isinstance(data, str) else data)
    except (ValueError, RecursionError):
        raise Damaged("it is cut short, or has been edited") from None
    if field(content, "card-tutor", str) != kind:
        raise Damaged(f"it does not say that it is a card-tutor {kind}")
    if field(content, "format", int) > VERSIONS[kind]:
        raise TutorError("it comes from a newer card-tutor: upgrade to open it")
    return dict(content)


def field(content: object, name: str, kind: type[T]) -> T:
    """`kind` may be a nested type, such as `dict[str, list[str]]`."""
    if not isinstance(content, dict) or name not in content or not _fits(content[name], kind):
        raise Damaged(f'"{name}" is missing or wrong')
    return cast(T, content[name])


def filled(cls: type[T], content: Data, **known: object) -> T:
    """A dataclass with each field checked against its type. One with a default may be left out."""
    for each in fields(cast(Any, cls)):
        required = each.default is MISSING and each.default_factory is MISSING
        if each.name not in known and (required or each.name in content):
            known[each.name] = field(content, each.name, cast(Any, each.type))
    return cls(**known)


def _fits(value: Any, kind: Any) -> bool:
    if type(kind) is type:  # at once, as every move of every hand-in comes here
        return type(value) is kind or (kind is float and type(value) is int)
    outer, inner = get_origin(kind), get_args(kind)
    if outer is UnionType:
        return any(_fits(value, each) for each in inner)
    if outer:
        items = value.values() if type(value) is dict else value
        return type(value) is outer and all(_fits(each, inner[-1]) for each in items)
    return kind is Any
