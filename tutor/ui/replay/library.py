"""The learner's finished games, the shelves of records, and the upload button."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import ipywidgets

from tutor.course.training.kept_games import KeptGame, KeptGames
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.replay.panels import Tile, shelf
from tutor.drawing.your_play import card
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.record import Record
from tutor.engine.words import count, listing
from tutor.flows.game_list import GameList
from tutor.records import read, read_file
from tutor.records.editing import SUFFIX, RecordFile
from tutor.records.examples import examples
from tutor.records.reader import LARGEST
from tutor.records.tree import Place
from tutor.records.unsaved_notes import every_unsaved
from tutor.storage.folders import newest_files
from tutor.ui.learner import Learner
from tutor.ui.replay.analysis import Reviewed
from tutor.ui.replay.viewer import STYLES, Viewer, WayBack
from tutor.ui.screen import Files, Screen

_MOST_OWN_FILES = 12
_CREDIT = "The library's games are computer-played, and their notes are model-written."


class Library(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._openers: list[Callable[[], None]] = []
        self._examples = {
            game: [(path, read_file(path)) for path in examples(game)] for game in catalogue.names()
        }
        self._learner = Learner(self, self._list_games)
        self._games = GameList(self, self, self._paint_games)
        self.on_close(self._games.stop)
        self._way_back = WayBack("Library", self._show_shelves)
        self.shelves = self.surface(self._clicked)
        self.shelves.paint(played=NOTHING)
        self.uploader = self.upload(
            "Upload a record", self._uploaded, accept=f"{SUFFIX},.txt"
        ).add_class("ct-primary")
        limit = ipywidgets.Label(f"A {SUFFIX} file of at most {LARGEST >> 20} MiB.")
        self.show(self.shelves, self.row(self.uploader, limit))
        self.add_styles(*STYLES, "drawing/your_play.css")
        self.guard(self._show_shelves)()

    @property
    def game(self) -> Game:
        """A new game that stands at the position on show."""
        if not isinstance(self.guest, Viewer):
            raise TutorError("open a game in the replay first, and step to the position you want")
        return self.guest.game

    def review(self, kept: KeptGame, line: int | None = None) -> None:
        if not self.guest:
            self.host(kept_viewer(kept, self._way_back, line))

    def still(self) -> str:
        records = (record for shelved in self._examples.values() for _, record in shelved)
        return join(paragraph(f"{each.title}: {each.header.get('theme', '')}") for each in records)

    def _show_shelves(self) -> None:
        self._openers = []
        shelves = [
            shelf(
                game, [self._tile(record, partial(self._open_file, path)) for path, record in found]
            )
            for game, found in self._examples.items()
        ]
        files = [
            Tile(path.name, "", self._click_for(partial(self._open_file, path)))
            for path in newest_files(Path(), f"*{SUFFIX}")[:_MOST_OWN_FILES]
        ]
        own = shelf("Your latest files in this folder", files)
        credit = paragraph(_CREDIT, "ct-small")
        self.shelves.paint(shelves=join([self._unsaved(), credit, *shelves, own]))
        self.close_guest()
        self._list_games()

    def _unsaved(self) -> Markup:
        tiles = []
        for kept in every_unsaved()[:_MOST_OWN_FILES]:
            with suppress(TutorError):
                record = kept.record
                tiles.append(self._tile(record, partial(self._open, record, RecordFile())))
        return shelf("Notes that you have not saved", tiles)

    def _tile(self, record: Record, opener: Callable[[], None]) -> Tile:
        moves = sum(entry.line.move is not None for entry in record.entries)
        players = record.setup.players
        size = f"{count(len(players), 'player')} · {count(moves, 'move')}"
        about = record.header.get("theme") or listing(players)
        return Tile(record.title or record.setup.game, about, self._click_for(opener), size)

    def _click_for(self, opener: Callable[[], None]) -> str:
        self._openers.append(opener)
        return f"open:{len(self._openers) - 1}"

    def _list_games(self) -> None:
        kept = KeptGames(self._learner.name)
        self._games.show(kept)
        self.tell_of(kept.news)

    def _paint_games(self) -> None:
        name, games = self._learner.shown_name, self._games.draw()
        self.shelves.paint(
            played=games and card(f"{name}'s games" if name else "Your games", games)
        )

    def _clicked(self, target: str) -> None:
        verb, _, number = target.partition(":")
        if verb == "open":
            self._openers[int(number)]()
        else:
            self._games.act(target)
            self._paint_games()

    def _open_file(self, path: Path) -> None:
        file = RecordFile()
        self._open(file.open(path), file)

    def _uploaded(self, files: Files) -> None:
        name, data = files[0]
        self._open(read(data), RecordFile(name))

    def _open(self, record: Record, file: RecordFile) -> None:
        if self.guest:
            return  # a second click, made before the first game appeared
        self.host(Viewer(record, file, way_back=self._way_back))
        self.say("")


def kept_viewer(kept: KeptGame, way_back: WayBack, line: int | None = None) -> Viewer:
    """The review of a finished game. With `line`, it opens just after that line."""
    record = read(kept.record)
    learner = Reviewed(record.setup.seat_of(kept.player), kept.own) if kept.player else None
    file = RecordFile(kept.file_name)
    viewer = Viewer(record, file, guess=False, learner=learner, way_back=way_back)
    if line is not None:
        viewer.cursor.go(Place((), line + 1))
    viewer.guard(viewer.review)()
    return viewer
