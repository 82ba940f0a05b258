"""Learners' names, as they type them and as schools list them."""

import re
import unicodedata

from tutor.engine.errors import TutorError
from tutor.engine.setup import name_key
from tutor.storage.file_names import safe_name

LONGEST = 100
# Letters that are not a plain letter with an accent, as a keyboard without them has them typed.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def tidy(text: str) -> str:
    """Text on one line, with single spaces and no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (
        char
        for char in re.sub("[\ufffe\uffff]", "", spaced)
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def learner_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise TutorError("type your name first, as your teacher knows it")
    if len(name) > LONGEST:
        raise TutorError(f"that name has {len(name)} characters: a name can have {LONGEST}")
    return name


def file_stem(text: str) -> str:
    """A name or a title as part of a file name, without a stand-in for each stop and comma."""
    return safe_name(re.sub("[!?,:()'’]", "", text))


def identity(name: str) -> str:
    """A name without its case and spacing.

    It picks a learner's questions and finds their saved work, so it must never change.
    """
    folded = unicodedata.normalize("NFKD", name).casefold()
    return "".join(folded.replace("i\u0307", "i").replace("\u0131", "i").split())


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
    exact = words(name)
    plain = [without_accents(word) for word in exact]
    spelt_out = [without_accents(word.translate(_UMLAUTS)) for word in exact]
    forms = enumerate((exact, sorted(exact), plain, sorted(plain)))
    return [(rank, "".join(form)) for rank, form in (*forms, (3, sorted(spelt_out)))]
