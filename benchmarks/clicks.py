"""From a click to the updated table in Chromium, against a bare Button and Label.

Both are in one notebook and are clicked in turn, so they share whatever else the machine does. The
coach thinks about this hand for longer than either pause between Hint and the card. The shorter one
is quicker than any hand, and adds the drawing that Hint itself causes. The panel is drawn after the
cards, so it has a row of its own.
"""

from benchmarks import Settings, percentile, print_table, verdict

TARGET = 2
BARE = """
import ipywidgets
button, label = ipywidgets.Button(description="Bare"), ipywidgets.Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label])
"""
TABLE = """
import tutor
from tutor.games.last_one.rules.cards import DECK
game = tutor.loads(f'''game: Last One
players: You, Bo, Cy
position
You hold {" ".join(DECK[:24])} JOKER
Bo holds {" ".join(DECK[26:32])}
Cy holds {" ".join(DECK[39:45])}
pile KD
You to move''')
tutor.advise(game.view("You"))
tutor.play(game, pace=600)
"""
# The clock stops at the first frame after the watched element has changed.
TIME_CLICK = """async ([first, target, watched, pause]) => {
    const changed = new Promise(done => {
        const observer = new MutationObserver(() => { observer.disconnect(); done(); });
        observer.observe(watched, { childList: true, subtree: true, characterData: true });
    });
    if (first) {
        first.click();
        await new Promise(done => setTimeout(done, pause));
    }
    const start = performance.now();
    target.click();
    await changed;
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def run(settings: Settings) -> None:
    from tests.browser.lab import find_chromium, running_lab

    if not find_chromium():
        print("Skipped: Chromium was not found.\n")
        return
    times: dict[str, list[float]] = {}
    with running_lab() as lab:
        lab.run_cells(BARE, TABLE)
        table, card = lab.output().locator(".ct-table"), lab.button("king of clubs", exact=False)
        panel, hint = lab.output().locator("[data-region=panel]"), lab.button("Hint")

        def click(row, target, watched, first=None, pause=0):
            target.scroll_into_view_if_needed()
            lab.page.wait_for_timeout(350)  # lets the cards land, as a person would
            handles = [each and each.element_handle() for each in (first, target, watched)]
            times.setdefault(row, []).append(lab.page.evaluate(TIME_CLICK, [*handles, pause]))

        for _ in range(settings.size(100, 20)):
            click("bare", lab.button("Bare"), lab.output(0).locator(".widget-label"))
            click("play a card from a hand of 25", card, table)
            click("undo, back to 25 cards", lab.button("Undo"), table)
            click("play a card, until the panel follows", card, panel)
            lab.button("Undo").click()
            for pause in (120, 15):
                click(f"play a card {pause} ms after Hint", card, table, hint, pause)
                lab.button("Undo").click()
    bare = percentile(times.pop("bare"), 0.95)
    slow = {row: percentile(values, 0.95) for row, values in times.items()}
    print_table(
        ["click", "95th percentile", "bare Button", "ratio", f"at most {TARGET}"],
        [
            (
                row,
                f"{ms:.0f} ms",
                f"{bare:.0f} ms",
                f"{ms / bare:.2f}",
                verdict(ms <= TARGET * bare),
            )
            for row, ms in slow.items()
        ],
    )
