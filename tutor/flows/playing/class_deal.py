"""Everybody plays the same deal number with fair play, and tells the teacher their score."""

from collections.abc import Mapping
from functools import partial

from tutor.classroom.assignments.deals import YOU, Deal
from tutor.classroom.projector.comparison import file_name
from tutor.classroom.projector.slides import class_deal
from tutor.course.learner.learner import Learner
from tutor.drawing.html import message, paragraph
from tutor.drawing.lobby import STYLES
from tutor.drawing.paper_card import title
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.words import signed
from tutor.flows.door import Door
from tutor.flows.flow import Action, Frame
from tutor.flows.game_tiles import game_tiles
from tutor.flows.playing.host import TableHost, typed_deal
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.set_up_fields import number_field
from tutor.flows.table.commands import Command
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Style
from tutor.records import dumps
from tutor.storage.file_names import safe_name

_FAIR = "Everybody gets the same cards and the same rivals, with no hints and no undo."


class ClassDeal(TableHost):
    """The `game` and the deal `number` are only what the form begins with."""

    shows_way_back = True

    def __init__(self, door: Door, learner: Learner, game: str, number: int | None = None) -> None:
        super().__init__(door, learner, Style())
        self._game, self._number = game, "" if number is None else number

    def draw(self) -> Frame:
        actions = [
            self.kept(number_field("deal", "Deal number", self._number)),
            self.button("start", "Start", self._start, row="fields", classes="primary", once=True),
        ]
        if back := self.way_back:
            actions.append(self.button("back", back.label, back.go, row="fields", once=True))
        words = {"title": title("Type the number that your teacher gave you", _FAIR)}
        parts = {
            "games": Frame(
                regions={"game-choice": game_tiles(self.values.get("game", self._game))}
            ),
            "deal": Frame(regions=words, actions=tuple(actions), classes="paper-card"),
        }
        return Frame(parts={"form": Frame(parts=parts, classes="class-deal")}, styles=STYLES)

    def clicked(self, target: str) -> None:
        self.values["game"] = target.removeprefix("game:")

    def make_table(self, record: str, files: Mapping[str, str]) -> KeptTable:
        leave = [Command("new", "New game", self.guest_left)]
        return KeptTable(self.door, self.learner, record, self.style, commands=leave, contest=True)

    def draw_with_guest(self, guest: dict[str, Frame]) -> Frame:
        assert self.kept_table
        game = self.kept_table.game
        deal = class_deal(game.name, game.seed)
        if game.to_move:
            title = paragraph(deal.title, "ct-small")
            return Frame(parts={"result": Frame(regions={"result": title}), **guest})
        text = f"Tell your teacher. You played {deal.game}, deal {deal.seed}."
        score = message(f"Your score is {signed(game.scores[YOU])}.", text, tone="good")
        download = partial(self._download, game, deal)
        ending = (
            self.kept(Action("name", "Your name, for the file", "field", row="fields")),
            self.button("download", "Download my game", download, row="fields"),
        )
        result = Frame(regions={"result": score})
        return Frame(parts={"result": result, **guest, "ending": Frame(actions=ending)})

    def _start(self) -> None:
        deal = class_deal(self.values.get("game", self._game), typed_deal(self.value("deal")))
        game = deal.start()
        players_for(game, YOU, deal.level)
        self.values["name"] = ""
        self.sit(game)

    def _download(self, game: Game, deal: Deal) -> None:
        if not (name := self.value("name").strip()):
            raise TutorError("type your name first, so that your teacher can tell whose game it is")
        text = "Give this file to your teacher."
        self.door.download(file_name(safe_name(name), deal), dumps(game), text)
