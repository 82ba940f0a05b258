"""The table's layout, on a plain page."""

from itertools import permutations

import pytest

import tutor
from tests.positions import last_one
from tutor.drawing import pieces
from tutor.drawing.html import standalone
from tutor.drawing.markup import NOTHING, html, join
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt
from tutor.games.last_one.rules.book import SINGLE_ROUND
from tutor.games.last_one.rules.cards import card_of
from tutor.games.last_one.table import picture

PHONE, NARROW, LAPTOP = 344, 750, 920  # the table's width, in windows of 360, 800 and 1366
PLAYING = Look(buttons=True, active=True)
REST = "Bo holds KC; Cy holds KS; pile KH; Ann to move"
FOUR = ["You", "Computer 1", "Computer 2", "Computer 3"]
LONG_NAMES = [f"Bartholomew Featherstonehaugh the Fair {number}" for number in range(7)]
MISFITS = """() => [...document.querySelectorAll(".ct-felt")].flatMap((felt) => {
    const table = felt.getBoundingClientRect();
    const outside = [...felt.querySelectorAll(".ct-card, bdi, td, .ct-spot")].filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const inside = left >= table.left && right <= table.right;
        return each.checkVisibility() && !(inside && top >= table.top && bottom <= table.bottom);
    });
    const broken = [...felt.querySelectorAll(".ct-who bdi")].flatMap(({ firstChild: name }) =>
        [...name.data.matchAll(/\\S+/g)].filter((word) => {
            const range = new Range();
            range.setStart(name, word.index);
            range.setEnd(name, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }));
    return [...outside.map((each) => each.outerHTML), ...broken.map(String)];
})"""


def show(page, tables, width):
    page.set_content(standalone(html('<div style="width:{}px">{}</div>', width, join(tables))))


def views_of_a_game(name, players, **options):
    game, casual = tutor.new_game(name, players, seed=3, **options), tutor.bot("casual")
    views = []
    while game.to_move:
        game.play(casual(game.view(game.to_move)))
        views.append(game.view(players[0]))
    return views


def sizes(page, selector, side):
    return page.locator(selector).evaluate_all(f"all => all.map((each) => each.offset{side})")


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_a_table_for_four_keeps_its_height(page, name):
    tables = [felt(view, PLAYING) for view in views_of_a_game(name, FOUR)[:60:4]]
    for width in (PHONE, LAPTOP):
        show(page, tables, width)
        assert len(set(sizes(page, ".ct-felt", "Height"))) == 1


def test_long_names_and_thirty_cards_are_whole(page):
    hand = " ".join(card_of(rank, suit) for suit in "HSD" for rank in range(2, 12))
    views = [
        last_one(f"Ann holds {hand}; {REST}").view("Ann"),
        *views_of_a_game("No Thanks!", LONG_NAMES)[::-40],
        *views_of_a_game("Last One", LONG_NAMES[:6], limit=30)[::-40],
    ]
    for width in (LAPTOP, NARROW, PHONE):
        show(page, [felt(view, PLAYING) for view in views], width)
        assert page.evaluate(MISFITS) == []
    assert min(sizes(page, ".ct-felt:not(.scored) button", "Width")) >= 44


@pytest.mark.parametrize("width", [PHONE, LAPTOP])
def test_an_arrow_points_at_its_target(page, width):
    view = tutor.new_game("Last One", FOUR, seed=1).view("Computer 1")
    seats = {seat: pieces.seat(view, seat, "", NOTHING) for seat in range(4)}
    pairs = list(permutations(range(4), 2))
    arrows = [pieces.arrow(view, *pair, "attacks") for pair in pairs]
    show(page, [pieces.arrange(view, seats, NOTHING, "", arrow) for arrow in arrows], width)
    nearest_face = """tables => tables.map((table) => {
        const head = table.querySelector("[aria-label=attacks]").getBoundingClientRect();
        const distance = (seat) => {
            const { x, y } = seat.querySelector(".ct-face").getBoundingClientRect();
            return Math.hypot(x - head.x, y - head.y);
        };
        const seats = [...table.querySelectorAll(".ct-seat")];
        return seats.sort((a, b) => distance(a) - distance(b))[0].ariaLabel;
    })"""
    assert page.locator(".ct-felt").evaluate_all(nearest_face) == [FOUR[to] for _, to in pairs]


def test_a_card_has_as_many_pips_as_its_number(page):
    cards = join(picture.card(card_of(rank, "S")) for rank in range(1, 11))
    page.set_content(standalone(html('<div style="--w:80px">{}</div>', cards)))
    pips = """faces => faces.map((face) => [null, "::before", "::after"]
        .map((part) => getComputedStyle(face, part).backgroundImage)
        .join().split("data:").length - 1)"""
    assert page.locator(".ct-card > b").evaluate_all(pips) == list(range(1, 11))


def test_a_win_is_celebrated_but_keeps_still_for_those_who_ask(page):
    game = last_one(f"Ann holds 2H; {REST}", limit=SINGLE_ROUND)
    game.play("play 2H")
    for motion, moving in (("no-preference", ["ct-confetti", "ct-lift"]), ("reduce", [])):
        page.emulate_media(reduced_motion=motion)
        show(page, [felt(game.view("Ann"))], LAPTOP)
        names = page.evaluate("document.getAnimations().map((each) => each.animationName)")
        assert sorted(names) == moving
        assert page.locator(".ct-victory").inner_text() == "Ann wins!"


def test_the_dealer_is_marked_only_after_a_deal():
    assert "dealer" in felt(tutor.new_game("Last One", FOUR, seed=1).view("You"))
    assert "dealer" not in felt(last_one(f"Ann holds 2H; {REST}").view("Ann"))
