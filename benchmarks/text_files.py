"""How many small rosters, records and exercises are read rightly, by language and encoding."""

from collections.abc import Iterator
from random import Random

from benchmarks import Settings, print_table
from benchmarks._class_lists import LANGUAGES, class_list, people
from tutor.classroom.rosters.encodings import decoded
from tutor.storage.reading import decode

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
PLAIN = ["Ann Lee", "Oliver Smith", "Amelia Jones", "Harry Brown", "Noah Khan", "Grace Evans"]


def run(settings: Settings) -> None:
    print("Rosters have 3, 8 or 25 names. Records and exercises have one name of the language.\n")
    headings = ("row", "code page", "rosters", "with one such name", "records and exercises")
    print_table((*headings, "all of these in Unicode"), _rows(settings))


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    for language in filter(settings.wants, LANGUAGES):
        page, luck, count = LANGUAGES[language][0], Random(1), settings.size(50, 2)
        rosters = [class_list(language, luck, size) for size in (3, 8, 25) * count]
        names = [name for name in people(language, luck, 36) if not name.isascii()]
        mixed = [_among_plain(luck.choice(names), luck) for _ in range(count)]
        typed = [text for _ in range(count) for text in _typed(luck.choice(names))]
        yield (
            language,
            page,
            _share([decoded(text.encode(page))[0] == text for text in rosters]),
            _share([decoded(text.encode(page))[0] == text for text in mixed]),
            _share([decode(text.encode(page)) == text for text in typed]),
            _share(
                [decoded(text.encode(x))[0] == text for x in UNICODE for text in rosters + mixed]
                + [decode(text.encode(x)) == text for x in UNICODE for text in typed]
            ),
        )


def _among_plain(name: str, luck: Random) -> str:
    rows = [name, *luck.sample(PLAIN, luck.randint(2, 6))]
    return "\r\n".join(["Name", *luck.sample(rows, len(rows))])


def _typed(name: str) -> list[str]:
    record = f"game: No Thanks!\nplayers: Ann, Bo, {name}"
    return [record, f"question: What should {name} do?\naccept: take\n\n{record}\ncard 3\n"]


def _share(right: list[bool]) -> str:
    return f"{sum(right)} of {len(right)}"
