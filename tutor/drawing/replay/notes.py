"""What is said about the move on show."""

from tutor.drawing.html import escape
from tutor.engine.record import Entry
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


def link(html: str, target: str) -> str:
    return (
        f'<button type="button" class="replay-link" data-click="{escape(target)}">{html}</button>'
    )


SHOW_EVERYTHING = link("Stop guessing, and show everything", "reveal")


def marked(text: str, mark: str) -> str:
    """A move's text, and its mark with the meaning spelt out for those who do not know it."""
    if not mark:
        return escape(text)
    tone, meaning = "bad" if mark in MISTAKES else "good", MEANINGS[mark]
    return (
        f'{escape(text)} <b class="replay-mark {tone}" role="img" aria-label="{meaning}" '
        f'title="{meaning}">{mark}</b>'
    )


def box(html: str, links: str = "", tone: str = "") -> str:
    """One column of the banner. Its text scrolls, so that the table never moves."""
    return (
        f'<div class="ct-message replay-note {tone}">'
        f'<div class="replay-text" tabindex="0">{html}</div>'
        f'<div class="replay-links">{links}</div></div>'
    )


def question_box(question: str) -> str:
    return box(f"<b>Question.</b> {escape(question)}", tone="warn")


def note_box(cursor: Cursor, *, opening: str = "") -> str:
    """The latest move, its comment and its variations. `opening` stands in for an introduction."""
    place, written = cursor.place, cursor.tree.entry(cursor.place)
    links = link("Back to the game", f"go:{_root(place)}") if place.route else ""
    if len(place.route) > 1:
        links += link("Leave this variation", f"go:{place.fork}")
    if written is None:
        introduction = "" if place.route else cursor.record.introduction
        if introduction and not cursor.shows_notes:
            return _withheld("", links)
        return box(escape(introduction or ("A variation." if place.route else opening)), links)

    entry = cursor.seen(written)
    heading = _heading(cursor, entry)
    if not cursor.shows_notes and (written.comment or written.variations):
        return _withheld(heading, links)
    for choice, variation in enumerate(entry.variations[:_MOST_VARIATIONS_OFFERED]):
        first = variation[0]
        text = "a question" if first.ask else marked(cursor.text(first), first.mark)
        links += link(f"Variation: {text}", f"go:{place.variation(choice)}")
    return box(heading + escape(entry.comment), links, "aside" if place.route else "")


def _heading(cursor: Cursor, entry: Entry) -> str:
    text = cursor.text(entry)
    if entry.line.move is not None:
        text = f"{cursor.branch.moves_made(cursor.place.length)}. {text}"
    over = "Game over. " if cursor.moment.state.over else ""
    where = "Variation: " if cursor.place.route else ""
    return f"<b>{where}{marked(text, entry.mark)}{'' if entry.mark else '.'} {over}</b>"


def _withheld(heading: str, links: str) -> str:
    text = "There is a note here. It is hidden, as it may give away what this seat could not see."
    return box(f"{heading}<i>{text}</i>", links + link("Show the notes", "spoilers"))


def _root(place: Place) -> Place:
    return Place((), place.in_main_line)
