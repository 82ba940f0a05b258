"""The `lab` fixture: a fresh tab on one shared JupyterLab, as a new learner would find it."""

import os
import shutil

import pytest

from tests.browser.lab import Lab, chromium, find_chromium
from tests.browser.server import Server
from tutor.cli.launcher.notebooks import copy_notebooks


def pytest_itemcollected(item):
    item.add_marker("browser")


@pytest.fixture(scope="session")
def chromium_profile(tmp_path_factory):
    if find_chromium() is None:
        message = "Chromium was not found: put it on the PATH, or set CARD_TUTOR_CHROMIUM"
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message)
    return tmp_path_factory.mktemp("chromium")


# Playwright keeps an event loop running, which would break asyncio.run in later modules.
@pytest.fixture(scope="module")
def browser_context(chromium_profile):
    with chromium(chromium_profile) as context:
        yield context


@pytest.fixture(scope="session")
def lab_server(chromium_profile, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def page(browser_context):
    """An empty tab, for a page that needs no JupyterLab."""
    page = browser_context.new_page()
    yield page
    page.close()


@pytest.fixture
def lab(browser_context, lab_server, tutor_home, monkeypatch):
    """Fails the test if a script error or a traceback is left in `lab.errors()`."""
    _empty(lab_server.folder)
    copy_notebooks(lab_server.folder)
    _empty(lab_server.home, keep="jupyter")
    _empty(lab_server.home / "jupyter" / "settings")
    monkeypatch.setenv("CARD_TUTOR_HOME", str(lab_server.home))
    lab = Lab(lab_server, browser_context)
    try:
        yield lab
        errors = lab.errors()
    finally:
        lab.close()
    assert not errors, "\n\n".join(errors)


def _empty(folder, keep=None):
    for path in folder.glob("*"):
        if path.name == keep:
            continue
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
