"""Takes each activity's results out of the room: as a table, as records, and as hand-ins."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutor.classroom import formats
from tutor.classroom.assignments.work import SUFFIX, Work
from tutor.classroom.folders import HAND_INS, KEY_FILE
from tutor.classroom.names import file_stem
from tutor.classroom.projector.slides import ShowData
from tutor.classroom.reports.spreadsheet import csv_bytes
from tutor.drawing.markup import Markup
from tutor.drawing.room.results import Done, activity_list
from tutor.engine.errors import TutorError
from tutor.flows.flow import Frame
from tutor.live.console.desk import Desk
from tutor.live.console.pane import Pane
from tutor.live.wire import Data
from tutor.storage.file_names import unused_path
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_limited
from tutor.storage.writing import write_atomically

RESULTS_FOLDER = "room-results"


class Outlets(NamedTuple):
    """What only the notebook can do with a result."""

    download: Callable[[str, bytes], object]
    review: Callable[[str], object]  # a record's text
    project: Callable[[ShowData], object]
    grade: Callable[[Path], object]
    poster: Callable[[Callable[[], Markup]], object]  # fills the screen with what is drawn


class ResultsPane(Pane):
    def __init__(self, desk: Desk, outlets: Outlets) -> None:
        super().__init__(desk)
        self._outlets = outlets
        self._records: tuple[str, int, dict[str, str]] = ("", 0, {})  # of one room's activity

    def _draw(self) -> Frame:
        state, (code, number, records) = self.desk.state, self._records
        done = [
            Done(
                **each,
                running=each["number"] == state["running"],
                records=list(records)
                if (code, number) == (state["code"], each["number"])
                else None,
            )
            for each in reversed(state["activities"])
        ]
        return Frame(0, {"results": activity_list(done)})

    def _act(self, key: str, value: str, seat: int) -> None:
        desk, outlets = self.desk, self._outlets
        kind, number, title = [*key.split(":", 2), "", ""][:3]
        if not number.isdecimal():
            return
        if kind == "resume":
            change_activity(desk, "resume", number=int(number))
            return
        results = desk.call("results", number=int(number))
        self._records = desk.state["code"], int(number), results["records"]
        if kind == "table":
            outlets.download(
                f"{file_stem(results['plan']['title'])}.csv", csv_bytes(results["rows"])
            )
        elif kind == "grade":
            outlets.grade(hand_in(results))
        elif (record := results["records"].get(title)) is None:
            return
        elif kind == "review":
            outlets.review(record)
        elif kind == "project":
            outlets.project({"record": record})
        elif kind == "record":
            outlets.download(f"{file_stem(title)}.game", record.encode())


def change_activity(desk: Desk, command: str, **arguments: object) -> None:
    """An assignment that this ends goes to its marking folder, once nobody can add to it."""
    ended = desk.running
    desk.call(command, **arguments)
    if ended.get("kind") == "assignment":
        try:
            hand_in(desk.call("results", number=ended["number"]))
        except TutorError as error:
            raise TutorError(f"the work is kept in the room for now, as {error}") from None


def hand_in(results: Data) -> Path:
    """File an assignment's work beside its key, where grading looks. Returns that folder."""
    folder = Path(results["plan"]["folder"])
    if not folder.is_dir():
        raise TutorError(f"the assignment's folder has been moved or deleted: it was {folder}")
    filed: dict[str, list[tuple[Path, int]]] = defaultdict(list)
    for path in (folder / HAND_INS).rglob(f"*{SUFFIX}"):
        with suppress(TutorError):  # grading tells of it
            earlier = Work.loads(read_limited(path, formats.LIMITS[formats.HAND_IN], "a hand-in"))
            filed[earlier.id].append((path, earlier.changes))
    for text in results["hand_ins"].values():
        # Earlier copies of this work go, whatever they or the pupil were called.
        work, files = Work.loads(text), OwnFiles()
        outdated = [path for path, changes in filed[work.id] if changes <= work.changes]
        for path in outdated:
            files.adopt(path)
        written = files.save_beside(folder / HAND_INS / work.file_name, text)
        for path in outdated:
            if not path.samefile(written) and not files.remove(path):
                raise TutorError(f"an earlier copy of this work cannot be deleted: {path}")
    return folder


def close_room(desk: Desk, place: Path) -> Path | None:
    """Save all results in a new folder, which is returned, and only then have the room deleted."""
    desk.call("end")
    day = time.strftime("%Y-%m-%d", time.localtime(desk.state["opened"]))
    name = f"{day} {file_stem(desk.state['title'])}".replace(".", "_")
    folder = unused_path(place / RESULTS_FOLDER / name)
    for activity in desk.state["activities"]:
        results = desk.call("results", number=activity["number"])
        stem = f"{activity['number']} {file_stem(activity['title'])}"
        games = results["records"] | results["withheld"]
        files: list[tuple[str, str | bytes]] = [
            (f"{stem} - {file_stem(title)}.game", text) for title, text in games.items()
        ]
        if results["hand_ins"] and Path(results["plan"]["folder"]).is_dir():
            hand_in(results)
        elif results["hand_ins"]:  # the room may hold the only key that can grade them
            files.append((f"{stem}/{KEY_FILE}", results["plan"]["key"]))
            files += [(f"{stem}/{HAND_INS}/{n}", text) for n, text in results["hand_ins"].items()]
        if results["rows"][1:]:
            files.append((f"{stem}.csv", csv_bytes(results["rows"])))
        for file, content in files:
            write_atomically(unused_path(folder / file), content)
    desk.call("close")
    return folder if folder.exists() else None
