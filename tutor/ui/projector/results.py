"""The projector's side panel once the hands are down, as HTML."""

from tutor.classroom.projector.shows import Choice, Poll
from tutor.coach.advice import Advice, AdvisedOption
from tutor.drawing.html import escape, message
from tutor.engine.words import count


def hands_panel(poll: Poll, *, marked: bool) -> str:
    """The show of hands. `marked` tells which choices are right."""
    rows = []
    for index, choice in enumerate(poll.choices):
        right = choice.right if marked else None
        mark = {True: "✓ ", False: "✗ ", None: ""}[right]
        rows.append(_row(poll, index, mark + choice.label, "", best=bool(right)))
    return "".join(rows)


def coach_panel(poll: Poll, advice: Advice) -> str:
    rows = []
    for index, choice in enumerate(poll.choices):
        option = _weighed(choice, advice, played=index == poll.played)
        if option is None:
            rows.append(_row(poll, index, choice.label, "", best=False))
            continue
        mark = "" if option.loss else "≈ " if advice.close else "★ " * (option.move == advice.best)
        rows.append(_row(poll, index, mark + choice.label, option.chance, best=bool(mark)))
    exactly = ", worked out exactly" if advice.exact else ""
    note = f"Looking back: the {escape(advice.win_label)} after each option{exactly}."
    return f'{"".join(rows)}<p class="ct-small">{note}</p>'


def coach_banner(advice: Advice) -> str:
    verdict = "a close call" if advice.close else advice.option(advice.best).title
    stop = "" if verdict.endswith("!") else "."
    return message(f"The coach: {verdict}{stop}", advice.reason)


def _weighed(choice: Choice, advice: Advice, *, played: bool) -> AdvisedOption | None:
    """The move that was played, or else the best that the choice stands for."""
    moves = choice.moves[:1] if played else choice.moves
    options = [option for option in advice.options if option.move in moves]
    return min(options, key=lambda each: (each.move != advice.best, each.loss), default=None)


def _row(poll: Poll, index: int, label: str, figure: str, *, best: bool) -> str:
    hands, most = poll.choices[index].hands, max(choice.hands for choice in poll.choices)
    bar = ""
    if most:
        bar = (
            f'<span class="ct-hands"><i style="width:{70 * hands / most:.0f}%"></i>'
            f"{count(hands, 'hand')}</span>"
        )
    played = " <em>chosen</em>" if index == poll.played else ""
    content = f"<span><b>{escape(label)}</b>{played}</span><b>{figure}</b>{bar}"
    classes = "ct-choice" + (" best" if best else "")
    if not poll.playable:
        return f'<div class="{classes}">{content}</div>'
    return f'<button type="button" class="{classes}" data-click="play:{index}">{content}</button>'
