"""What is said about the move on show."""

from collections.abc import Iterable

from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.engine.record import Entry
from tutor.records import coach_notes
from tutor.records.cursor import MISTAKES, Cursor
from tutor.records.tree import Place

MEANINGS = {
    "!": "good move",
    "!!": "brilliant move",
    "!?": "interesting move",
    "?!": "doubtful move",
    "?": "mistake",
    "??": "bad mistake",
}
_MOST_VARIATIONS_OFFERED = 3  # the move list has them all


def link(content: str, target: str) -> Markup:
    return html(
        '<button type="button" class="replay-link" data-click="{}">{}</button>', target, content
    )


SHOW_EVERYTHING = link("Stop guessing, and show everything", "reveal")


def marked(text: str, mark: str) -> Markup:
    """A move's text, and its mark with the meaning spelt out for those who do not know it."""
    if not mark:
        return join([text])
    return html(
        '{0} <b class="replay-mark {1}" role="img" aria-label="{2}" title="{2}">{3}</b>',
        text,
        "bad" if mark in MISTAKES else "good",
        MEANINGS[mark],
        mark,
    )


def small(text: str) -> Markup:
    return html('<span class="ct-small">{}</span>', text)


def comment_text(comment: str) -> Markup:
    """The coach's lines follow people's, under its name."""
    people, coach = coach_notes.split(comment)
    signed = coach and html('<b class="replay-coach">Coach:</b> {}', coach)
    return join(filter(None, (people, signed)), "\n")


def banner(*boxes: Markup) -> Markup:
    return html('<div class="replay-banner">{}</div>', join(boxes))


def question_box(question: str) -> Markup:
    return _box(html("<b>Question.</b> {}", question), tone="warn") if question else NOTHING


def guess_box(chosen: str, in_the_game: str, by_the_coach: str, *, explained: bool) -> Markup:
    """How a guess did. `in_the_game` goes straight on from the move."""
    why = link("Why?", "tab:coach") if explained else NOTHING
    return _box(html("<b>You chose “{}”</b>{}\n{} {}", chosen, in_the_game, by_the_coach, why))


def note_box(cursor: Cursor, *, opening: str = "", numbers: bool = False) -> Markup:
    """The latest move, its comment and its variations. `opening` stands in for an introduction.

    With `numbers`, the coach's note on a move leads to its figures.
    """
    place, written = cursor.place, cursor.tree.entry(cursor.place)
    links = [link("Back to the game", f"go:{_root(place)}")] if place.route else []
    if len(place.route) > 1:
        links.append(link("Leave this variation", f"go:{place.fork}"))
    if written is None:
        introduction = "" if place.route else cursor.record.introduction
        if introduction and not cursor.shows_notes:
            return _withheld(NOTHING, links)
        return _box(
            comment_text(introduction) or ("A variation." if place.route else opening), links
        )

    entry = cursor.seen(written)
    heading = _heading(cursor, entry)
    if not cursor.shows_notes and (written.comment or written.variations):
        return _withheld(heading, links)
    for choice, variation in enumerate(entry.variations[:_MOST_VARIATIONS_OFFERED]):
        first = variation[0]
        text = "a question" if first.ask else marked(cursor.text(first), first.mark)
        links.append(link(html("Variation: {}", text), f"go:{place.variation(choice)}"))
    if numbers and (entry.mark or place.route) and coach_notes.split(entry.comment)[1]:
        links.append(link("Numbers", "numbers"))
    return _box(join([heading, comment_text(entry.comment)]), links, "aside" if place.route else "")


def _box(content: str, links: Iterable[Markup] = (), tone: str = "") -> Markup:
    """One column of the banner."""
    return html(
        '<div class="ct-message replay-note {}"><div class="replay-text">{}</div>'
        '<div class="replay-links">{}</div></div>',
        tone,
        content,
        join(links),
    )


def _heading(cursor: Cursor, entry: Entry) -> Markup:
    text = cursor.text(entry)
    if entry.line.move is not None:
        text = f"{cursor.branch.moves_made(cursor.place.length)}. {text}"
    over = "Game over. " if cursor.moment.state.over else ""
    where = "Variation: " if cursor.place.route else ""
    return html(
        "<b>{}{}{} {}</b>", where, marked(text, entry.mark), "" if entry.mark else ".", over
    )


def _withheld(heading: Markup, links: list[Markup]) -> Markup:
    text = "There is a note here. It is hidden, as it may give away what this seat could not see."
    return _box(html("{}<i>{}</i>", heading, text), [*links, link("Show the notes", "spoilers")])


def _root(place: Place) -> Place:
    return Place((), place.in_main_line)
