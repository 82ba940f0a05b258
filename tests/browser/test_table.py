"""The table in real JupyterLab: whole games, and each way in which such programs have failed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import press

POSITION = """
import tutor
def seat(cards, pile="9H", others="Bo holds 6C 7C KC;Cy holds 6S 7S KS"):
    facts = f"position;You hold {cards};{others};pile {pile};You to move".replace(";", "\\n")
    game = tutor.loads("game: Last One\\nplayers: You, Bo, Cy\\nseed: 1\\n" + facts)
    return tutor.play(game, pace=0)
def moves(table):
    print([entry.line.move for entry in table.game.record.entries if entry.line.seat == 0])
"""
NO_THANKS = 'tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=3)'
WAITING = re.compile("Your turn|The round is over|Game over")


def banner(scope):
    return scope.locator(".ct-banner")


def button(scope, name):
    return scope.get_by_role("button", name=name)


def play_to_the_end(lab, use):
    """Makes the first move on offer, until the game is over."""
    table = lab.output()
    while True:
        expect(banner(table)).to_contain_text(WAITING)
        state = banner(table).inner_text()
        if "Game over" in state:
            return
        before = table.locator(".ct-log").inner_html()
        playable = button(table, re.compile(", playable"))
        if "round is over" in state:
            use("^Next round$")
        elif button(table, "Take").count():
            use("^Take$")
        elif playable.count():
            if table.locator("button.ct-slot").count() == 2:
                use("Last one!")
                expect(lab.button("Last one!")).to_have_class(re.compile("mod-active"))
            name = playable.first.get_attribute("aria-label")
            asks = name.startswith("joker") or (name.startswith("eight") and "Chain" not in state)
            asks = asks and table.locator("button.ct-slot").count() > 1
            use(f"^{name}$")
            if asks:
                expect(table.get_by_role("dialog")).to_be_visible()
                use("^as |^clubs$")
        else:
            use("^as |^clubs$" if "You dealt" in state else "^Draw$")
        lab.page.wait_for_function(
            "([log, before]) => log.innerHTML !== before",
            arg=[table.locator(".ct-log").element_handle(), before],
        )


@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
def test_a_whole_game_by_clicking_from_the_form(lab, game):
    lab.run_cells("import tutor\ntutor.play(pace=0)")
    lab.button(game).click()
    lab.button("Deal number and options").click()
    lab.notebook.get_by_label("Deal number").fill("5")
    if game == "Last One":
        lab.button("2 players").click()
        lab.notebook.get_by_label("Out at").fill("60")
    lab.button("Start").click()
    expect(lab.button("Hint")).to_be_in_viewport()
    lab.button("Settings").click()
    expect(lab.notebook.get_by_label("Seconds a move")).to_be_in_viewport()
    play_to_the_end(lab, lambda name: button(lab.output(), re.compile(name)).first.click())
    expect(lab.output().locator(".ct-summary")).to_contain_text("=")
    lab.button("Review").click()
    lab.button("Back to the table").click()
    expect(lab.button("Back to the table")).to_have_count(0)
    expect(banner(lab.output())).to_contain_text("Game over")


@pytest.mark.parametrize(
    "game", [NO_THANKS, 'tutor.new_game("Last One", ["You", "Bo"], seed=2, limit=30)']
)
def test_a_whole_game_by_keyboard_alone(lab, game):
    lab.run_cells(f"import tutor\ntutor.play({game}, pace=0)")
    lab.button("Restart").focus()
    play_to_the_end(lab, lambda name: press(lab, name))
    assert lab.page.evaluate("document.activeElement.closest('.ct-app') !== null")
    lab.page.keyboard.type("dd")
    expect(banner(lab.output())).to_contain_text("Game over")


def test_eights_jokers_jacks_and_the_next_round(lab):
    lab.run_cells(
        POSITION,
        'a = seat("8D 5D 6D"); a',
        'b = seat("8D 5D"); b',
        'c = seat("AH 8D", others="Bo holds 6C 7C;Cy holds 8S 7S 6S"); c',
        'd = seat("JOKER"); d',
        'e = seat("KH 5D 6D", others="Bo holds 6C 7C KC;Cy holds JC 7S 6S"); e',
    )
    cancel, call, reverse, joker, jack = map(lab.output, range(1, 6))
    button(cancel, "eight of diamonds").click()
    button(cancel, "Cancel").click()
    button(cancel, "Draw").dblclick()
    expect(cancel).to_contain_text("4 cards worth")
    assert lab.python("moves(a)") == "['draw']"

    button(call, "Last one!").click()
    button(call, "eight of diamonds").click()
    button(call.get_by_role("dialog"), "spades").click()
    expect(call).to_contain_text("1 card worth 5")
    expect(button(call, "Last one!")).not_to_have_class(re.compile("mod-active"))

    button(reverse, "Last one!").click()
    button(reverse, "ace of hearts").click()
    expect(reverse.locator(".lo-news")).to_contain_text(re.compile("anticlockwise.*spades named"))
    button(reverse, "eight of diamonds").click()
    button(reverse, "Next round").click()
    expect(reverse.locator(".lo-news")).to_have_text("Round 2 · ↻ clockwise")

    button(joker, "joker").click()
    expect(banner(joker)).to_contain_text("The round is over")

    button(jack, "five of diamonds").click()
    expect(jack.get_by_role("alert").filter(has_text="does not match the 9♥")).to_be_visible()
    assert "You do not hold" in lab.python(
        "try: e.game.play('play 2H')\nexcept tutor.IllegalMove as no: print(str(no).capitalize())"
    )
    button(jack, "king of hearts").click()
    jack.get_by_role("tab", name="History").click()
    expect(jack.get_by_role("tabpanel")).to_contain_text("You miss the turn because of the jack")
    jack.get_by_role("tabpanel").get_by_role("link", name="Jack").first.click()
    expect(jack.get_by_role("tabpanel")).to_contain_text("With two players")


def test_a_guided_game_is_in_sight_from_the_start_and_keeps_its_place(lab):
    lab.open("last-one/01-first-game.ipynb")
    for thing in (banner(lab.notebook), lab.button("queen of hearts"), lab.button("Hint")):
        expect(thing).to_be_in_viewport(ratio=1)
    lab.button("queen of hearts").click()
    expect(banner(lab.notebook)).to_contain_text("Which card fits?")
    lab.button("five of clubs").click()
    expect(lab.notebook.locator('[data-region="reply"]')).to_contain_text("does not match the 7♥")
    assert lab.axe() == []
    lab.restart_kernel()
    lab.reload()
    expect(lab.notebook.locator('[data-region="reply"]')).to_contain_text("does not match the 7♥")


def test_one_click_is_one_move_and_the_game_outlives_the_kernel(lab):
    lab.run_cells("import tutor", "lobby = tutor.play(pace=0); lobby")
    lab.run_all()
    lab.run_all()
    lab.button("Start").click()
    lab.button("Take").dblclick()
    expect(lab.output().get_by_role("log")).to_contain_text("you turn up the")
    assert lab.python("print(len(lobby.flow.kept_table.game.view('You').cards[0]))") == "1"
    table = lab.output().locator(".ct-table").inner_text()
    lab.command("docmanager:save")
    lab.restart_kernel()
    lab.page.reload()
    lab.wait_until_idle()
    lab.run_all()
    expect(lab.output().locator(".ct-table")).to_have_text(table, use_inner_text=True)


def test_the_gap_hint_and_play_through_a_slow_load_a_failing_handler_and_an_unwritable_folder(lab):
    text = "game: No Thanks!;players: You, Bo, Cy;position;You own 24;offer 26;You to move"
    lab.run_cells(
        'import os, tutor\nos.environ["CARD_TUTOR_HOME"] = tutor.__file__',
        "from tutor.ui.surface import Surface\nclass Slow(Surface): _esm = "
        "'await new Promise(go => setTimeout(go, 2500));' + Surface._esm.default_value\n"
        "from tutor.ui import flow_view, frame_view; flow_view.Surface = frame_view.Surface = Slow",
        f'game = tutor.loads("{text}".replace(";", "\\n"))\n'
        "tutor.play(game, opponents=lambda view: 1 / 0, pace=0)",
    )
    expect(lab.output()).to_contain_text(re.compile(r"25 may be among the nine removed.*22 in 31"))
    lab.button("No thanks!").click()
    expect(lab.output()).to_contain_text("Something went wrong inside the tutor")
    lab.button("Undo").click()
    lab.button("Take").click()
    expect(lab.output()).to_contain_text("Progress is not being saved")
    expect(lab.output()).to_contain_text("cards cost 50")


def test_it_fits_a_laptop_keeps_still_and_passes_axe_in_both_themes(lab):
    lab.run_cells(
        POSITION, "tutor.play()", 'seat("8D JOKER 4H 5D QC")',
        f"tutor.play({NO_THANKS}, pace=0)",
    )  # fmt: skip
    table = lab.output()

    def place_of_take():
        return lab.button("Take").bounding_box()["y"] - table.bounding_box()["y"]

    place = place_of_take()
    for cards in range(22, 14, -1):
        lab.button("Take").click()
        expect(table.get_by_role("img", name=f"{cards} cards")).to_be_visible()
        assert place_of_take() == pytest.approx(place, abs=1)
    button(table, "Hint").click()
    expect(table).to_contain_text("chance of winning")
    button(lab.output(2), "joker").click()
    expect(lab.output(2).get_by_role("dialog")).to_be_visible()
    board = table.locator(".ct-board")  # Restart and Save may lie below the window
    assert board.bounding_box()["height"] < lab.notebook.bounding_box()["height"]
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []
