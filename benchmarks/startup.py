"""From a click on a link to a live table, against opening and running one bare Button.

Both are timed in turn in one JupyterLab page, from the start page, until their first button is
drawn. The Button's notebook gets a cold kernel, as any notebook does that is not the tutor's own,
and Run all is pressed for it at once.
"""

from statistics import median

from benchmarks import Settings, percentile, print_table, verdict

BARE = "bare.ipynb"
LESSONS = [
    "no-thanks/01-first-game.ipynb",
    "last-one/01-first-game.ipynb",
    "last-one/07-chains.ipynb",
]
READING_MS = 8000  # on the start page, during which the next spare kernel starts
TIME_OPENING = """async ([path, ready, runAll]) => {
    const { commands, shell } = window.jupyterapp;
    const front = () => shell.currentWidget.context?.path === path && shell.currentWidget.node;
    const start = performance.now();
    const until = async test => {
        while (!test()) {
            if (performance.now() - start > 60_000) throw new Error(`${path} did not open`);
            await new Promise(requestAnimationFrame);
        }
    };
    await commands.execute("rendermime:handle-local-link", { path });
    await until(front);
    if (runAll) commands.execute("card-tutor:run-all");
    await until(() => front().querySelector(ready));
    return performance.now() - start;
}"""


def run(settings: Settings) -> None:
    import nbformat

    from tests.browser.lab import running_lab
    from tutor.cli.launcher import START_NOTEBOOK

    times: dict[str, list[float]] = {path: [] for path in (BARE, *LESSONS)}
    with running_lab() as lab:
        cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button()")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), lab.folder / BARE)
        lab.open(START_NOTEBOOK)
        for _ in range(settings.size(11, 3)):
            for path, taken in times.items():
                lab.page.wait_for_timeout(READING_MS)
                ready = (
                    ".jupyter-button" if path == BARE else ".ct-app:has(.ct-felt) .jupyter-button"
                )
                taken.append(lab.page.evaluate(TIME_OPENING, [path, ready, path == BARE]))
                lab.wait_until_idle()
                lab.page.evaluate("window.jupyterapp.shell.currentWidget.model.dirty = false")
                lab.command("application:close")
                lab.command("docmanager:open", path=START_NOTEBOOK)
                lab.wait_until_open(START_NOTEBOOK)
    bare = median(times.pop(BARE))
    print_table(
        ["lesson", "median", "90th percentile", "bare Button", "ratio", "at most 1"],
        (_row(path, taken, bare) for path, taken in times.items()),
    )


def _row(path: str, taken: list[float], bare: float) -> list[str]:
    figures = (median(taken), percentile(taken, 0.9), bare)
    ratio = median(taken) / bare
    return [path, *(f"{ms:.0f} ms" for ms in figures), f"{ratio:.2f}", verdict(ratio <= 1)]
