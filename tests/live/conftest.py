import pytest

from tests.live.school import School, fix_seeds
from tutor.live import limits


@pytest.fixture
def school(tmp_path, monkeypatch):
    # No time passes here, so no allowance of messages would ever be renewed.
    monkeypatch.setattr(limits, "messages", lambda: limits.Allowance(10**6, 0))
    monkeypatch.setattr(limits, "effort", lambda: limits.Allowance(10**6, 0))
    fix_seeds(monkeypatch)
    return School(tmp_path)
