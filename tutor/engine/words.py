"""Grammar for sentences about players. A player named "You" is spoken to."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

_IRREGULAR = {"are": "is", "have": "has"}
_HEAP_OF_MARKS = re.compile(r"([^\w\s]{64})")


def normalised(form: Literal["NFC", "NFD"], text: str) -> str:
    """Text with its accents composed or decomposed.

    Python sorts one letter's accents in quadratic time, so a heap of them is taken in parts.
    """
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, part) for part in _HEAP_OF_MARKS.split(text))


def is_you(name: str) -> bool:
    return name.lower() == "you"


def third_person(verb: str) -> str:
    return _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("s", "o", "sh")) else "s")


@lru_cache(maxsize=1024)
def does(name: str, verb: str) -> str:
    """The start of a sentence: "Ann takes", "You take"."""
    return f"{name} {verb if is_you(name) else third_person(verb)}"


def who(name: str, verb: str = "") -> str:
    """A player in mid-sentence, with a verb if one is given: "Ann takes", "you take", "you"."""
    name = "you" if is_you(name) else name
    return does(name, verb) if verb else name


def whose(name: str) -> str:
    return "your" if is_you(name) else f"{name}'s"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """Items as in a sentence: "Ann, Bo and Cy"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def signed(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def sentence(text: str) -> str:
    """Text with a capital and a closing stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def percent(share: float) -> str:
    """A share in whole per cent, which never rounds a doubt into a certainty."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"
