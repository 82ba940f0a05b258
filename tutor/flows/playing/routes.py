"""The screens that other flows open here."""

from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.playing.host import OneGame
from tutor.flows.playing.lobby import Lobby
from tutor.flows.playing.unfinished import game_in
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Style


def play(door: Door, learner: Learner, game: str | None, level: str | None) -> Flow:
    return Lobby(door, learner, game, Style(), level)


def play_on(door: Door, learner: Learner, record: str, you: str | None, level: str | None) -> Flow:
    game = game_in(record)
    players_for(game, you, level)
    return OneGame(door, learner, game, Style())
