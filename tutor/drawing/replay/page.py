"""An annotated game as one HTML page, which needs no Python and no network."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from typing import Any, Final

from tutor.drawing.html import assets, event_lines, rule_text, stylesheet
from tutor.drawing.markup import Markup, html, join
from tutor.drawing.pieces import Look
from tutor.drawing.replay.move_list import move_list
from tutor.drawing.replay.notes import note_box, question_box
from tutor.drawing.table import felt
from tutor.engine.record import Record
from tutor.engine.words import listing
from tutor.records.cursor import Cursor
from tutor.records.tree import Place

OPENING_TAGS: Final = '<!doctype html>\n<html lang="en" data-card-tutor="exported game">'
_OPENING = "Step through the game with Next, or with the arrow keys."
_BUTTONS = {
    "start": "Start",
    "back": "Back",
    "next": "Next",
    "end": "End",
    "autoplay": "Autoplay",
    "comment": "Next comment",
}


def exported_page(record: Record) -> Markup:
    """Python draws every position here, and page.js only shows them."""
    cursor, setup = Cursor(record), record.setup
    moves = move_list(cursor, whole=True)
    packer = _Packer()
    frames = {
        str(Place(route, length)): _frame(cursor, Place(route, length), packer)
        for route in cursor.tree.routes()
        for length in range(len(cursor.tree.branch(route).entries) + 1)
    }
    data = {
        "frames": frames,
        "length": len(record.entries),
        "blocks": list(packer.blocks),
        "pieces": list(packer.pieces),
        "rules": {rule.id: rule_text(rule.id) for rule in setup.rules.book},
    }
    # Without "<", nothing in a name or a comment can end the script element.
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    script = assets("drawing/replay/page.js")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    about = [setup.game, listing(setup.players), *map(record.header.get, ("author", "date"))]
    styles = stylesheet() + assets("drawing/replay/replay.css", "drawing/replay/page.css")
    return html(
        _PAGE,
        policy=Markup(policy),
        title=record.title or setup.game,
        styles=Markup(styles),
        about=" · ".join(filter(None, about)),
        buttons=join(
            html('<button type="button" data-click="{}">{}</button>', *each)
            for each in _BUTTONS.items()
        ),
        moves=moves,
        packed=Markup(packed),
        script=Markup(script),
    )


_PAGE: Final = (
    OPENING_TAGS
    + """
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{styles}</style>
</head>
<body class="ct">
<main>
<header><h1>{title}</h1><span class="ct-small">{about}</span>
<label id="asking"><input type="checkbox" checked> Stop at the questions</label></header>
<div id="banner" class="replay-banner" aria-live="polite">
<noscript>Allow scripts, or open this file in a browser, to step through the game.</noscript></div>
<div id="table"></div>
<nav aria-label="Stepping">{buttons}<input type="range" min="0" value="0" aria-label="Move"></nav>
<div id="below"></div>
<section id="moves" tabindex="0" aria-label="Moves">{moves}</section>
</main>
<dialog aria-label="Rule"><div></div><form method="dialog"><button>Close</button></form></dialog>
<script type="application/json" id="game">{packed}</script>
<script>{script}</script>
</body>
</html>
"""
)


def _frame(cursor: Cursor, place: Place, packer: "_Packer") -> dict[str, Any]:
    cursor.go(place)
    entry, coming = cursor.tree.entry(place), cursor.tree.next_entry(place)
    question = cursor.question(place)
    nearest = (cursor.moment.state.turn or 0) if question else 0
    frame: dict[str, Any] = {
        "table": packer.pack(felt(cursor.view(nearest), Look(guide=False))),
        "note": packer.pack(note_box(cursor, opening=_OPENING)),
        "log": packer.pack(event_lines(cursor.events())),
    }
    if entry and entry.comment:
        frame["commented"] = True
    if question:
        legal = cursor.record.setup.rules.legal_moves(cursor.moment.state)
        played = coming.line.move if coming else None
        frame["ask"] = {
            "html": question_box(question),
            "options": [move.label for move in legal],
            "played": played.label if played else None,
        }
    for name, step in (("next", cursor.forward), ("back", cursor.back)):
        cursor.go(place)
        if step():
            frame[name] = str(cursor.place)
    return frame


class _Packer:
    """Stores each piece of HTML once, as one position differs little from the next."""

    def __init__(self) -> None:
        self.pieces: dict[str, int] = {}
        self.blocks: dict[tuple[int, ...], int] = {}

    def pack(self, markup: str) -> list[int]:
        return [self._block(block) for block in re.split("(?=<div)", markup) if block]

    def _block(self, markup: str) -> int:
        pieces = re.split("(?=<span|<b>)", markup)
        numbers = tuple(self.pieces.setdefault(piece, len(self.pieces)) for piece in pieces)
        return self.blocks.setdefault(numbers, len(self.blocks))
