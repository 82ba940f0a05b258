import importlib
import sys

import numba
import pytest

CALLER = """
from tutor.coach.compiled import compiled
from trial_helper import step

@compiled
def kernel(number):
    return step(number)
"""
HELPER = """
from tutor.coach.compiled import inlined

@inlined
def step(number):
    return number + {}
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a two-file kernel, and imports it as a new process would."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")

    def load(step):
        (tmp_path / "trial_kernel.py").write_text(CALLER, encoding="utf-8")
        (tmp_path / "trial_helper.py").write_text(HELPER.format(step), encoding="utf-8")
        for name in ("trial_kernel", "trial_helper"):
            monkeypatch.delitem(sys.modules, name, raising=False)
        importlib.invalidate_caches()
        return importlib.import_module("trial_kernel").kernel

    return load


def test_machine_code_is_reused_until_a_helper_in_another_file_changes(install):
    assert install(1)(10) == 11
    again = install(1)
    assert again(10) == 11
    assert again.stats.cache_hits
    assert install(2)(10) == 12


@pytest.mark.skipif(sys.platform != "linux", reason="it moves Linux's cache folder")
@pytest.mark.parametrize("user_cache", [True, False])
def test_a_read_only_install_uses_the_users_cache_or_none(
    install, tmp_path, monkeypatch, user_cache
):
    # A file in a folder's place stops even root from writing there.
    (tmp_path / "__pycache__").touch()
    if not user_cache:
        (tmp_path / "cache").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert install(1)(10) == 11
    again = install(1)
    assert again(10) == 11
    assert bool(again.stats.cache_hits) == user_cache
