"""The kinds of mistake that the coach can name. Each game's wording/themes.py lists its own."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.catalogue import Part


class Theme(NamedTuple):
    topic: str  # what there is to learn, as a heading: "Knowing when to take"
    headline: str  # the habit, said to the learner
    evidence: str  # a sentence with {lapses} and {chances} to fill in, as "9" and "14 chances"
    advice: str
    lesson: str  # the path of its notebook, within the learner's folder
    solvable: bool = False  # its few decisions can be counted out, so a sound player hardly errs


themes_of = Part[Mapping[str, Theme]]("wording.themes:THEMES")
"""A game's themes, by their ids, which are stored with judgements and never change."""
