"""Keeps a table's finished game for its learner, and has the coach judge it."""

from functools import partial

from tutor.course.training.kept_games import KeptGames
from tutor.engine.names import same_name
from tutor.engine.words import is_you
from tutor.flows.game_list import judge_and_store
from tutor.flows.table.origins import Finished
from tutor.flows.table.seating import PERSON
from tutor.ui.screen import Screen


def keep_finished(screen: Screen, learner: str, finished: Finished, replacing: str) -> str:
    """Returns the id under which it is kept."""
    games, names, seat = KeptGames(learner), finished.game.players, _seat_of(learner, finished)
    if seat is None:
        key = games.keep(finished.game, replacing=replacing)
    else:
        rivals = [
            player if isinstance(player, str) and player != PERSON else names[other]
            for other, player in enumerate(finished.players)
            if other != seat
        ]
        key = games.keep(finished.game, names[seat], rivals, finished.own(seat), replacing)
    screen.tell_of(games.news)
    kept = next(each for each in games.all(finished.game.name) if each.id == key)
    if kept.own and screen.keeps_time:  # otherwise it waits until the games are listed
        screen.background(partial(judge_and_store, games, kept), lambda _: None)
    return key


def _seat_of(learner: str, finished: Finished) -> int | None:
    """Among several people, the learner is known only by name, or as "You"."""
    names = finished.game.players
    people = [seat for seat, player in enumerate(finished.players) if player == PERSON]
    named = [seat for seat in same_name(learner, names) if seat in people]
    called_you = [seat for seat in people if is_you(names[seat])]
    return next(iter(people if len(people) == 1 else named or called_you), None)
