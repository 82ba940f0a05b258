"""Saves a game to a file that the learner names."""

from datetime import date

import ipywidgets

from tutor.engine.game import Game
from tutor.records import FileTakenError, dumps, save
from tutor.storage.file_names import as_path, safe_name, unused_path
from tutor.ui.screen import Screen


class Saver(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        stem = safe_name(f"{game.name.rstrip('!')} {date.today()}")
        self._name = ipywidgets.Text(
            unused_path(as_path(f"{stem}.game")).name, description="File name"
        )
        buttons = (
            self.button("Save in this folder", self._save),
            self.button("Download", self._download),
        )
        self.show(self.row(self._name, *buttons))

    def _file_name(self) -> str:
        name = str(as_path(self._name.value.strip()))
        return name if name.endswith(".game") else f"{name}.game"

    def _save(self) -> None:
        path = as_path(self._file_name())
        try:
            save(self._game, path)
        except FileTakenError:
            self.say(f"Another file is called {path}. Choose another name.", tone="warn")
        else:
            self.say(f"Saved as {path.resolve()}.", tone="good")

    def _download(self) -> None:
        self.download(
            as_path(self._file_name()).name, dumps(self._game), "It is in your downloads."
        )
