"""The clickable list of moves, with marks, comments and variations."""

from functools import lru_cache

from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup, html, join
from tutor.drawing.replay.notes import SHOW_EVERYTHING, comment_text, link, marked
from tutor.engine.record import Entry
from tutor.records.cursor import Cursor
from tutor.records.tree import Place, Route

_REACH = 60  # entries on either side of the current one: a long game costs no more to draw
_PREVIEW = 8  # entries of a variation that the reader has not entered
_CURRENT, _NO_TAB_STOP = html('aria-current="step" data-scroll-to'), html('tabindex="-1"')
_HIDDEN = paragraph("The rest is hidden until the question is answered.", "ct-small replay-hidden")


def move_list(cursor: Cursor, *, whole: bool = False) -> Markup:
    """The moves around the cursor or, for a page with no Python behind it, the whole tree."""
    start = _button(Place(), "Start of the game", "replay-chance", current=cursor.place == Place())
    body = _List(cursor, whole).branch((), cursor.record.entries, 0)
    return html('<div class="replay-moves">{}{}</div>', start, body)


class _List:
    def __init__(self, cursor: Cursor, whole: bool) -> None:
        self.cursor, self.whole = cursor, whole

    def branch(self, route: Route, entries: list[Entry], moves_before: int) -> Markup:
        horizon = self.cursor.horizon(route) if self.cursor.guessing else len(entries)
        shown = self._span(route, horizon)
        number = moves_before + sum(each.line.move is not None for each in entries[: shown.start])
        parts = [link("Earlier moves", f"go:{Place(route, shown.start)}")] if shown.start else []
        for index in shown:
            entry = self.cursor.seen(entries[index])
            parts.append(self._entry(Place(route, index + 1), entry, number))
            number += entry.line.move is not None
        if shown.stop < horizon:
            parts.append(link("Later moves", f"go:{Place(route, shown.stop + 1)}"))
        elif horizon < len(entries):
            parts += [_HIDDEN, SHOW_EVERYTHING]
        return join(parts)

    def _span(self, route: Route, horizon: int) -> range:
        if self.whole:
            return range(horizon)
        if not self._is_entered(route):
            return range(min(horizon, _PREVIEW))
        place = self.cursor.place
        centre = place.length if place.route == route else place.route[len(route)][0]
        return range(max(0, centre - _REACH), min(horizon, centre + _REACH))

    def _is_entered(self, route: Route) -> bool:
        return self.cursor.place.route[: len(route)] == route

    def _entry(self, place: Place, entry: Entry, moves_before: int) -> Markup:
        number = None if entry.line.move is None else moves_before + 1
        words = self.cursor.text(entry), entry.mark, entry.ask, entry.comment
        parts = [_line(place, number, *words, current=place == self.cursor.place)]
        for choice, variation in enumerate(entry.variations):
            if self.whole or self._is_entered(place.route):
                inner = self.branch(place.variation(choice).route, variation, moves_before)
            else:
                inner = link("A further variation", f"go:{place.variation(choice)}")
            parts.append(
                html(
                    '<span class="replay-variation" role="group" aria-label="variation">{}</span>',
                    inner,
                )
            )
        return html("<span>{}</span>", join(parts))


@lru_cache(4 * _REACH)  # a step changes only two of the lines on show
def _line(
    place: Place, number: int | None, text: str, mark: str, ask: str, comment: str, *, current: bool
) -> Markup:
    """A move has a `number`. Each card that is turned up, or hand that is dealt, starts a row."""
    content, parts = marked(text, mark), []
    if number:
        content = html("<small>{}.</small> {}", number, content)
    else:
        parts.append(html('<span class="replay-break"></span>'))
    if ask:
        parts.append(html('<span class="replay-ask">{}</span>', ask))
    parts.append(_button(place, content, "" if number else "replay-chance", current=current))
    if comment:
        said = comment_text(comment)
        parts.append(html('<span class="replay-comment" data-click="go:{}">{}</span>', place, said))
    return join(parts)


def _button(place: Place, content: str, kind: str, *, current: bool) -> Markup:
    # Only the current move is a tab stop: the arrow keys reach the others.
    return html(
        '<button type="button"{} data-click="go:{}" {}>{}</button>',
        kind and html(' class="{}"', kind),
        place,
        _CURRENT if current else _NO_TAB_STOP,
        content,
    )
