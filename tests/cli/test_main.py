"""The command line as a whole, and the launcher's options."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tutor.cli import COMMANDS, main
from tutor.cli.launcher import START_NOTEBOOK, server


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *place, **options: calls.append((place, options)))
    return calls


def test_with_no_options_it_opens_the_start_notebook(served, tmp_path, monkeypatch):
    monkeypatch.delenv("CARD_TUTOR_HOME")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert main([]) == 0
    folder = tmp_path / "card-tutor-notebooks"
    assert served == [((folder, START_NOTEBOOK), {"port": None, "browser": True})]
    assert (folder / START_NOTEBOOK).is_file()


def test_options_may_come_before_a_subcommand(tmp_path):
    assert main(["--dir", str(tmp_path / "mine"), "copy-notebooks"]) == 0
    assert (tmp_path / "mine" / START_NOTEBOOK).is_file()


def test_a_folder_that_cannot_be_used_gets_one_line(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["--dir", str(tmp_path / "taken")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "it is a file" in line
    assert "--dir" in line


@pytest.mark.parametrize("port", ["http", "-1", "65536"])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "such as 8888" in capsys.readouterr().err


def test_a_busy_port_is_refused_if_chosen_and_avoided_if_not(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        busy = other_program.getsockname()[1]
        assert main(["--port", str(busy)]) == 1
        assert f"port {busy} cannot be used" in capsys.readouterr().err
        monkeypatch.setattr(server, "USUAL_PORT", busy)
        assert server.choose_port(None) not in (busy, 0)


def test_the_hub_command_says_who_runs_it(capsys, monkeypatch):
    monkeypatch.delenv("JUPYTERHUB_SERVICE_URL", raising=False)
    assert main(["hub"]) == 1
    assert "only JupyterHub" in capsys.readouterr().err


def test_output_survives_a_windows_code_page(tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "tutor", "copy-notebooks", "--dir", tmp_path / "Łucja ♥"],
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"ucja" in result.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_every_subcommand_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0
    assert capsys.readouterr().out.startswith(f"usage: card-tutor {command}")
