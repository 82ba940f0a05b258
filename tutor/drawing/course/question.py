"""What a question says, as HTML."""

from collections.abc import Sequence

from tutor.drawing.html import paragraph, rule_tags
from tutor.drawing.markup import NOTHING, Markup, html, join


def asking(title: str, question: str, number: int, *, focused: bool) -> Markup:
    """A new `number` brings it into sight. If `focused`, one Enter too many answers nothing."""
    stop = "" if title.endswith((".", "?", "!")) else "."
    return html(
        '<div class="ct-message" data-start="{}"{}><div>{}{}</div></div>',
        number,
        html(' tabindex="-1"') if focused else NOTHING,
        title and html("<b>{}{}</b> ", title, stop),
        question,
    )


def spoken(text: str) -> Markup:
    """Words for a screen reader alone."""
    return html('<span class="ct-spoken">{}</span>', text)


def box(title: str, *texts: str, rule: str = "", tone: str = "") -> Markup:
    return html(
        '<div class="ct-verdict {}"><p><b>{}</b></p>{}{}</div>',
        tone,
        title,
        join(map(paragraph, texts)),
        rule and html("<p>Rule:{}</p>", rule_tags([rule])),
    )


def hint_boxes(hints: Sequence[str]) -> Markup:
    numbered = reversed(list(enumerate(hints, 1)))
    return join(box(f"Hint {number}", hint) for number, hint in numbered)


def dot_buttons(solved: Sequence[bool], current: int) -> Markup:
    """One dot for each exercise. A click on one reports "go:" and its index."""
    dots = join(
        html(
            '<button type="button" data-click="go:{}" aria-label="Exercise {} of {}{}"{}>'
            "{}</button>",
            index,
            index + 1,
            len(solved),
            ", solved" if done else "",
            " aria-current=step" if index == current else "",
            "●" if done else "○",
        )
        for index, done in enumerate(solved)
    )
    return html('<span class="ct-dots">{}</span>', dots)


def tally(text: str) -> Markup:
    """Progress in words, where the dots would be."""
    return html('<span class="ct-dots ct-tally">{}</span>', text)


def learner_line(name: str) -> Markup:
    return html('<p class="ct-small">Learner: <bdi translate="no">{}</bdi></p>', name)
