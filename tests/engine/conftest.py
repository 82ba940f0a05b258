from pathlib import Path

import pytest

import tutor.games
from tutor.engine import catalogue

ELSEWHERE = Path(__file__).parent / "third_game"


@pytest.fixture
def third_game(monkeypatch):
    """The name of a game that is found as if its folder were in tutor/games."""
    folders = catalogue._folders() | {"dice": ELSEWHERE / "dice"}
    monkeypatch.setattr(catalogue, "_folders", lambda: folders)
    monkeypatch.setattr(tutor.games, "__path__", [*tutor.games.__path__, str(ELSEWHERE)])
    return "Dice"
