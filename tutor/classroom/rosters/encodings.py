"""The encodings that a roster may have. Excel still saves in each country's old code page."""

import codecs

from tutor.engine.errors import TutorError, quoted
from tutor.storage.reading import TYPED, likeliest_encoding

# What a teacher is offered, by Python's names.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1254": "Windows-1254 (Turkish)",
    "mac-roman": "Mac Roman (Western European)",
    "cp850": "CP850 (Western European, DOS)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp932": "CP932 (Japanese)",
    "cp949": "CP949 (Korean)",
    "gb18030": "GB18030 (Simplified Chinese)",
    "big5hkscs": "Big5 (Traditional Chinese)",
}
# A few names cannot tell two code pages of one script apart, so the other Latin ones are left to
# the teacher. The Turkish one differs from the Western in only six letters.
_LEFT_TO_THE_TEACHER = ("cp1250", "cp1257", "mac-roman", "cp850")
_GUESSED = {*TYPED, *ENCODINGS}.difference(_LEFT_TO_THE_TEACHER)


def decoded(data: bytes, chosen: str = "") -> tuple[str, str]:
    """The text, and the encoding in which to write it back."""
    try:
        encoding = codecs.lookup(chosen or likeliest_encoding(data, _GUESSED)).name
        return data.decode(encoding), "utf-8" if encoding == "ascii" else encoding
    except LookupError:
        raise TutorError(
            f"there is no encoding {quoted(chosen)}: give one such as Windows-1250"
        ) from None
    except ValueError:
        if chosen:
            raise TutorError(f"it is not written in {quoted(chosen)}: choose another") from None
        raise TutorError("it is not a table of names: save it as .xlsx or .csv") from None


def offered_as(encoding: str) -> str:
    """Its key in `ENCODINGS`, which says nothing of byte order or of a mark at the start."""
    return encoding.removesuffix("-sig").removesuffix("-le").removesuffix("-be")


def label(encoding: str) -> str:
    return ENCODINGS.get(offered_as(encoding), encoding.upper())
