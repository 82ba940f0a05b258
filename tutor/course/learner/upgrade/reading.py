"""Reads the three databases and five folders of earlier releases, in the shapes of today."""

import json
import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.exercises.released import released_answer
from tutor.course.learner.ids import digest
from tutor.course.learner.learner import NOBODY
from tutor.course.learner.schema import SCHEMA
from tutor.course.learner.upgrade.frozen import RELEASED, guided_table
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import name_key
from tutor.records import loads
from tutor.storage.rescue import Row, Shape, connect, readable_rows
from tutor.storage.sqlite import is_whole, refuse_if_newer

LOGS = ("attempts", "own_exercises", "tests", "puzzle_results", "found_puzzles")
_PATIENCE = 0.5  # seconds; an old kernel holds its lock for a moment
_TABLE_MEMORY = re.compile(r"^table memory: (.*)\n", re.MULTILINE)


class OldPlace(NamedTuple):
    source: str  # tells it from all others, whatever becomes of it
    owner: str  # the digest of a name's key, or NOBODY
    time: float
    kind: str
    name: str
    memory: Mapping[str, object]


class OldData:
    """All that can be read of some of the old files. Learners go by the digest of their key."""

    def __init__(self, home: Path, names: Iterable[str]) -> None:
        self.home = home
        self.names: dict[str, str] = {}
        self.guessed_names: dict[str, str] = {}
        self.chosen: tuple[str, float] | None = None
        self.logs: dict[tuple[str, str], list[Row]] = defaultdict(list)  # by table and learner
        self.games: list[Row] = []
        self.places: list[OldPlace] = []
        self.news: list[str] = []
        self.unread: set[str] = set()  # those that may open another time
        self.was_locked = False
        readers: dict[str, Callable[[Path], None]] = {
            "progress.sqlite": self._progress,
            "bookmarks.sqlite": self._bookmarks,
            "games.sqlite": self._games,
            "unfinished": self._unfinished,
            "assignments": self._work,
            "real-table": self._pads,
            "editor": self._drafts,
            "unsaved-notes": self._notes,
        }
        for name in names:
            with self._trying(home / name):
                readers[name](home / name)

    @contextmanager
    def _trying(self, path: Path) -> Iterator[None]:
        """Trouble with one file costs no other."""
        told = f"An earlier card-tutor saved {quoted(path, 300)}"
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self.unread.add(path.relative_to(self.home).parts[0])
            self.was_locked |= getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
            self.news.append(f"{told}, which is locked or out of reach. It will be tried again.")
        except TutorError as error:
            self.news.append(f"{told}, which cannot be opened and is left as it is: {error}")
        except (ValueError, TypeError, LookupError, RecursionError):
            self.news.append(f"{told}, which is damaged and is left as it is.")

    def _tables(self, path: Path, *formats: Mapping[str, Shape]) -> dict[str, list[Row]]:
        """Each of the `formats` has the tables of one version."""
        try:
            with closing(connect(path, _PATIENCE)) as file:
                file.execute("BEGIN")
                (version,) = file.execute("PRAGMA user_version").fetchone()
                refuse_if_newer("it", version, len(formats))
                if version > 0 and is_whole(file, shapes := formats[version - 1]):
                    query = "SELECT * FROM {} ORDER BY rowid".format
                    return defaultdict(list, {t: file.execute(query(t)).fetchall() for t in shapes})
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # which is a missing table
                raise
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            pass
        self.news.append(
            f"An earlier card-tutor saved {quoted(path, 300)}, which is damaged and is left as it "
            "is. The tutor has kept all that it could still read there."
        )
        return {table: readable_rows(path, table, shape) for table, shape in formats[-1].items()}

    def _files(self, folder: Path, suffix: str) -> list[Path]:
        """`glob` would pass in silence over a folder that cannot be listed."""
        found = []
        with self._trying(folder):
            for path in sorted(folder.iterdir()):
                if path.is_dir():
                    found += self._files(path, suffix)
                elif path.suffix == suffix and not path.name.startswith("."):
                    found.append(path)
        return found

    def _learner(self, key: str) -> str:
        name = key.title()
        self.guessed_names.setdefault(digest(key), name if name_key(name) == key else key)
        return digest(key)

    def _progress(self, path: Path) -> None:
        today = SCHEMA.shapes(1)
        second = {"learners": _shape("learner time name")} | {log: today[log] for log in LOGS}
        tables = self._tables(path, dict(list(second.items())[:4]), second)
        for key, when, name in tables["learners"]:
            self.names[digest(key)], self.chosen = name, (digest(key), when)
        own: dict[tuple[str, str], Exercise] = {}
        for key, _, _, id, text in tables["own_exercises"]:
            with suppress(TutorError):
                own[key, id] = read_exercise(text)
        tables["attempts"] = [
            (*row[:-1], _numbered(own.get((row[0], row[3])) or row[3], row[-1]))
            for row in tables["attempts"]
        ]
        # These were rated with no allowance for guessing, and the ratings stand.
        tables["puzzle_results"] = [(*row, 0) for row in tables["puzzle_results"]]
        for log in LOGS:
            owners = {key: self._learner(key) for key in {row[0] for row in tables[log]}}
            for row in tables[log]:
                self.logs[log, owners[row[0]]].append(row[1:])

    def _bookmarks(self, path: Path) -> None:
        tables = self._tables(path, {"bookmarks": _shape("learner name time place")})
        for key, mark, when, text in tables["bookmarks"]:
            owner = self._learner(key)
            self.places.append(OldPlace(f"{owner} {mark}", owner, when, *_bookmark(mark, text)))

    def _games(self, path: Path) -> None:
        games = {
            **_shape("id learner time game player place rivals own record"),
            "place": "INTEGER",
        }
        reports = {**_shape("id learner coach report"), "coach": "INTEGER"}
        tables = self._tables(path, {"games": games, "reports": reports})
        judged = {id: report for id, _, *report in tables["reports"]}
        for id, key, *rest in tables["games"]:
            self.games.append((id, self._learner(key), *rest, *judged.get(id, (0, ""))))

    def _unfinished(self, folder: Path) -> None:
        for path in self._files(folder, ".game"):
            with self._trying(path):
                when, text = _read(path)
                owner, *below = path.relative_to(folder).parts
                line, record = _TABLE_MEMORY.search(text), _TABLE_MEMORY.sub("", text, 1)
                game, table = loads(record), {}
                with suppress(ValueError, TypeError, RecursionError):  # it plays without
                    table = dict(json.loads(line[1] if line else "{}"))
                for name in game.players:
                    if digest(name_key(name)) == owner:
                        self.guessed_names[owner] = name
                place = ("guided", game.name) if below[0] == "guided" else ("game", path.stem)
                if below[0] == "guided" and table.get("answers"):
                    table = guided_table(game.name, table)
                self._add(path, owner, when, *place, {"record": record, "table": table})

    def _notes(self, folder: Path) -> None:
        for path in self._files(folder, ".json"):
            with self._trying(path):
                when, text = _read(path)
                saved = json.loads(text)
                refuse_if_newer("it", saved["format"], 1)
                memory = {"bases": list(saved["bases"]), "record": str(saved["record"])}
                self._add(path, NOBODY, when, "notes", path.stem, memory)

    def _work(self, folder: Path) -> None:
        for path in self._files(folder, ".json"):
            with self._trying(path):
                when, text = _read(path)
                name = "{assignment} {id}".format_map(json.loads(text))
                self._add(path, NOBODY, when, "work", name, {"work": text})

    def _pads(self, folder: Path) -> None:
        for file, game in RELEASED["pads"].items():
            self._generations(folder / file, "real table", game, lambda text, _: {"pad": text})

    def _drafts(self, folder: Path) -> None:
        file = ""
        with self._trying(path := folder / "draft-file.json"):
            file = _read(path)[1] if path.exists() else ""
        self._generations(
            folder / "draft.json",
            "editor",
            "",
            lambda text, latest: {"draft": text, "file": file * latest},
        )

    def _generations(
        self, path: Path, kind: str, name: str, memory: Callable[[str, bool], Mapping[str, object]]
    ) -> None:
        """A file and those set aside before it. Being set aside makes it no new source."""
        earlier = {
            int(found[1] or 1): each
            for each in self._files(path.parent, path.suffix)
            if (found := re.fullmatch(rf"{path.stem} earlier(?: (\d+))?", each.stem))
        }
        latest = {next(n for n in count(1) if n not in earlier): path} if path.exists() else {}
        for number, each in (earlier | latest).items():
            with self._trying(each):
                when, text = _read(each)
                called = name if each == path else f"{name} earlier {number}".strip()
                source = f"{path.name} {number}"
                self.places.append(
                    OldPlace(source, NOBODY, when, kind, called, memory(text, each == path))
                )

    def _add(self, path: Path, *place: Any) -> None:
        self.places.append(OldPlace(path.relative_to(self.home).as_posix(), *place))


def _shape(columns: str) -> dict[str, str]:
    return {name: "REAL" if name == "time" else "TEXT" for name in columns.split()}


def _read(path: Path) -> tuple[float, str]:
    with path.open(encoding="utf-8") as file:
        return os.fstat(file.fileno()).st_mtime, file.read()


def _numbered(asked: Exercise | str, answer: str) -> str:
    with suppress(ValueError):
        if answer.startswith('"'):
            return json.dumps(released_answer(asked, json.loads(answer)))
    return answer


def _bookmark(mark: str, text: str) -> tuple[str, str, Mapping[str, object]]:
    """Its kind, name and memory. One that fits nothing that was shipped keeps its old name."""
    kind, _, name = mark.partition(": ")
    if kind == "example" and text.isdecimal():
        return kind, RELEASED["examples"].get(name, mark), {"step": int(text)}
    if kind == "sandbox":
        return kind, name, {"clicks": text.split()}
    if kind == "guess" and text in (choices := RELEASED["guesses"].get(name, ())):
        return kind, name, {"guessed": choices.index(text)}
    if kind in ("first move", "first game"):
        return "milestone", mark, {"reached": True}
    return "bookmark", mark, {"text": text}
