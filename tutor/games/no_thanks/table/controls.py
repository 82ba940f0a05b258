"""How clicks become No Thanks! moves."""

from tutor.drawing.controls import Controls
from tutor.engine.words import count
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView


class NoThanksControls(Controls[NoThanksView]):
    buttons = (TAKE, PASS)

    def prompt(self, view: NoThanksView) -> tuple[str, str]:
        pot = f" and its {count(view.pot, 'counter')}" if view.pot else ""
        if PASS not in view.moves:
            return f"You have no counters, so you must take the {view.offered}{pot}.", "nt.forced"
        return f"Take the {view.offered}{pot}, or pay one counter to refuse it.", "nt.pass"


CONTROLS = NoThanksControls()
