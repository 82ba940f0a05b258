"""Drive real JupyterLab in Chromium: through the `lab` fixture, or from a script like this.

with running_lab() as lab:
    lab.run_cells("import tutor", "tutor.play()")
    lab.button("Start").click()
    lab.screenshot("table.png")
"""

import itertools
import os
import re
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import nbformat
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import PATIENCE, Server
from tutor.cli.launcher.profile import WORKSPACE

LAPTOP = {"width": 1366, "height": 650}  # what a browser leaves of a 1366x768 screen
STEP_PATIENCE = 60  # seconds for one click or one expectation
QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync"]
PANEL = "window.jupyterapp?.shell.currentWidget"
STATE = f"{PANEL}?.node.dataset.lesson"  # "waiting" for Run all, "starting", "live" or in trouble
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
# What a kernel prints outside any cell, as from a widget's handler, goes to the log console,
# where nobody looks. This listens to the kernel instead.
LISTEN = f"""() => {{
    window.kernelErrors ??= [];
    {PANEL}.sessionContext.iopubMessage.connect((_, {{ header, content }}) => {{
        if (header.msg_type === "error") window.kernelErrors.push(content.traceback.join("\\n"));
        if (header.msg_type === "stream" && /Traceback|never retrieved/.test(content.text))
            window.kernelErrors.push(content.text);
    }});
}}"""
SCRIPT_TROUBLE = re.compile(r"anywidget|Could not (create|instantiate)|model not found", re.I)
# What the libraries themselves say when a widget is closed while they are still building it, what
# anywidget says of a script that loads slowly, which the surface survives, what JupyterLab's
# debugger says when a restart interrupts it, and what a kernel says that is stopped in mid-message.
HARMLESS = re.compile(
    r"Failed to initialize model|properties of null \(reading 'widgets'\)"
    r"|^Error: Canceled future for debug_request|Socket operation on non-socket"
)
# ipykernel's complaint, as it exits, of a message that came too late to be handled.
TOO_LATE = re.compile(
    r"Exception ignored in: <coroutine object Kernel\..*\n"
    r"Traceback.*\n(  .*\n)+RuntimeError: Event loop is closed"
)
COLOURS = re.compile(r"\x1b\[[\d;]*m")
_numbers = itertools.count(1)


def find_chromium():
    """The browser named by CARD_TUTOR_CHROMIUM, or the first found on the PATH, or None."""
    if chosen := os.environ.get("CARD_TUTOR_CHROMIUM"):
        return shutil.which(chosen)
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(profile):
    """A browser context. Using one `profile` folder again keeps JupyterLab's scripts cached."""
    expect.set_options(timeout=STEP_PATIENCE * 1000)
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=QUIET, viewport=LAPTOP
        )
        context.set_default_timeout(STEP_PATIENCE * 1000)
        context.set_default_navigation_timeout(PATIENCE * 1000)
        try:
            yield context
        finally:
            context.close()


@contextmanager
def running_lab(**server_options):
    """A `Lab` with a server and a browser of its own, all stopped and removed afterwards."""
    with (
        tempfile.TemporaryDirectory(prefix="card-tutor-lab-") as scratch,
        Server(scratch, **server_options) as server,
        chromium(Path(scratch) / "chromium") as context,
    ):
        yield Lab(server, context)


class Lab:
    """One browser tab. `page` is Playwright's, and `folder` and `home` are the server's."""

    def __init__(self, server, context):
        self.server, self.folder, self.home = server, server.folder, server.home
        self.page = context.new_page()
        self._errors = []
        self._log_start = len(server.log())
        self.page.on("pageerror", lambda error: self._errors.append(error.stack or str(error)))
        self.page.on("console", self._note_script_trouble)
        self.page.on("dialog", lambda dialog: dialog.accept())

    @property
    def notebook(self):
        """The notebook in front, without JupyterLab's menus and toolbar."""
        return self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook")

    def output(self, index=-1):
        """The output of one code cell, counting code cells only; the last by default."""
        return self.notebook.locator(".jp-CodeCell").nth(index).locator(".jp-Cell-outputArea")

    def button(self, name, *, exact=True):
        return self.notebook.get_by_role("button", name=name, exact=exact)

    def open(self, name):
        """Open one of the learner's notebooks, which runs only if it is the tutor's own."""
        if not (self.folder / name).is_file():
            raise FileNotFoundError(self.folder / name)
        self._leave()
        self.server.api("lab/api/workspaces/default", "PUT", WORKSPACE)
        self.visit(f"{self.server.origin}/lab/tree/{quote(name)}?token={self.server.token}")

    def visit(self, address):
        self.page.goto(address)
        self.wait_until_open()

    def reload(self):
        self._collect_kernel_errors()
        self.page.reload()
        self.wait_until_open()

    def wait_until_open(self, name=""):
        """Wait for the notebook in front, or for the one that a click is about to bring there."""
        arrived = f"name => {PANEL}?.context?.path.endsWith(name) && {STATE}"
        self.page.wait_for_function(arrived, arg=name, timeout=PATIENCE * 1000, polling=20)
        self.page.evaluate(LISTEN)
        self.wait_until_idle()
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def run_notebook(self, name):
        self.open(name)
        if self.page.evaluate(STATE) == "waiting":
            self.run_all()

    def run_cells(self, *sources, show_code=False):
        """Run a new notebook of these code cells in the learner's view. Returns its name."""
        name = f"scratch-{next(_numbers)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        nbformat.write(notebook, self.folder / name)
        self.run_notebook(name)
        if not show_code:
            self.command("card-tutor:hide-code")
        return name

    def run_all(self):
        """Run every cell and wait for the kernel. Widgets are drawn a moment later."""
        self.command("card-tutor:run-all")
        self.wait_until_idle()

    def command(self, name, **args):
        """Run one of JupyterLab's commands, such as "docmanager:save", and wait for it."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def wait_until_idle(self):
        ready = f"{KERNEL}?.status === 'idle' && {KERNEL}.connectionStatus === 'connected'"
        ready += f" && {STATE} !== 'starting'"
        self.page.wait_for_function(ready, timeout=PATIENCE * 1000, polling=100)

    def python(self, code, seconds=300):
        """Run code in the notebook's kernel, outside any cell, and return what it prints."""
        script = f"""async ([code, seconds]) => {{
            const future = {KERNEL}.requestExecute({{ code, store_history: false }});
            let printed = "";
            future.onIOPub = ({{ content }}) => {{
                if (content.name === "stdout") printed += content.text;
            }};
            const late = new Promise((_, fail) => setTimeout(fail, seconds * 1000, "No answer"));
            const {{ content }} = await Promise.race([future.done, late]);
            if (content.status !== "ok") throw new Error(`${{content.ename}}: ${{content.evalue}}`);
            return printed;
        }}"""
        return self.page.evaluate(script, [code, seconds]).strip()

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.restartKernel() }}")
        # What is sent just after a restart can be lost, on a socket that the page then replaces.
        with suppress(PlaywrightError):
            self.python("pass", seconds=20)
        self.python("pass", seconds=PATIENCE)
        expect(self.page.get_by_text("The tutor is starting again")).to_have_count(0)
        self.wait_until_idle()

    def theme(self, name):
        """Switch to "light" or "dark"."""
        theme = f"JupyterLab {name.title()}"
        if self.page.locator("body").get_attribute("data-jp-theme-name") != theme:
            self.command("apputils:change-theme", theme=theme)
            expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
            self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def screenshot(self, path, element=None):
        """The window as the learner sees it, or one element, however tall it is."""
        if element is None:
            self.page.screenshot(path=path)
            return
        with self._tall_window(element):
            element.screenshot(path=path)

    def axe(self, element=None):
        """axe-core's serious and critical findings in an element, or in every cell's output."""
        from axe_playwright_python.base import AXE_SCRIPT

        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        element = element or self.notebook.locator(".jp-OutputArea-output")
        element.first.wait_for(state="attached")
        # JupyterLab's body has no height, so axe would take all text for hidden and pass it.
        self.page.evaluate("document.body.style.minHeight = '100vh'")
        with self._tall_window(self.notebook.locator(".jp-WindowedPanel-viewport")):
            violations = element.evaluate_all(
                "async all => (await axe.run(all, { resultTypes: ['violations'] })).violations"
            )
        return [
            f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    def errors(self):
        """Script errors and Python tracebacks, wherever they went, since this was last called."""
        self._collect_kernel_errors()
        log = self.server.log()
        if "Traceback" in TOO_LATE.sub("", log[self._log_start :]):
            self._errors.append(log[self._log_start :])
        found, self._errors, self._log_start = self._errors, [], len(log)
        return [COLOURS.sub("", error) for error in found if not HARMLESS.search(error)]

    def close(self):
        self.page.close()
        self.server.stop_kernels()

    @contextmanager
    def _tall_window(self, element):
        """The notebook scrolls inside the page, and what does not fit is not painted or judged."""
        window = self.page.viewport_size
        needed = 200 + max(element.evaluate_all("all => all.map(e => e.scrollHeight)"), default=0)
        self._resize({**window, "height": max(window["height"], needed)})
        try:
            yield
        finally:
            self._resize(window)

    def _resize(self, size):
        self.page.set_viewport_size(size)
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def _leave(self):
        self._collect_kernel_errors()
        self.page.goto("about:blank")

    def _collect_kernel_errors(self):
        self._errors += self.page.evaluate("window.kernelErrors?.splice(0) ?? []")

    def _note_script_trouble(self, message):
        if message.type == "error" and SCRIPT_TROUBLE.search(message.text):
            self._errors.append(message.text)
