"""Every game that a learner has finished, with what the coach made of it."""

import io
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from sqlite3 import Connection
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from tutor.coach.judgement import VERSION
from tutor.course.training.report import PlayReport
from tutor.engine.errors import quoted
from tutor.engine.game import Game, places_of
from tutor.engine.names import name_key
from tutor.engine.words import count, listing
from tutor.records import dumps, loads
from tutor.storage.file_names import safe_name
from tutor.storage.folders import home
from tutor.storage.sqlite import Damage, Database, Schema

FILE_NAME = "games.sqlite"
_FORMAT_1 = (
    "CREATE TABLE games (id TEXT, learner TEXT, time REAL, game TEXT, player TEXT, "
    "place INTEGER, rivals TEXT, own TEXT, record TEXT)",
    "CREATE TABLE reports (id TEXT, learner TEXT, coach INTEGER, report TEXT)",
)
_SCHEMA = Schema("the file of finished games", [_FORMAT_1])


@dataclass(frozen=True)
class KeptGame:
    id: str
    time: float
    game: str
    player: str  # the learner's name at the table; empty if that is not known
    place: int  # 1 for a win, and 0 without a player
    rivals: tuple[str, ...]  # levels or names, each once
    own: tuple[int, ...]  # the lines that the learner chose without help
    record: str
    report: PlayReport | None  # None until the present coach has judged it

    @cached_property
    def played(self) -> Game:
        return loads(self.record)

    @property
    def file_name(self) -> str:
        when = datetime.fromtimestamp(self.time)
        return safe_name(f"{self.game.rstrip('!')} {when:%Y-%m-%d %H.%M.%S}") + ".game"

    @property
    def against(self) -> str:
        return listing(self.rivals)


class KeptGames:
    """One learner's. Trouble with the file is a TutorError, and news of damage is in `news`."""

    def __init__(self, learner: str, database: Database | None = None) -> None:
        self.news: list[str] = []
        self._learner = learner if database else name_key(learner)
        self._database = database or Database(home() / FILE_NAME, _SCHEMA, self._damaged)

    def keep(
        self,
        game: Game,
        player: str = "",
        rivals: Iterable[str] = (),
        own: Iterable[int] = (),
        replacing: str = "",
    ) -> str:
        """Returns its id. A game that is taken up again and ends anew is `replacing` that id."""
        key, place = replacing or uuid4().hex, places_of(game)[player] if player else 0
        listed = "\n".join(dict.fromkeys(rivals)), " ".join(map(str, own))
        text = dumps(game).encode(errors="replace").decode()
        row = (key, self._learner, time.time(), game.name, player, place, *listed, text)

        def insert(connection: Connection) -> None:
            same = "SELECT id FROM games WHERE id = ? OR (learner = ? AND record = ?)"
            for (earlier,) in connection.execute(same, (replacing, self._learner, text)).fetchall():
                _delete(connection, earlier)
            connection.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

        self._database.write(insert)
        return key

    def all(self, game: str | None = None) -> list[KeptGame]:
        """Oldest first."""
        judged = self._database.rows("reports", learner=self._learner)
        reports = {key: (coach, text) for key, _, coach, text in judged}
        found = []
        for key, _, when, name, player, place, rivals, own, record in self._database.rows(
            "games", learner=self._learner, **({"game": game} if game else {})
        ):
            coach, text = reports.get(key, (0, ""))
            report = PlayReport.loads(text) if coach == VERSION else None
            listed = tuple(rivals.splitlines()), tuple(map(int, own.split()))
            found.append(KeptGame(key, when, name, player, place, *listed, record, report))
        return found

    def set_report(self, kept: KeptGame, report: PlayReport) -> None:
        """A game that has been deleted meanwhile gets none."""
        values = (VERSION, report.dumps(), kept.id)

        def insert(connection: Connection) -> None:
            connection.execute("DELETE FROM reports WHERE id = ?", (kept.id,))
            connection.execute(
                "INSERT INTO reports SELECT id, learner, ?, ? FROM games WHERE id = ?", values
            )

        self._database.write(insert)

    def delete(self, key: str) -> None:
        self._database.write(lambda connection: _delete(connection, key))

    def _damaged(self, damage: Damage) -> None:
        aside = f" It is set aside as {quoted(damage.aside, 300)}." if damage.aside else ""
        saved = count(damage.kept.get("games", 0), "game")
        self.news.append(f"The file of finished games was damaged.{aside} {saved} could be read.")


def zipped(games: Iterable[KeptGame]) -> bytes:
    """The records, numbered in order."""
    output = io.BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for number, kept in enumerate(games, 1):
            archive.writestr(f"{number:03} {kept.file_name}", kept.record)
    return output.getvalue()


def _delete(connection: Connection, key: str) -> None:
    for table in ("games", "reports"):
        connection.execute(f"DELETE FROM {table} WHERE id = ?", (key,))
