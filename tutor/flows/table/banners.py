"""What the line above the table says."""

from collections.abc import Sequence

from tutor.drawing.controls import controls_of
from tutor.drawing.html import message
from tutor.drawing.markup import Markup
from tutor.drawing.reply import reply
from tutor.drawing.totals import standing
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Event, Move
from tutor.engine.position import View
from tutor.engine.totals import Totals
from tutor.engine.words import does, is_you, listing, sentence, signed

CHECKING = reply("", "The coach is checking your move…", tone="hint")
SKIPPING = message("", "The computers are finishing the game…")
RESTARTED = message("", "The same deal starts again. Until you move, Undo brings your game back.")
OUT = "You are out, and watching."


def decision(view: View, *, named: bool = True) -> Markup:
    text, rule = controls_of(view.game).prompt(view)
    title = f"Your turn, {view.you}." if named and not is_you(view.you) else "Your turn."
    return message(title, text, [rule])


def doubt(move: Move, loss: float, scope: str) -> Markup:
    text = (
        f"The coach thinks that “{move.label}” lowers your chance of winning by about "
        f"{100 * loss:.0f} in 100."
    )
    return reply("Are you sure?", text, scope, tone="warn")


def cover(name: str) -> Markup:
    title = f"{does(name, 'are')} next."
    return message(title, "The others look away, please. Then click “I am ready”.")


def last_look(news: str) -> Markup:
    return message(news, "Have a look, then hide your cards and pass the screen on.")


def waiting_for(names: Sequence[str]) -> str:
    return f"Waiting for {listing(names)}."


def happening(title: str, log: Sequence[Event]) -> Markup:
    if not log:
        return message(title or "The game is about to go on.")
    return message(title, sentence(log[-1].text), [log[-1].rule])


def round_over(*, out: bool, waiting: Sequence[str] = ()) -> Markup:
    if waiting:
        return message("The round is over.", waiting_for(waiting))
    if out:
        text = "You are out of the game. Watch the next round, or skip to the end."
        return message("The round is over.", text, tone="warn")
    return message("The round is over.", "The table shows how it was scored.", tone="good")


def who_won(game: Game) -> str:
    winners = game.winners
    return does(winners[0], "win") if len(winners) == 1 else f"{listing(winners)} share the win"


def added_up(totals: Totals, *, can_deal: bool) -> Markup:
    """For the reply, which keeps the way on in sight however tall the table is."""
    title = f"After game {len(totals.scores)} of {totals.games}"
    onward = "" if can_deal or totals.is_over else "The next game has not been dealt yet."
    return reply(title, standing(totals), onward, tone="good")


def result(game: Game, totals: Totals | None = None) -> Markup:
    if totals:
        return message("Game over.", "The table shows the totals.", tone="good")
    text = f"{who_won(game)}, with a score of {signed(game.scores[game.winners[0]])}."
    return message("Game over.", text, [timeline_of(game).events[-1].rule], tone="good")
