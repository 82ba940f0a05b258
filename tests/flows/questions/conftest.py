from itertools import count

import pytest

from tutor.course.learner.store import home_store
from tutor.flows.questions import drill, puzzles


@pytest.fixture
def store():
    return home_store()


@pytest.fixture
def learner(store):
    return store.chosen


@pytest.fixture(autouse=True)
def steady_luck(monkeypatch):
    for module in (drill, puzzles):
        monkeypatch.setattr(module, "fresh_seed", count(987654).__next__)
