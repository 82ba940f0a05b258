"""What a learner meets after typing `card-tutor`."""

import json
import sys
import urllib.error
import urllib.request

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.server import Server
from tutor.cli.launcher import START_NOTEBOOK

CELLS = [
    "import ipywidgets; ipywidgets.Button(description='First')",
    "print('line\\n' * 100)",
    "print('the end')",
]


def click_run_all(lab):
    lab.page.get_by_role("button", name="Run all", exact=True).click()


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def users_jupyter(tmp_path):
    """Settings that would each break the tutor, if it read them."""
    folder = tmp_path / "jupyter"
    (folder / "kernels" / "python3").mkdir(parents=True)
    kernel = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    config = {"ServerApp": {"base_url": "/elsewhere/"}}
    (folder / "kernels/python3/kernel.json").write_text(json.dumps(kernel), encoding="utf-8")
    (folder / "jupyter_server_config.json").write_text(json.dumps(config), encoding="utf-8")
    return folder


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has only ports")
@pytest.mark.parametrize("transport", ["ipc", "tcp"])
def test_a_kernel_has_ports_only_where_socket_files_do_not_fit(
    browser_context, tmp_path, transport
):
    deep = tmp_path / ("d" * 100)
    deep.mkdir()
    with Server(tmp_path, env={"TMPDIR": "/tmp" if transport == "ipc" else str(deep)}) as server:
        lab = Lab(server, browser_context)
        lab.run_cells("import ipykernel", "ipykernel.get_connection_info(unpack=True)['transport']")
        expect(lab.output()).to_contain_text(f"'{transport}'")
        assert "warning" not in server.log().lower()
        lab.close()


def test_run_all_waits_for_a_kernel_that_is_still_starting(lab):
    lab.open(START_NOTEBOOK)
    cells = [nbformat.v4.new_code_cell(CELLS[0])]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lab.folder / "mine.ipynb")
    held = []
    lab.page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    with lab.page.expect_request(lambda r: r.method == "POST" and "/api/sessions" in r.url):
        lab.command("docmanager:open", path="mine.ipynb")
    click_run_all(lab)
    held[0].continue_()
    expect(lab.button("First")).to_be_visible()


def test_a_download_runs_in_one_click_whatever_the_users_jupyter_says(
    browser_context, tmp_path, users_jupyter
):
    download = tmp_path / "Zoë's homework #1.ipynb"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in CELLS])
    notebook.cells.append(nbformat.v4.new_markdown_cell("Recap"))
    notebook.metadata.kernelspec = {"name": "teachers-own", "display_name": "Teacher's own"}
    nbformat.write(notebook, download)
    before = files(users_jupyter)
    names = ["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_SETTINGS_DIR"]
    names.append("JUPYTER_CONFIG_PATH")
    env = dict.fromkeys(names, str(users_jupyter))

    with Server(tmp_path, "open", str(download), env=env) as server:
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{server.origin}/api/contents")

        lab = Lab(server, browser_context)
        lab.page.goto(server.address)
        click_run_all(lab)
        expect(lab.output()).to_contain_text("the end")
        expect(lab.button("First")).to_be_in_viewport()
        assert lab.notebook.bounding_box()["width"] > 1250

        lab.theme("dark")
        lab.command("docmanager:save")
        [copy] = (server.folder / "assignments").glob("*.ipynb")
        assert [len(cell.outputs) for cell in nbformat.read(copy, 4).cells[:3]] == [0, 1, 1]

        assert len(server.api("api/sessions")) == 1
        with lab.page.expect_response(lambda response: response.request.method == "DELETE"):
            lab.page.evaluate("window.jupyterapp.shell.currentWidget.context.model.dirty = false")
            lab.command("application:close")
        assert server.api("api/sessions") == []
        assert lab.errors() == []
        lab.close()

    assert files(users_jupyter) == before


def test_an_upload_over_10_mb_arrives_and_one_over_the_limit_is_refused_in_the_browser(
    lab, tmp_path
):
    lab.run_cells(
        "from tutor.flows.form import Action, Form, Frame\n"
        "from tutor.ui.flow_screen import FlowScreen\n"
        "class Scales(Form):\n"
        "    def draw(self):\n"
        "        weigh = lambda files: self.door.say(f'{len(files[0][1])} bytes')\n"
        "        return Frame(actions=(self.bound(Action('add', 'Add', 'upload'), weigh),))\n"
        "FlowScreen(Scales, None)"
    )
    for size, said in [
        (10**9, '"big.zip" is too large: the most is 200 MB'),
        (11 << 20, "11534336"),
    ]:
        with (tmp_path / "big.zip").open("wb") as sparse:
            sparse.truncate(size)
        with lab.page.expect_file_chooser() as chooser:
            lab.output().locator(".widget-upload").click()
        chooser.value.set_files(tmp_path / "big.zip")
        expect(lab.output()).to_contain_text(said)
