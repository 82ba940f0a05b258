import importlib
import sys
import tempfile
from pathlib import Path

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
import trial_facts
from tutor.coach.compiled import inlined
from trial_facts import BONUS, TABLE

@inlined
def step(number):
    return number + {} + BONUS + TABLE[0] + trial_facts.EXTRA
"""
FACTS = "import numpy; BONUS, TABLE, EXTRA = {bonus}, numpy.array([{table}]), {extra}"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a three-file kernel, and imports it as a new process would."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    # Written once, as older numbas drop their cache whenever this file's date changes.
    (tmp_path / "trial_kernel.py").write_text(CALLER, encoding="utf-8")

    def load(step, bonus=0, table=0, extra=0):
        facts = FACTS.format(bonus=bonus, table=table, extra=extra)
        (tmp_path / "trial_facts.py").write_text(facts, encoding="utf-8")
        (tmp_path / "trial_helper.py").write_text(HELPER.format(step), encoding="utf-8")
        for name in ("trial_kernel", "trial_helper", "trial_facts"):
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


@pytest.mark.parametrize("constant", ["bonus", "table", "extra"])
def test_a_constant_from_a_file_without_kernels_counts_too(install, constant):
    assert install(1)(10) == 11
    assert install(1, **{constant: 5})(10) == 16


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_a_damaged_cache_file_is_replaced(install, tmp_path, suffix, kept):
    install(1)(10)
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept])
    assert install(1)(10) == 11
    mended = install(1)
    assert mended(10) == 11
    assert mended.stats.cache_hits


@pytest.mark.skipif(sys.platform != "linux", reason="it moves Linux's cache folder")
def test_tempfile_never_meets_a_read_only_folder_where_windows_would_hang(
    install, tmp_path, monkeypatch
):
    probed, touch, probe = [], Path.touch, tempfile.TemporaryFile

    def refusing(path, **options):
        if path.parent == tmp_path / "__pycache__":
            raise PermissionError
        touch(path, **options)

    monkeypatch.setattr(Path, "touch", refusing)
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda dir: probed.append(dir) or probe(dir=dir))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert install(1)(10) == 11
    assert {Path(folder).relative_to(tmp_path).parts[0] for folder in probed} == {"cache"}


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
