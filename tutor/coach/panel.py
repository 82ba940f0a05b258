"""The hint panel as HTML: the options explained, and the coach's figures once they are in."""

from typing import TYPE_CHECKING

from tutor.coach.hints import Hint, Option
from tutor.drawing.html import escape, rule_tags
from tutor.engine.words import sentence

if TYPE_CHECKING:
    from tutor.coach.advice import Advice, AdvisedOption

ASK_FOR_HINT = '<p class="ct-small">Press Hint to hear which the coach would choose.</p>'
THINKING = '<p class="ct-small">The coach is playing out each option…</p>'


def hint_panel(hint: Hint) -> str:
    """Every option and note, with no verdict."""
    groups = {option.group or option.move: option for option in hint.options}
    cards = (_card(option, option.group or option.title) for option in groups.values())
    return "".join(cards) + _notes(hint)


def advice_panel(advice: "Advice") -> str:
    """The verdict and its reason, then the options from best to worst."""
    ranked = sorted(
        advice.options, key=lambda each: (each.move != advice.best, each.loss, -each.win)
    )
    groups: dict[str, AdvisedOption] = {}
    for option in ranked:
        groups.setdefault(option.group or option.move, option)
    verdict = "Close call." if advice.close else sentence(f"Best: {ranked[0].title}")
    html = f"<p><b>{escape(verdict)}</b> {escape(advice.reason)}</p>"
    html += "".join(_advised(option, advice) for option in groups.values())
    return f'{html}<p class="ct-small">{escape(advice.assumes)}</p>{_notes(advice)}'


def _advised(option: "AdvisedOption", advice: "Advice") -> str:
    mark = "≈ " if advice.close and not option.loss else "✓ " * (option.move == advice.best)
    points = f"{advice.points_label} {option.points:.1f}".replace("-", "−")
    figures = (
        f'<div class="ct-figures"><span>{escape(advice.win_label)}</span>'
        f"<b>{escape(option.chance)}</b></div>"
        f'<div class="ct-bar"><i style="width:{option.win:.0%}"></i></div>'
        f'<div class="ct-small">{escape(points)}</div>'
    )
    return _card(option, mark + option.title, figures, "best" if mark else "")


def _card(option: Option, title: str, footer: str = "", kind: str = "") -> str:
    working = "\n".join(option.working)
    working = working and f'<div class="ct-working">{escape(working)}</div>'
    return (
        f'<div class="ct-option {kind}"><div><b>{escape(title)}</b></div>'
        f"{escape(option.text)}{rule_tags(option.rules)}{working}{footer}</div>"
    )


def _notes(hint: "Hint | Advice") -> str:
    return "".join(
        f'<div class="ct-option note"><div><b>{escape(note.title)}</b></div>'
        f"{escape(note.text)}{rule_tags(note.rules)}</div>"
        for note in hint.notes
    )
