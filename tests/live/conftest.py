import pytest

from tests.driving import press
from tests.live.consoles import Sitting
from tests.live.school import School, Wire, fix_seeds
from tutor.live import limits
from tutor.live.console import client, desk


@pytest.fixture
def school(tmp_path, monkeypatch):
    # No time passes here, so no allowance of messages would ever be renewed.
    monkeypatch.setattr(limits, "messages", lambda: limits.Allowance(10**6, 0))
    monkeypatch.setattr(limits, "effort", lambda: limits.Allowance(10**6, 0))
    fix_seeds(monkeypatch)
    return School(tmp_path)


@pytest.fixture
def wire(school, tmp_path, monkeypatch):
    school.do("close")
    monkeypatch.chdir(tmp_path)
    wire = Wire(school)
    monkeypatch.setattr(client, "known", lambda: wire)
    monkeypatch.setattr(client, "start", wire.start)
    monkeypatch.setattr(desk, "rooms_folder", lambda: school.path.parent)
    return wire


@pytest.fixture
def console(wire):
    console = Sitting()
    assert wire.starts == 0
    press(console, "Open a room")
    return console
