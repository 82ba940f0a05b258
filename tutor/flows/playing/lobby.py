"""The set-up form, then the table, then the form again."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from tutor.coach.presence import has_coach
from tutor.course.learner.learner import Learner
from tutor.drawing.html import heading, refusal
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, header_of, new_game, timeline_of
from tutor.engine.names import visible
from tutor.engine.ruleset import Option
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.words import count
from tutor.flows.door import Door
from tutor.flows.flow import Action, Files, Frame
from tutor.flows.form import options
from tutor.flows.playing.host import TableHost, typed_deal
from tutor.flows.playing.unfinished import TABLE, Unfinished, unfinished_games
from tutor.flows.table.seating import PERSON, USUAL_LEVEL, levels_on_offer, players_for
from tutor.flows.table.settings import Style
from tutor.records import dumps, load, loads
from tutor.storage.folders import newest_files

_USUAL_SIZE = 3
_HIGHEST = 1_000_000  # for an option that sets no limit of its own


class Lobby(TableHost):
    """With a `level`, it begins with a game against that. Settings carry over to the next game."""

    remembers = ("style",)

    def __init__(
        self, door: Door, learner: Learner, game: str | None, style: Style, level: str | None = None
    ) -> None:
        super().__init__(door, learner, style)
        self._name = catalogue.ruleset(game).name if game else catalogue.names()[0]
        self._previewed: Unfinished | None = None
        if level:
            self.starts_by_chance = True
            first = new_game(self._name, YOU_AND_OTHERS[:_USUAL_SIZE])
            players_for(first, opponents=level)
            self.begin(first)

    def recalled(self) -> None:
        super().recalled()
        self.style = Style(*self.style)

    def draw(self) -> Frame:
        parts = {**self._unfinished(), "new": self._new_game(), "files": self._files()}
        return Frame(parts=parts, classes="form")

    def host(self, name: str, *arguments: object, back: str) -> None:
        super().host(name, *arguments, back=back)
        if name == TABLE and self.kept_table and self.door.keeps_time and has_coach():
            self.door.later(1, partial(_warm, self.kept_table.game.name))  # once it is on show

    def guest_left(self, result: Any = None) -> None:
        if kept := self.kept_table:
            self.style, self.values["game"] = kept.table.style, kept.game.name
            self.values["deal"] = self.values["unfinished"] = ""
        super().guest_left()
        if isinstance(result, str):  # news from the room for friends
            self.door.say(result)

    # A new game

    def _new_game(self) -> Frame:
        games = options(catalogue.names())
        game = self.kept(Action("game", "Game", "choice", True, self._name, games, "table-size"))
        rules = catalogue.ruleset(game.value)
        sizes, usual = options(rules.seats), str(_USUAL_SIZE)
        size = self.kept(Action("size", "Players", "choice", True, usual, sizes, game.row))
        deal = self.kept(Action("deal", "Deal number", "field", row=game.row, placeholder="any"))
        actions = [game, size, deal]
        kinds = ((PERSON, "a person"), *((each, f"computer: {each}") for each in levels_on_offer()))
        for seat, name in enumerate(YOU_AND_OTHERS[: int(size.value)]):
            row, kind = f"seat-{seat}", USUAL_LEVEL if seat else PERSON
            actions += (
                self.kept(Action(f"name:{seat}", f"Name {seat + 1}", "field", value=name, row=row)),
                self.kept(Action(f"kind:{seat}", "played by", "choice", True, kind, kinds, row)),
            )
        actions += (self.kept(_control_for(option)) for option in rules.options)
        start = self.button(
            "start", "Start", self._start, row="start", classes="primary left", once=True
        )
        actions.append(start)
        if "friends" in self.door.screens:
            actions.append(self.button("invite", "Invite friends", self._invite, row="start"))
        title = heading("Start a new game", "The choices below are ready as they are.")
        return Frame(regions={"heading": title}, actions=tuple(actions))

    def _described(self) -> Game:
        name, deal = self.value("game"), self.value("deal").strip()
        seats = range(int(self.value("size")))
        names = [visible(self.value(f"name:{seat}")) for seat in seats]
        chosen = {option.name: self._chosen(option) for option in catalogue.ruleset(name).options}
        game = new_game(name, names, typed_deal(deal) if deal else None, **chosen)
        header_of(game)["seats"] = ", ".join(self.value(f"kind:{seat}") for seat in seats)
        return game

    def _chosen(self, option: Option) -> int:
        key = _control_for(option).key
        if option.is_switch:
            return bool(self.value(key))
        return self.number(key, option.lowest, option.highest or _HIGHEST)

    def _start(self) -> None:
        self.begin(self._described())

    def _invite(self) -> None:
        self.host("friends", dumps(self._described()), back="Back")

    # An earlier game

    def _unfinished(self) -> dict[str, Frame]:
        games, labels, parts = {}, {}, {}
        for kept in unfinished_games(self.learner):
            try:
                labels[kept.saved.name], games[kept.saved.name] = _label(kept), kept
            except TutorError as error:
                trouble = refusal(error, "An unfinished game could not be opened.")
                parts["trouble"] = Frame(regions={"trouble": trouble})
        if not games:
            return parts
        # Lessons leave positions behind, which must not hide a whole game.
        names = sorted(games, key=lambda name: bool(games[name].record.setup.position))
        listed = tuple((name, labels[name]) for name in names)
        choice = self.kept(Action("unfinished", "Unfinished", "choice", options=listed, row="old"))
        if self._previewed is None or self._previewed != games[choice.value]:  # it is slow to play
            self._previewed = games[choice.value]
        run = partial(self.resume, self._previewed)
        resume = self.button("resume", "Resume", run, row="old", classes="primary left", once=True)
        owner = f"It was kept for {self.learner.shown_name or 'you'}."
        title = heading("Your unfinished game is back", owner)
        try:
            view = timeline_of(self._previewed.game).view(0)
            picture = {"preview": felt(view, Look(covered=True, guide=False))}
        except TutorError as error:
            picture = {"trouble": refusal(error, "An unfinished game could not be opened.")}
        parts["unfinished"] = Frame(regions={"heading": title}, actions=(choice, resume))
        return parts | {"preview": Frame(regions=picture)}

    def _files(self) -> Frame:
        upload = Action("upload", "Upload a game", "upload", value=".game,.txt", row="files")
        actions = [self.bound(upload, self._uploaded)]
        if names := options(path.name for path in newest_files(Path(), "*.game")):
            file = self.kept(Action("file", "In this folder", "choice", options=names, row="files"))
            run = self.button("load", "Load", lambda: self._go_on(load(file.value)), row="files")
            actions = [file, run._replace(classes="left"), *actions]
        title = heading("Or go on with a saved game", "A .game file of at most 5 MiB.")
        return Frame(regions={"heading": title}, actions=tuple(actions))

    def _uploaded(self, files: Files) -> None:
        self._go_on(loads(files[0][1]))

    def _go_on(self, game: Game) -> None:
        players_for(game)
        self.sit(game)


def _label(kept: Unfinished) -> str:
    setup, when = kept.record.setup, datetime.fromtimestamp(kept.saved.time)
    origin = "from a position" if setup.position else f"deal {setup.seed}"
    return f"{setup.game}, {origin}, {count(len(kept.played.moves), 'move')}, {when:%d %b %H:%M}"


def _control_for(option: Option) -> Action:
    control = Action(f"option:{option.name}", option.title, "field", row="game-options")
    if option.is_switch:
        return control._replace(kind="tick", value="on" * option.default)
    if option.highest is None:
        return control._replace(value=str(option.default), classes="narrow")
    values = options(range(option.lowest, option.highest + 1))
    return control._replace(kind="choice", value=str(option.default), options=values)


def _warm(game: str) -> None:
    from tutor.coach.advice import warm  # a table opens sooner without it

    warm(game)
