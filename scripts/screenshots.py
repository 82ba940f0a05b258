"""Takes the manual's screenshots again, in real JupyterLab: `make screenshots`."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from playwright.sync_api import expect  # noqa: E402

from tests.browser.lab import running_lab  # noqa: E402

IMAGES = ROOT / "docs" / "images"
LAST_ONE = """
game = tutor.new_game("Last One", ["You", "Bo", "Cy"], seed=26)
casual = tutor.bot("casual")
while not (game.view("You").phase == "chain" and len(game.view("You").legal_moves()) > 2):
    game.play(casual(game.view(game.to_move)))
tutor.play(game)
"""
NO_THANKS = """
game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy", "Di"], seed=28)
careful = tutor.bot("careful")
while not any("joins" in each.text for each in tutor.hint(game.view("You")).options):
    game.play(careful(game.view(game.to_move)))
tutor.play(game)
"""
# Each picture: its theme, its cell, the buttons to press, and text that says it is ready.
PICTURES = {
    "last-one": ("light", LAST_ONE, ["Hint"], "going out first"),
    "exercise": ("light", 'tutor.exercise("series-join", "series-gap")', [], "14"),
    "replay": (
        "light",
        'tutor.replay(tutor.examples("No Thanks!")[1])',
        ["More", *["Next comment"] * 2, "More"],
        "",
    ),
    "grading": ("light", "tutor.grade()", ["Try a simulated class"], "Wrong answers"),
    "no-thanks": ("dark", NO_THANKS, ["Hint"], "chance of winning"),
}


def main(names: list[str]) -> None:
    IMAGES.mkdir(exist_ok=True)
    with running_lab() as lab:
        for name in names or PICTURES:
            theme, cell, buttons, ready = PICTURES[name]
            lab.run_cells("import tutor", cell.strip())
            lab.theme(theme)
            for button in buttons:
                lab.button(button).click()
            screen = lab.output().locator(".ct-app").first
            expect(screen).to_contain_text(ready)
            lab.page.evaluate("document.activeElement.blur()")
            lab.page.mouse.move(0, 0)
            lab.page.wait_for_timeout(1500)  # lets the cards land
            lab.screenshot(IMAGES / f"{name}.png", screen)


if __name__ == "__main__":
    main(sys.argv[1:])
