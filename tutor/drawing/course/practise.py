"""Practise: the one thing to do next, the drills, and how each rule stands."""

from collections.abc import Iterable
from urllib.parse import quote

from tutor.drawing import game_tiles, paper_card
from tutor.drawing.course import progress
from tutor.drawing.markup import Markup, html, join

STYLES = (progress.STYLES, game_tiles.STYLES, paper_card.STYLES, "drawing/course/practise.css")
_MARKS = {
    "new": ("○", ""),
    "missed": ("✗", "to revisit"),
    "learning": ("◐", "on the way"),
    "mastered": ("✓", "mastered"),
}


def offer(headline: str, text: str, cards: Iterable[Markup]) -> Markup:
    return html(
        '<div data-start="progress"><b role="heading" aria-level="2">{}</b><p>{}</p></div>{}',
        headline,
        text,
        game_tiles.fanned(cards),
    )


def way_on(address: str, label: str) -> Markup:
    """A link that looks like the button which it stands in for."""
    return html('<a class="ct-way-on" href="{}">{}</a>', quote(address), label)


def rule_bar(mastered: int, on_the_way: int, rules: int) -> Markup:
    """Say the numbers in words beside it."""
    return html(
        '<div class="ct-rule-bar"><i style="width:{:.0%}"></i><i style="width:{:.0%}"></i></div>',
        mastered / rules,
        on_the_way / rules,
    )


def drill_tile(name: str, title: str, cards: Iterable[Markup], level: str) -> Markup:
    return html(
        '<button type="button" class="ct-pick ct-drill ct-once" data-click="drill:{0}" '
        'aria-label="{1}">{2}<span><b>{1}</b> <small>{3}</small></span></button>',
        name,
        title,
        game_tiles.fanned(cards),
        level,
    )


def drill_tiles(game: str, tiles: Iterable[Markup]) -> Markup:
    return html(
        '<div class="ct-drills" role="group" aria-label="Drills in {}">{}</div>', game, join(tiles)
    )


def rule_mark(title: str, level: str) -> Markup:
    """A rule that has not been tried is only named."""
    sign, words = _MARKS[level]
    return html(
        '<li class="ct-{}"><span aria-hidden="true">{}</span> {} {}</li>',
        level,
        sign,
        title,
        words and html("<small>· {}</small>", words),
    )


def lesson_rules(card: Markup, lesson: Markup, marks: Iterable[Markup]) -> Markup:
    return html(
        '<div class="ct-lesson-rules">{}<div>{}<ul>{}</ul></div></div>', card, lesson, join(marks)
    )


def game_rules(lessons: Iterable[Markup], test: Markup, score: str) -> Markup:
    return html('<div class="ct-lessons-rules">{}</div><p>{} {}</p>', join(lessons), test, score)


def game_sheet(game: str, count: str, bar: Markup, content: Markup) -> Markup:
    title = paper_card.title(html('<span translate="no">{}</span>', game), count)
    return html('<div class="ct-sheet-of-paper">{}{}{}</div>', title, bar, content)


def side_by_side(games: Iterable[Markup]) -> Markup:
    return html('<div class="ct-both-games">{}</div>', join(games))
