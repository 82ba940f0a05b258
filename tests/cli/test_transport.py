"""Kernels use socket files where they can, and ports where they cannot."""

import sys
import tempfile
from pathlib import Path

import pytest

from tutor.cli.launcher.transport import kernel_transport


@pytest.fixture
def short_folder():
    if sys.platform == "win32":
        pytest.skip("Windows has no socket files for kernels")
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        yield Path(name)


def test_a_short_folder_gets_socket_files_and_is_left_empty(short_folder):
    assert kernel_transport(short_folder) == "ipc"
    assert list(short_folder.iterdir()) == []


def test_a_folder_as_deep_as_the_temporary_one_of_macos_gets_ports(short_folder):
    deep = short_folder / ("d" * 60)
    deep.mkdir()
    assert kernel_transport(deep) == "tcp"


def test_windows_gets_ports(short_folder, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert kernel_transport(short_folder) == "tcp"
