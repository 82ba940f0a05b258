"""The one place where people's names are compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tutor.engine.words import normalised

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts
# What takes no room, though Unicode does not call it a format character: fillers, a blank in
# Braille, and the place-holder that dictation leaves on an iPad.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0\ufffc"
_STYLE_OF_SIGN = re.compile("[\ufe00-\ufe0f]")  # whether it is drawn as an emoji
# A joiner does nothing at the edge of a word, or beside a Latin, Greek or Cyrillic letter.
_IDLE_JOINERS = re.compile(f"(?<![^\0-\u052f])[{JOINERS}]+|[{JOINERS}]+(?![^\0-\u052f])")
# Phones and word processors set these in place of what was typed.
_PLAIN_MARKS = str.maketrans("‘’‛ʼʻʹ′´`“”„‐‑‒–—−", "'" * 9 + '"' * 3 + "-" * 6)
# Letters that are not a plain letter with an accent, as a keyboard without them has them typed.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def name_key(name: str) -> str:
    """Text with spacing, letter case and the encoding of accents evened out.

    Progress is filed under it, and a game's players differ by it, so it must never change.
    """
    folded = normalised("NFD", name).casefold()
    # Turkish has a dotted and a dotless i, whose capitals do not fold back to them.
    folded = folded.replace("i\u0307", "i").replace("\u0131", "i")
    return " ".join(normalised("NFC", folded).split())


def visible(typed: str) -> str:
    """What the person who typed it sees."""
    kept = (
        char
        for char in typed
        if char in JOINERS or not (char in _BLANKS or unicodedata.category(char) == "Cf")
    )
    return " ".join(_IDLE_JOINERS.sub("", "".join(kept)).split())


@lru_cache(maxsize=4096)
def plain_key(name: str) -> str:
    """The same for one name from any keyboard. Accents count, as they may tell two people apart."""
    seen = _STYLE_OF_SIGN.sub("", re.sub(f"[{JOINERS}]", "", visible(name)))
    narrow = "".join(unicodedata.normalize("NFKC", char) for char in seen.translate(_PLAIN_MARKS))
    # Two spaces make a phone add a full stop.
    return name_key(narrow).rstrip(". 。")


def same_name(name: str, among: Iterable[str]) -> list[int]:
    """The places of those that are this name. Of several that look alike, the exact one wins."""
    others = list(among)
    for key in (str, name_key, plain_key):
        if found := [place for place, other in enumerate(others) if key(other) == key(name)]:
            return found
    return []


def words(name: str) -> list[str]:
    """The parts of a name without case or punctuation. "Lee, Ann" is read as "Ann Lee"."""
    last, _, first = name_key(name).partition(",")
    joined = re.sub(r"['’‘`´ʼ]", "", f"{first} {last}")
    return re.sub(r"[-‐‑–.,;_()・]", " ", joined).split() or [name]


def without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.translate(_PLAIN_LETTERS))
    return re.sub("[\u0300-\u036f]", "", letters)


def spellings(name: str) -> list[tuple[int, str]]:
    """Ways to write one name, strictest first: as it stands, in any order, without accents."""
    exact = words(plain_key(name) or name)
    plain = [without_accents(word) for word in exact]
    spelt_out = [without_accents(word.translate(_UMLAUTS)) for word in exact]
    forms = enumerate((exact, sorted(exact), plain, sorted(plain)))
    return [(rank, "".join(form)) for rank, form in (*forms, (3, sorted(spelt_out)))]


def may_be_same(name: str, other: str) -> bool:
    """Whether one person could have typed both."""
    return not set(spellings(name)).isdisjoint(spellings(other))
