"""A table at which the scores of several games are added up."""

from tests.flows.contract.suite import Listed, contract_for
from tests.flows.contract.test_table import SLOW, nearly_over
from tutor.flows.playing.host import OneGame
from tutor.flows.table.seating import players_for
from tutor.flows.table.settings import Style


def three_games(door, learner):
    players_for(game := nearly_over(), "Ann")
    return OneGame(door, learner, game, Style(), games=3)


LISTED = [
    Listed(
        "three games, added up",
        three_games,
        (OneGame,),
        opening=("guest/table/decide:take",) * 3,
        avoid=SLOW,
        favour="take|next game|undo",
        runs=2,
    )
]
test_contract = contract_for(LISTED)
