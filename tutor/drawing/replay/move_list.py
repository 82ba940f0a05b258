"""The clickable list of moves, with marks, comments and variations."""

from tutor.drawing.html import escape
from tutor.drawing.replay.notes import SHOW_EVERYTHING, link, marked
from tutor.engine.record import Entry
from tutor.records.cursor import Cursor
from tutor.records.tree import Place, Route

_REACH = 60  # entries on either side of the current one: a long game costs no more to draw
_PREVIEW = 8  # entries of a variation that the reader has not entered
_LONGEST_COMMENT = 140  # the banner has it in full
_HIDDEN = '<p class="ct-small replay-hidden">The rest is hidden until the question is answered.</p>'


def move_list(cursor: Cursor, *, whole: bool = False) -> str:
    """The moves around the cursor or, for a page with no Python behind it, the whole tree."""
    start = _button(Place(), "Start of the game", "replay-chance", current=cursor.place == Place())
    body = _List(cursor, whole).branch((), cursor.record.entries, 0)
    return f'<div class="replay-moves">{start}{body}</div>'


class _List:
    def __init__(self, cursor: Cursor, whole: bool) -> None:
        self.cursor, self.whole = cursor, whole

    def branch(self, route: Route, entries: list[Entry], moves_before: int) -> str:
        horizon = self.cursor.horizon(route) if self.cursor.guessing else len(entries)
        shown = self._span(route, horizon)
        number = moves_before + sum(each.line.move is not None for each in entries[: shown.start])
        html = link("Earlier moves", f"go:{Place(route, shown.start)}") if shown.start else ""
        for index in shown:
            html += self._entry(Place(route, index + 1), self.cursor.seen(entries[index]), number)
            number += entries[index].line.move is not None
        if shown.stop < horizon:
            html += link("Later moves", f"go:{Place(route, shown.stop + 1)}")
        elif horizon < len(entries):
            html += _HIDDEN + SHOW_EVERYTHING
        return html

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

    def _entry(self, place: Place, entry: Entry, moves_before: int) -> str:
        text, is_move = marked(self.cursor.text(entry), entry.mark), entry.line.move is not None
        if is_move:
            text = f"<small>{moves_before + 1}.</small> {text}"
        # Each card that is turned up, and each hand that is dealt, starts a row.
        html = "" if is_move else '<span class="replay-break"></span>'
        html += f'<span class="replay-ask">{_clipped(entry.ask)}</span>' if entry.ask else ""
        html += _button(
            place, text, "" if is_move else "replay-chance", current=place == self.cursor.place
        )
        if entry.comment:
            html += f'<span class="replay-comment" data-click="go:{place}">'
            html += f"{_clipped(entry.comment)}</span>"
        for choice, variation in enumerate(entry.variations):
            if self.whole or self._is_entered(place.route):
                inner = self.branch(place.variation(choice).route, variation, moves_before)
            else:
                inner = link("A further variation", f"go:{place.variation(choice)}")
            html += (
                f'<span class="replay-variation" role="group" aria-label="variation">{inner}</span>'
            )
        return f"<span>{html}</span>"


def _button(place: Place, html: str, kind: str, *, current: bool) -> str:
    # Only the current move is a tab stop: the arrow keys reach the others.
    state = 'aria-current="step" data-scroll-to' if current else 'tabindex="-1"'
    kind = f' class="{kind}"' if kind else ""
    return f'<button type="button"{kind} data-click="go:{place}" {state}>{html}</button>'


def _clipped(text: str) -> str:
    if len(text) > _LONGEST_COMMENT:
        text = text[:_LONGEST_COMMENT].rsplit(" ", 1)[0] + "…"
    return escape(text)
