"""What is in sight in the panel of options, and what is one click away."""

import json
import re
from html import unescape
from itertools import islice

import pytest

import tutor
from tests.positions import NAMES, last_one, no_thanks
from tutor.coach.panel import advice_panel, hint_panel
from tutor.drawing.pieces import Look
from tutor.drawing.table import picture_of
from tutor.engine import catalogue

OTHERS = "Bo holds 6C 7C 9C; Cy holds 6S 7S 9S"


def in_sight(panel):
    """The text of a panel in which nothing has been opened."""
    shown, depth, in_summary = [], 0, False
    for part in re.split(r"(<[^>]*>)", str(panel)):
        depth += part.startswith("<details") - (part == "</details>")
        in_summary = part.startswith("<summary") or (in_summary and part != "</summary>")
        if not part.startswith("<") and depth == in_summary:
            shown.append(unescape(part))
    return " ".join(" ".join(shown).split())


def views(name):
    game = tutor.new_game(name, NAMES[:4], seed=4)
    while game.to_move:
        yield (view := game.view(game.to_move))
        game.play(tutor.bot("casual")(view))


@pytest.mark.parametrize("name", catalogue.names())
def test_an_option_is_one_short_line_whose_effects_are_on_the_table(name):
    for view in islice(views(name), 150):
        hint, table = tutor.hint(view), picture_of(name).draw(view, Look())
        panel = hint_panel(hint)
        assert "%" not in in_sight(panel)
        for option in hint.options:
            assert len(option.glance.line.split()) <= 13
            assert option.text in unescape(str(panel))
        for effects in re.findall('data-effects="(.*?)"', str(panel)):
            pieces = [piece for piece, _ in json.loads(unescape(effects))]
            assert pieces
            assert all(f'data-fly="{piece}"' in table for piece in pieces)


def test_a_joker_and_an_eight_are_one_entry_each():
    hint = tutor.hint(
        last_one(f"Ann holds JOKER 8D 5C; {OTHERS}; pile 9H; Ann to move").view("Ann")
    )
    assert len(hint.options) == 19 + 4 + 1
    assert in_sight(hint_panel(hint)) == (
        "More 8♦ You name the next suit. More Joker Plays as any card that fits. "
        "More Draw Take one card. Your turn ends. Why not 5♣?"
    )
    assert hint_panel(hint).count('class="ct-option') == (1 + 4) + (1 + 7) + 1


def test_the_series_sum_and_the_ladder_stay_in_sight():
    game = no_thanks("Ann owns 13 15 16; Ann has 5 counters; offer 14 with 4 counters; Ann to move")
    assert "13 + 15 − 5 = 23 after 13 − 9 = 4" in in_sight(hint_panel(tutor.hint(game.view("Ann"))))
    game = last_one(f"Ann holds 5H KD 2D; {OTHERS}; pile 4H; Cy attacks Ann; Ann to move")
    shown = in_sight(hint_panel(tutor.hint(game.view("Ann"))))
    assert "5♥ Cy draws 5, unless the 6♥ comes. 5♥ Cy +5 → 6♥ you +6" in shown
    assert "Pass You draw 4, unless Bo cuts in. 4♥ you +4 → 5♥ Cy +5" in shown


def test_the_verdict_is_in_sight_and_the_chances_are_for_those_who_ask():
    advice = tutor.advise(no_thanks("Ann owns 33; offer 34; Ann to move").view("Ann"))
    panel = advice_panel(advice)
    verdict = "Refuse it: it will probably come back with 3 more counters."
    assert in_sight(panel).startswith(f"{verdict} More ✓ No thanks!")
    assert "%" not in in_sight(panel)
    assert advice.option("pass").chance in panel
    assert "chance of winning (if playing on like the coach" in panel


def test_a_name_stays_text():
    view = last_one("Ann holds JH 5D; Bo holds 2C; pile 9H; Ann to move", 2).view("Ann")
    view.players = ("Ann", '<i>"Bo')
    panel = advice_panel(tutor.advise(view))
    assert "<i>" not in panel
    assert '<i>"Bo misses a turn' in in_sight(panel)
