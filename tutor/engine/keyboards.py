"""Evens out what phones, word processors and other scripts' keyboards put into typed notation."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from tutor.engine.names import plain_key, visible

# The stops, commas and marks of Chinese, Japanese, Arabic, Urdu and Hindi.
_PUNCTUATION = dict(zip("。｡۔।、､،؛؟", "....,,,;?", strict=True))


def plain(text: str, names: Iterable[str] = ()) -> str:
    """The text as a plain keyboard types it. `names` stay as they are, as two may look alike."""
    return text if text.isascii() else " ".join("".join(_plain_signs(text, names)).split())


def plain_until(end: re.Pattern[str], text: str, names: Iterable[str] = ()) -> str:
    """Likewise, up to and with the first `end`. What follows is prose, and stays as it is."""
    if text.isascii():
        return text
    signs = _plain_signs(text, names)
    found = end.search("".join(signs))
    stop = len(signs)
    if found:
        stop = bisect_left(list(accumulate(map(len, signs))), found.end()) + 1
    return " ".join("".join([*signs[:stop], text[stop:]]).split())


def _plain_signs(text: str, names: Iterable[str]) -> list[str]:
    """What stands for each character, which may be nothing."""
    signs = list(map(_plain_sign, text))
    for name in names:
        if not name.isascii():
            for found in re.finditer(re.escape(name), text, re.IGNORECASE):
                signs[found.start() : found.end()] = found[0]
    return signs


@lru_cache(maxsize=4096)
def _plain_sign(char: str) -> str:
    if char.isspace():
        return " "
    if char.isascii():
        return char
    if char.isdecimal():
        return str(int(char))
    if not visible(char) or "\ufe00" <= char <= "\ufe0f":  # the latter ask for an emoji, or none
        return ""
    if unicodedata.east_asian_width(char) == "F":  # a full-width form
        char = unicodedata.normalize("NFKC", char)
    return plain_key(char) if plain_key(char) in ("'", '"', "-") else _PUNCTUATION.get(char, char)
