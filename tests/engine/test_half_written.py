import sys

import pytest

from tutor.coach.bots import players_of
from tutor.coach.coaching import coaching_of
from tutor.course.lessons.syllabus import syllabus_of
from tutor.engine.catalogue import MissingPart, Part


def test_a_missing_part_is_named_by_the_file_to_write(third_game):
    assert players_of(third_game).casual
    with pytest.raises(MissingPart, match="Dice is without its coaching.py"):
        coaching_of(third_game)
    with pytest.raises(MissingPart, match="Dice is without its teaching/lessons.py"):
        syllabus_of(third_game)


def test_a_part_that_lacks_a_library_is_not_taken_for_missing(third_game, monkeypatch):
    monkeypatch.delitem(sys.modules, "tutor.games.dice.wording.hints", raising=False)
    monkeypatch.setitem(sys.modules, "tutor.drawing.options", None)
    with pytest.raises(ModuleNotFoundError):
        Part("wording.hints")(third_game)
