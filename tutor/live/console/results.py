"""Takes each activity's results out of the room: as a table, as records, and as hand-ins."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tutor.classroom import formats
from tutor.classroom.assignments.work import SUFFIX, Work
from tutor.classroom.folders import HAND_INS, KEY_FILE
from tutor.classroom.names import file_stem
from tutor.classroom.reports.spreadsheet import csv_bytes
from tutor.course.learner.learner import Learner
from tutor.drawing.room.results import Done, activity_list
from tutor.engine.errors import TutorError
from tutor.flows.flow import Frame
from tutor.flows.replay.notes import UnsavedNotes, notes_of
from tutor.live.console.desk import Desk
from tutor.live.console.pane import DeskScreen, Pane
from tutor.live.wire import Data
from tutor.records import read, read_file
from tutor.storage.file_names import unused_path
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_limited
from tutor.storage.writing import write_atomically

RESULTS_FOLDER = "room-results"


class ResultsPane(Pane):
    """`show` opens a screen, as `Console.make_guest` knows them."""

    remembers = ("_listed", "_games")

    def __init__(self, screen: DeskScreen, show: Callable[..., object]) -> None:
        super().__init__(screen)
        self._show = show
        self._listed = 0  # the activity whose games are listed
        self._games: list[str] = []  # by their keys
        self._titles: dict[str, str] = {}

    def recalled(self) -> None:
        if self._listed:
            self._titles = self.desk.call("results", number=self._listed)["titles"]

    def draw(self) -> Frame:
        state = self.desk.state
        games = {key: title for key, title in self._titles.items() if key in self._games}
        done = [
            Done(
                **each,
                running=each["number"] == state["running"],
                games=games if each["number"] == self._listed else None,
            )
            for each in reversed(state["activities"])
        ]
        return Frame(regions={"results": activity_list(done)})

    def clicked(self, target: str) -> None:
        kind, digits, game = [*target.split(":"), ""][:3]
        number = int(digits)
        if kind == "resume":
            change_activity(self.desk, "resume", number=number)
        elif kind in ("review", "project"):
            self._show(f"{kind} game", number, game)
        elif kind == "record":
            record = record_of(self.desk, number, game)
            self.door.download(f"{file_stem(self._titles[game])}.game", record.encode())
        else:
            results = self.desk.call("results", number=number)
            self._listed, self._titles = number, results["titles"]
            self._games = list(self._titles)
            if kind == "table":
                name = file_stem(results["plan"]["title"])
                self.door.download(f"{name}.csv", csv_bytes(results["rows"]))
            elif kind == "grade":
                self._show("grading", str(hand_in(results)))


def record_of(desk: Desk, number: int, game: str) -> str:
    results = desk.call("results", number=number)
    if game not in results["titles"]:
        raise TutorError("that game cannot be shown while its deal is still being played")
    return str(results["records"][results["titles"][game]])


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


def file_notes(teacher: Learner, folder: Path) -> None:
    """Unsaved notes on a closed room's games move to its folder, as they hold pupils' names."""
    for saved in notes_of(teacher):
        noted = read(text := saved.memory["record"])
        # A pupil may have been renamed since, but a deal is known by its seed.
        if any(read_file(each).setup.seed == noted.setup.seed for each in folder.glob("*.game")):
            name = f"{file_stem(noted.title or noted.setup.game)} with notes.game"
            write_atomically(unused_path(folder / name), text)
            held = UnsavedNotes(teacher, noted)
            held.name, held.text = saved.name, text
            held.forget()
