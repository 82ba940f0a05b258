"""Lessons that run by themselves, without JupyterLab's tools, and recover from trouble."""

import json
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import PANEL, STATE, Lab
from tests.browser.relay import Relay
from tests.browser.server import Server
from tutor.cli.launcher import START_NOTEBOOK

LESSON = "no-thanks/05-series.ipynb"
TRAP = "open('imported.txt', 'a').write(__name__)"
SOURCES = f"[...{PANEL}.model.cells].map(cell => cell.sharedModel.getSource())"
SCROLLED = f"{PANEL}.content.outerNode.scrollTop"


def show_code(lab):
    return lab.page.get_by_role("button", name="Show code", exact=True)


def trouble(lab):
    return lab.page.locator(".ct-trouble:visible")


def sessions(lab):
    return [session["path"] for session in lab.server.api("api/sessions")]


def screen(lab):
    return lab.notebook.locator(".ct-app").first


def step(lab, button, to):
    """The lesson's first example has kept its place, and answers a click."""
    screen(lab).get_by_role("button", name=button, exact=True).click()
    expect(screen(lab)).to_contain_text(f"Step {to}")


@contextmanager
def runs_again(lab):
    dead = screen(lab).element_handle()
    yield
    dead.wait_for_element_state("hidden")


def test_a_lesson_is_live_and_bare_until_its_code_is_asked_for(lab):
    for module in ("tutor", "anywidget", "ipykernel_launcher", "numpy"):
        (lab.folder / "no-thanks" / f"{module}.py").write_text(TRAP, encoding="utf-8")
    saved = (lab.folder / LESSON).read_bytes()
    lab.open(LESSON)
    step(lab, "Next", 2)
    tools = lab.page.locator(".jp-Editor, .jp-InputPrompt, .lm-MenuBar, .jp-SideBar, jp-toolbar")
    expect(tools.filter(visible=True)).to_have_count(0)
    title = lab.notebook.locator("h1").text_content().removesuffix("¶")
    expect(lab.page).to_have_title(title)
    assert lab.axe(lab.page.locator("#ct-bar")) == []

    written = lab.page.evaluate(SOURCES)
    lab.notebook.locator("p:visible").first.dblclick()
    for key in ("Enter", "d", "d", "x", "a", "m", "Shift+Enter", "Control+b", "0", "0"):
        lab.page.keyboard.press(key)
    assert lab.page.evaluate(SOURCES) == written
    expect(tools.filter(visible=True)).to_have_count(0)
    expect(lab.page.get_by_role("dialog")).to_have_count(0)

    with runs_again(lab):
        lab.restart_kernel()
    step(lab, "Back", 1)
    assert not lab.page.evaluate(f"{PANEL}.model.dirty")
    lab.page.mouse.wheel(0, 700)
    lab.page.wait_for_function(f"{SCROLLED} >= 700")
    lab.page.wait_for_timeout(300)
    place = lab.page.evaluate(SCROLLED)
    lab.reload()
    lab.page.wait_for_function(f"Math.abs({SCROLLED} - {place}) < 60")
    assert (lab.folder / LESSON).read_bytes() == saved
    assert list(lab.folder.rglob("imported.txt")) == []

    show_code(lab).click()
    expect(lab.page.get_by_role("tab", name=title)).to_be_visible()
    lab.reload()
    expect(lab.notebook.get_by_text("import tutor").first).to_be_visible()
    expect(lab.page.get_by_role("menuitem", name="Kernel")).to_be_visible()
    show_code(lab).click()
    expect(tools.filter(visible=True)).to_have_count(0)


def test_going_on_leaves_no_pile_and_any_other_notebook_waits_for_run_all(lab):
    (lab.folder / "helper.py").write_text("print('helped')", encoding="utf-8")
    changed = nbformat.read(lab.folder / "free-play.ipynb", 4)
    changed.cells.append(nbformat.v4.new_code_cell("import helper"))
    nbformat.write(changed, lab.folder / "mine.ipynb")

    lab.open(LESSON)
    lab.notebook.locator("a[href*='06-scoring']").first.click()
    lab.wait_until_open("06-scoring.ipynb")
    assert lab.python("import os; print(os.getcwd())") == str(lab.folder / "no-thanks")
    lab.page.go_back()
    lab.wait_until_open(LESSON)
    lab.page.locator("#ct-bar").get_by_role("link", name="Start page").click()
    lab.wait_until_open(START_NOTEBOOK)
    expect(screen(lab)).to_be_visible()
    assert sessions(lab) == [START_NOTEBOOK]
    assert len(lab.server.api("api/kernels")) <= 2

    with lab.page.expect_file_chooser() as chooser:
        lab.page.get_by_role("button", name="Open an assignment").click()
    sent = json.dumps(changed).encode()
    chooser.value.set_files({"name": "Sent.ipynb", "mimeType": "text/plain", "buffer": sent})
    lab.wait_until_open("assignments/Sent.ipynb")

    lab.command("docmanager:open", path="mine.ipynb")
    lab.wait_until_open("mine.ipynb")
    assert lab.page.evaluate(STATE) == "waiting"
    expect(lab.page.locator("#ct-bar").get_by_role("link", name="Start page")).to_be_visible()
    expect(show_code(lab)).to_be_hidden()
    expect(lab.notebook.locator(".jp-OutputArea-output")).to_have_count(0)
    lab.page.get_by_role("button", name="Run all", exact=True).click()
    expect(lab.output()).to_contain_text("helped")
    lab.restart_kernel()
    expect(trouble(lab)).to_contain_text("The tables here have stopped")
    trouble(lab).get_by_role("button").click()
    expect(trouble(lab)).to_have_count(0)


def test_a_lost_connection_or_kernel_is_told_and_mended(lab, browser_context):
    with Relay(urlsplit(lab.server.origin).port) as network:
        lab.visit(f"{network.origin}/lab/tree/{LESSON}?token={lab.server.token}")
        step(lab, "Next", 2)
        network.cut()
        expect(trouble(lab)).to_contain_text("The connection to the tutor is lost")
        expect(screen(lab)).to_have_js_property("inert", True)
        network.mend()
        step(lab, "Next", 3)

        with runs_again(lab):
            network.cut()
            lab.server.stop_kernels()  # as when a laptop sleeps for an hour
            expect(trouble(lab)).to_be_visible()
            network.mend()
        step(lab, "Back", 2)

        with runs_again(lab):
            kernel = f"{PANEL}.sessionContext.session.kernel"
            lab.page.evaluate(f"void {kernel}.requestExecute({{ code: 'import os; os._exit(1)' }})")
        step(lab, "Back", 1)
        expect(lab.page.get_by_role("dialog")).to_have_count(0)

        with runs_again(lab):
            lab.server.api(f"api/kernels/{lab.page.evaluate(f'{kernel}.id')}/restart", "POST")
        step(lab, "Next", 2)
        step(lab, "Back", 1)

        other = Lab(lab.server, browser_context)
        other.visit(f"{lab.server.origin}/lab/tree/{LESSON}?token={lab.server.token}")
        expect(trouble(lab)).to_contain_text("open in another tab")
        other.restart_kernel()
        expect(trouble(lab)).to_contain_text("open in another tab")
        other.page.close()
        trouble(lab).get_by_role("button", name="Use it here").click()
        lab.wait_until_idle()
        step(lab, "Next", 2)
        lab.page.goto("about:blank")
    assert [error for error in lab.errors() if "Traceback" in error] == []


def test_a_socket_that_is_deaf_after_a_restart_is_replaced(lab):
    lab.open(LESSON)
    step(lab, "Next", 2)
    with runs_again(lab):
        lab.page.evaluate(f"""async () => {{
            const {{ kernel }} = {PANEL}.sessionContext.session;
            await kernel.restart();
            kernel._ws.onmessage = null;
        }}""")
    step(lab, "Back", 1)


def test_a_notebook_that_was_behind_another_during_a_reload_comes_to_the_front(lab):
    lab.open(LESSON)
    show_code(lab).click()
    expect(lab.page.get_by_role("tab", name="Series")).to_be_visible()
    with lab.page.expect_response(
        lambda r: "/api/workspaces/" in r.url and START_NOTEBOOK in (r.request.post_data or "")
    ):
        lab.command("docmanager:open", path=START_NOTEBOOK)
        lab.wait_until_open(START_NOTEBOOK)
    lab.reload()
    lab.page.get_by_role("tab", name="Series").click()
    lab.wait_until_open(LESSON)
    step(lab, "Next", 2)


def test_a_kernel_that_cannot_start_is_told_with_its_cause(browser_context, tmp_path):
    broken = (
        "import sys, jupyter_client.provisioning.local_provisioner as p, tutor.cli;"
        "p.launch_kernel = lambda *_, **__: open('no such Python');"
        "sys.exit(tutor.cli.main())"
    )
    with Server(tmp_path, command=(sys.executable, "-c", broken)) as server:
        lab = Lab(server, browser_context)
        lab.page.goto(server.address)
        expect(trouble(lab)).to_contain_text("could not start Python")
        expect(trouble(lab)).to_contain_text("no such Python")
        lab.page.close()
