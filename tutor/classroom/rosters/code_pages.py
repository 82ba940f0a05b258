"""Which encoding a roster has. Excel still saves in each country's old code page."""

import codecs
import re
from collections.abc import Collection

from tutor.classroom.rosters.vocabulary import is_name_heading
from tutor.storage.reading import encoding_of

_SMALL_ALPHABETS = ("cp1252", "mac_roman", "cp850", "cp1250", "cp1251")
_OTHERS = ("cp1254", "cp1253", "cp1257", "cp1255", "cp1256", "cp932", "gbk", "cp949", "cp950")


def code_page(data: bytes, known: Collection[str]) -> str:
    """The one that brings out the most `known` names, or else headings, or else likely names."""
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    if (encoding := encoding_of(data)) != "cp1252":
        return encoding
    words = {w for name in known for w in re.findall(r"\w+", name.casefold()) if not w.isascii()}
    texts = {page: data.decode(page, "replace") for page in (*_SMALL_ALPHABETS, *_OTHERS)}

    def merit(page: str) -> tuple[int, int, int]:
        text = texts[page][:50_000]
        folded = text.casefold()
        cells = re.split(r"[,;\t\r\n]", text[:1000])
        headings = sum(is_name_heading(cell) for cell in cells if _is_accented_words(cell))
        return sum(word in folded for word in words), headings, -_oddities(text)

    best = max(_SMALL_ALPHABETS, key=merit)
    if merit(other := max(_OTHERS, key=merit))[:2] > merit(best)[:2]:
        return other
    if (
        not any(merit(best)[:2])
        and 10 * _oddities(texts[best]) > sum(byte > 127 for byte in data) >= 20
    ):
        from charset_normalizer import from_bytes

        # It needs more text than a few accents give it, so it is asked last.
        if guess := from_bytes(data, cp_isolation=[*_SMALL_ALPHABETS, *_OTHERS]).best():
            return guess.encoding
    return best


def _is_accented_words(cell: str) -> bool:
    return not cell.isascii() and cell.replace(" ", "").isalpha()


def _oddities(text: str) -> int:
    """Counts what names do not have: symbols, capitals in mid-word, runs of accented letters."""
    symbols = sum(not char.isalpha() for char in re.findall(r"[^\0-\x7f\xa0’–]", text))
    pairs = re.findall(r"(?=(\w[^\0-\x7f]))", text)
    capitals = sum(pair[0].islower() and pair[1].isupper() for pair in pairs)
    starts = sum(start.islower() for start in re.findall(r"\b[^\W\0-\x7f]", text))
    misfits = re.findall(
        r"[À-ž]{4}|[a-zA-Z][Ѐ-ӿ]|[Ѐ-ӿ][a-zA-Z]|[¹²³ƒˆˇµ]|(?<![\dNn.])[ªº]|\w[–]\w", text
    )
    return symbols + capitals + starts + len(misfits)
