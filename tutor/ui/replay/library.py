"""The shelf of annotated games, the learner's own records, and the upload button."""

from pathlib import Path

import ipywidgets

from tutor.drawing.html import escape, paragraph
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.record import Record
from tutor.engine.words import count
from tutor.records import read, read_file
from tutor.records.editing import SUFFIX, RecordFile
from tutor.records.examples import examples
from tutor.records.reader import LARGEST
from tutor.storage.folders import newest_files
from tutor.ui.replay.viewer import STYLES, Viewer, WayBack
from tutor.ui.screen import Files, Screen

_MOST_OWN_FILES = 12
_CREDIT = "The library's games are computer-played, and their notes are model-written."


class Library(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self._examples = {
            game: [(path, _label(read_file(path))) for path in examples(game)]
            for game in catalogue.names()
        }
        self.shelves = self.surface(self._clicked)
        self.uploader = self.upload(
            "Upload a record", self._uploaded, accept=f"{SUFFIX},.txt"
        ).add_class("ct-primary")
        limit = ipywidgets.Label(f"A {SUFFIX} file of at most {LARGEST >> 20} MiB.")
        self.show(self.shelves, self.row(self.uploader, limit))
        self.add_styles(*STYLES)
        self._show_shelves()

    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        if not isinstance(self.guest, Viewer):
            raise TutorError("open a game in the replay first, and step to the position you want")
        return self.guest.game

    def still(self) -> str:
        labels = (label for shelf in self._examples.values() for _, label in shelf)
        return "".join(f"<p>{label.replace('<span', ' <span')}</p>" for label in labels)

    def _show_shelves(self) -> None:
        latest = newest_files(Path(), f"*{SUFFIX}")[:_MOST_OWN_FILES]
        own = [(path, f"<b>{escape(path.name)}</b>") for path in latest]
        self._paths, html = [], ""
        for heading, shelf in (*self._examples.items(), ("Your latest files in this folder", own)):
            buttons = "".join(
                f'<button type="button" data-click="open:{number}">{label}</button>'
                for number, (_, label) in enumerate(shelf, len(self._paths))
            )
            self._paths += [path for path, _ in shelf]
            if shelf:
                html += f'<div class="ct-heading">{escape(heading)}</div>'
                html += f'<div class="replay-shelf">{buttons}</div>'
        self.shelves.paint(shelves=paragraph(_CREDIT, "ct-small") + html)
        self.close_guest()

    def _clicked(self, target: str) -> None:
        file = RecordFile()
        self._open(file.open(self._paths[int(target.removeprefix("open:"))]), file)

    def _uploaded(self, files: Files) -> None:
        name, data = files[0]
        self._open(read(data), RecordFile(name))

    def _open(self, record: Record, file: RecordFile) -> None:
        if self.guest:
            return  # a second click, made before the first game appeared
        self.host(Viewer(record, file, way_back=WayBack("Library", self._show_shelves)))
        self.say("")


def _label(record: Record) -> str:
    moves = sum(entry.line.move is not None for entry in record.entries)
    size = f"{count(len(record.setup.players), 'player')} · {count(moves, 'move')}"
    return (
        f"<b>{escape(record.title)}</b><span>{escape(record.header.get('theme', ''))}</span>"
        f'<span class="ct-small">{size}</span>'
    )
