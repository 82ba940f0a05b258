"""Old hand-ins are graded by playing them again, so these must stay as they were released."""

import json
from pathlib import Path

import pytest

from tests.release.traces import TABLES, digests, title

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/frozen-play.json").read_bytes())


@pytest.mark.parametrize("table", TABLES, ids=[title(*table) for table in TABLES])
def test_deals_moves_events_and_files_are_as_released(table):
    assert digests(*table) == RELEASED[title(*table)]
