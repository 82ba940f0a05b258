from playwright.sync_api import expect

STUCK_IN_THE_FOURTH_GAME = """
import time, tutor
endings = []

def stuck(view):
    if view.cards_left == 0:
        endings.append(view)
    time.sleep(0.005)
    while len(endings) > 3:
        print("stuck now", flush=True)
        time.sleep(600)
    return "take"

tutor.tournament("No Thanks!", {"<b>$Ann$": stuck, "Bo": stuck, "Cy": stuck}, games=30)
"""


def test_interrupting_a_stuck_player_shows_the_results_so_far(lab):
    lab.run_cells("import tutor")
    lab.page.evaluate(
        "source => window.jupyterapp.shell.currentWidget.content.widgets[0]"
        ".model.sharedModel.setSource(source)",
        STUCK_IN_THE_FOURTH_GAME,
    )
    lab.page.evaluate("void window.jupyterapp.commands.execute('runmenu:run-all')")
    expect(lab.notebook.locator(".jp-OutputArea").first).to_contain_text("stuck now")
    expect(lab.notebook).to_contain_text("3 of 30 games")
    lab.command("notebook:interrupt-kernel")

    results = lab.notebook.locator(".jp-OutputArea .ct")
    expect(results).to_contain_text("Interrupted after 3 of 30 games")
    expect(results.get_by_role("rowheader", name="<b>$Ann$")).to_be_visible()
    expect(results.get_by_role("img", name="bar chart")).to_be_visible()
    expect(lab.notebook.get_by_text("to go")).to_have_count(0)
    for theme in ("light", "dark"):
        lab.theme(theme)
        assert lab.axe(results) == []
