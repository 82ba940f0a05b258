"""How much there is to read in the panel of options, for hands of eight cards, in JupyterLab."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

import tutor
from benchmarks import Settings, percentile, print_table, verdict
from benchmarks._positions import FIRST_SEED, NAMES
from tutor.coach.panel import ASK_FOR_HINT, advice_panel, hint_panel
from tutor.engine.position import View

WINDOW = {"width": 1366, "height": 650}
MOST_WORDS, TARGET = 80, 0.95
TABLE = """
import tutor
game = tutor.new_game("Last One", ["You", "Bo", "Cy"], seed=26)
while game.to_move != "You":
    game.play(tutor.bot("casual")(game.view(game.to_move)))
tutor.play(game)
"""
MEASURE = r"""(page, contents) => contents.map((html) => {
    page.innerHTML = html;
    const words = page.closest(".ct-panel").innerText.trim().split(/\s+/).length;
    return [words, page.scrollHeight <= page.clientHeight];
})"""


def run(settings: Settings) -> None:
    from tests.browser.lab import running_lab

    print("Everything in sight between spaces counts as a word: tabs, cards and arrows too.\n")
    views = list(islice(_hands_of_eight(), settings.size(500, 200)))
    panels = {
        "options": [hint_panel(tutor.hint(view)) + ASK_FOR_HINT for view in views],
        "after Hint": [advice_panel(advice) for advice in settings.map(tutor.advise, views)],
    }
    with running_lab() as lab:
        lab.page.set_viewport_size(WINDOW)
        lab.run_cells(TABLE.strip())
        page = lab.output().locator(".ct-page:has(.ct-option)")
        rows = [_row(name, page.evaluate(MEASURE, each)) for name, each in panels.items()]
    headings = ("panel", "hands", "median words", "95th percentile", "no scrolling", "both")
    print_table((*headings, "target", ""), rows)


def _row(name: str, measured: list[tuple[int, bool]]) -> tuple[object, ...]:
    words, hands = [words for words, _ in measured], len(measured)
    fit = sum(fits for _, fits in measured) / hands
    both = sum(fits and words <= MOST_WORDS for words, fits in measured) / hands
    figures = percentile(words, 0.5), percentile(words, 0.95), f"{fit:.1%}", f"{both:.1%}"
    return name, hands, *figures, f"{TARGET:.0%} in {MOST_WORDS} words", verdict(both >= TARGET)


def _hands_of_eight() -> Iterator[View]:
    """From whole games of two to six players, wherever a hand of eight has a choice."""
    for seed in count(FIRST_SEED):
        game = tutor.new_game("Last One", NAMES[: 2 + seed % 5], seed)
        player, views = tutor.bot("casual"), []
        while game.to_move:
            view = game.view(game.to_move)
            if len(getattr(view, "hand", ())) == 8 and len(view.moves) > 1:
                views.append(view)
            game.play(player(view))
        yield from Random(seed).sample(views, min(10, len(views)))
