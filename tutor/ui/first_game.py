"""`tutor.first_game`."""

from tutor.ui.play import seating
from tutor.ui.screen import Screen
from tutor.ui.table import unfinished
from tutor.ui.table.guide import Guide
from tutor.ui.table.settings import Style
from tutor.ui.table.table import TableScreen

_PACE = 1.4


def first_game(game: str) -> Screen:
    """A guided game on a fixed deal, which teaches each rule when it first comes up."""

    def resume() -> None:
        if saved := unfinished.same_deal(fresh):
            table.resume(saved)

    guide = Guide(game)
    fresh = guide.new_game()
    table = TableScreen(fresh, seating(fresh, None, None), style=Style(_PACE), guide=guide)
    table.guard(resume)()
    return table
