"""One pupil against the computer: from a position, in a guided game, or on deals of their own."""

import secrets

from tutor.engine.game import Game, new_game
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.words import signed
from tutor.flows.flow import Flow, Frame, Memory
from tutor.flows.frame import combined
from tutor.flows.guided.flow import GuidedFlow
from tutor.flows.guided.script import script_of
from tutor.flows.scheduler import Scheduler
from tutor.flows.table.commands import Command
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.playback import Playback, Played
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Features
from tutor.live import limits
from tutor.live.activities.activity import SEED_BITS
from tutor.live.activities.own_pace.last_page import WHAT_NEXT
from tutor.live.wire import Data
from tutor.records import dumps, loads

_FEATURES = Features(extras=False, settings=False)


class SoloGames(Flow):
    """Its memory also has the game's "progress", so that the teacher's grid replays nothing."""

    remembers = ("_seed", "_earlier")
    starts_by_chance = True

    def __init__(self, page: Data, scheduler: Scheduler) -> None:
        super().__init__()
        self._page, self._scheduler = page, scheduler
        self._earlier: list[Memory] = []  # each game's "progress" and "record"
        self._seed = secrets.randbits(SEED_BITS)
        self._table = self._lay().start()

    def frame(self, seat: int = 0) -> Frame:
        return self._table.frame().within(len(self._earlier))

    def stamp(self, seat: int = 0) -> int:
        return combined(len(self._earlier), self._table.stamp())

    @property
    def memory(self) -> Memory:
        return {**super().memory, "progress": self._progress(), "table": self._table.memory}

    def recall(self, memory: Memory) -> None:
        super().recall(memory)
        self._table.close()
        self._table = self._lay()
        self._table.recall(memory["table"])

    def close(self) -> None:
        self._table.close()
        super().close()

    def _act(self, key: str, value: str, seat: int) -> None:
        self._table.act(key, value)

    def _lay(self) -> TableFlow:
        page, game = self._page, _game(self._page, self._seed)
        if page["kind"] == "first game":
            guided = GuidedFlow(game, self._scheduler, features=_FEATURES)
            guided.what_next = WHAT_NEXT
            table: TableFlow = guided
        else:
            you = game.players[0] if page["kind"] == "game" else page["you"]
            players = players_for(game, you, page.get("level"))
            table = TableFlow(game, players, self._scheduler, features=_FEATURES, one_screen=True)
        if len(self._earlier) + 1 >= limits.MOST_GAMES:
            table.caption = "This is your last game, until your teacher starts some more."
        elif page["kind"] == "game":
            table.commands = [Command("again", "New game", self._deal_again, at_end=True)]
        table.listen(self._changed)
        return table

    def _deal_again(self) -> None:
        self._earlier.append({"progress": self._progress(), "record": dumps(self._table.game)})
        self._table.close()
        self._seed = secrets.randbits(SEED_BITS)
        self._table = self._lay().start()

    def _progress(self) -> Memory:
        table, game = self._table, self._table.game
        if game.to_move is None:
            you = game.players[table.runner.seating.people[0]]
            return {"won": you in game.winners, "score": game.scores[you]}
        if isinstance(table, GuidedFlow):
            return dict(zip(("rule", "of"), table.progress, strict=True))
        return {"move": len(table.runner.playback.moves)}


def progress_text(progress: Memory) -> str:
    if "score" in progress:
        score = signed(progress["score"])
        return f"won with {score}" if progress["won"] else f"finished with {score}"
    return ("rule {rule} of {of}" if "rule" in progress else "move {move}").format(**progress)


def records_in(memory: Memory, page: Data) -> list[str]:
    found = [each["record"] for each in memory.get("earlier", ()) if "record" in each]
    if moves := memory.get("table", {}).get("moves"):
        game = _game(page, memory.get("seed", 0))
        Playback(game).return_to(Played(memory["table"].get("given", 0), moves))
        found.append(dumps(game))
    return found


def _game(page: Data, seed: int) -> Game:
    if page["kind"] == "position":
        return loads(page["record"])
    if page["kind"] == "first game":
        return script_of(page["game"]).new_game()
    return new_game(page["game"], YOU_AND_OTHERS[: page["players"]], seed, **page["options"])
