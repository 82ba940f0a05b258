"""What the line above the table says."""

from tutor.drawing.html import message
from tutor.engine.position import View
from tutor.engine.words import does, is_you, listing, sentence, signed
from tutor.ui.table.sitting import Next, Sitting


def decision(sitting: Sitting, view: View, instruction: str) -> str:
    if instruction:
        return message("Your turn.", instruction)
    text, rule = sitting.controls.prompt(view)
    return message("Your turn." if is_you(view.you) else f"Your turn, {view.you}.", text, [rule])


def cover(name: str) -> str:
    return message(f"{name} is next.", "The others look away, please. Then click “I am ready”.")


def happening(sitting: Sitting, view: View) -> str:
    """For the times when nobody at the screen has to decide."""
    if sitting.next is Next.NOTHING:
        return _result(sitting)
    if sitting.next is Next.ROUND and sitting.people and sitting.only_watching:
        text = "You are out of the game. Watch the next round, or skip to the end."
        return message("The round is over.", text, tone="warn")
    if sitting.next is Next.ROUND:
        return message("The round is over.", "The table shows how it was scored.", tone="good")
    out = "You are out, and watching." if sitting.people and sitting.only_watching else ""
    if not (events := sitting.log(view)):
        return message(out, f"Waiting for {view.to_move}.")
    return message(out, sentence(events[-1].text), [events[-1].rule])


def _result(sitting: Sitting) -> str:
    winners = sitting.game.winners
    won = does(winners[0], "win") if len(winners) == 1 else f"{listing(winners)} share the win"
    score = signed(sitting.game.scores[winners[0]])
    last = sitting.timeline.events[-1]
    return message("Game over.", f"{won}, with a score of {score}.", [last.rule], tone="good")
