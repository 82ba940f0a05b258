"""Whole numbers, as people type them and as programs pass them."""

import operator
import re
from typing import Any

from tutor.engine.errors import TutorError, quoted
from tutor.engine.keyboards import plain

MOST_DIGITS = 40


def read_number(text: str, *, signed: bool = True) -> int:
    """A number from any keyboard. A phone may put a space after its sign, and a stop after it."""
    # The minus key of a Japanese keyboard types the sign for a long vowel.
    digits = plain(text).strip().removesuffix(".").strip().replace("ー", "-")
    if not re.fullmatch(rf"{'([-+] ?)?' if signed else ''}[0-9]{{1,{MOST_DIGITS}}}", digits):
        raise TutorError(f"{quoted(text)} should be a whole number, such as 12")
    return int(digits.replace(" ", ""))


def as_whole(value: Any) -> int | None:
    """The value as an int, if it is a whole number of any type, such as numpy's."""
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return number if abs(number) < 10**MOST_DIGITS and not isinstance(value, bool) else None


def whole(name: str, value: object, lowest: int, highest: int | None = None) -> int:
    """The value of the argument or setting `name`, which must lie in a range."""
    number = as_whole(value)
    if number is None or number < lowest or (highest is not None and number > highest):
        span = f"of at least {lowest}" if highest is None else f"from {lowest} to {highest:,}"
        raise TutorError(f"{name} must be a whole number {span}, not {quoted(value)}")
    return number


def switch(name: str, value: object) -> bool:
    """The value of an argument that is either on or off."""
    try:
        return bool(value)
    except (TypeError, ValueError):  # as for an array, or a missing value in pandas
        raise TutorError(f"{name} must be True or False, not {quoted(value)}") from None
