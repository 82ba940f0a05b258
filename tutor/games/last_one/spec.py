"""The parts of Last One."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from tutor.games import spec
from tutor.games.last_one.rules.state import State
from tutor.games.last_one.rules.view import LastOneView


class LastOne(spec.GameSpec[LastOneView, State]):
    def ruleset(self) -> spec.Ruleset:
        from tutor.games.last_one.rules.ruleset import RULESET

        return RULESET

    def picture(self) -> spec.Picture[LastOneView]:
        from tutor.games.last_one.table import picture

        return picture

    def sketch(self) -> Callable[[LastOneView, spec.Look], list[spec.Spot]]:
        from tutor.games.last_one.table.sketch import sketch

        return sketch

    def controls(self) -> spec.Controls[LastOneView]:
        from tutor.games.last_one.table.controls import CONTROLS

        return CONTROLS

    def hints(self) -> spec.Hints[LastOneView]:
        from tutor.games.last_one.wording import hints

        return hints

    def players(self) -> spec.Players[LastOneView]:
        from tutor.games.last_one import players

        return players

    def coaching(self) -> spec.Coaching[LastOneView]:
        from tutor.games.last_one import coaching

        return coaching

    def reasons(self) -> spec.Reasons[LastOneView]:
        from tutor.games.last_one.wording import reasons

        return reasons

    def themes(self) -> Mapping[str, spec.Theme]:
        from tutor.games.last_one.wording.themes import THEMES

        return THEMES

    def columns(self) -> Callable[[LastOneView], spec.Row]:
        from tutor.games.last_one.columns import columns

        return columns

    def replaying(self) -> spec.Replaying[State]:
        from tutor.games.last_one.table import replaying

        return replaying

    def questions(self) -> spec.Questions[LastOneView, State]:
        from tutor.games.last_one.teaching import questions

        return questions

    def drills(self) -> Sequence[spec.Topic]:
        from tutor.games.last_one.teaching.drills import TOPICS

        return TOPICS

    def puzzles(self) -> spec.Puzzles:
        from tutor.games.last_one.teaching import puzzles

        return puzzles

    def syllabus(self) -> spec.Syllabus:
        from tutor.games.last_one.teaching import lessons

        return lessons

    def first_game(self) -> spec.Script[LastOneView]:
        from tutor.games.last_one.teaching.first_game import SCRIPT

        return SCRIPT

    def staging(self) -> spec.Staging:
        from tutor.games.last_one.teaching import staging

        return staging

    def sandboxes(self) -> Mapping[str, Callable[..., spec.Sandbox]]:
        from tutor.games.last_one.teaching.sandbox import SANDBOXES

        return SANDBOXES

    def experiments(self) -> Mapping[str, Callable[..., spec.Finding]]:
        from tutor.games.last_one.teaching.experiments import EXPERIMENTS

        return EXPERIMENTS

    def guesses(self) -> Mapping[str, spec.Guess]:
        from tutor.games.last_one.teaching.guesses import GUESSES

        return GUESSES

    def summary(self) -> spec.Summary:
        from tutor.games.last_one.teaching import summary

        return summary

    def lengths(self) -> dict[str, dict[str, int]]:
        from tutor.games.last_one.teaching.lengths import LENGTHS

        return LENGTHS

    def laying_out(self) -> spec.LayingOut[State]:
        from tutor.games.last_one.teaching import laying_out

        return laying_out

    def real_table(self) -> spec.ScoreOnly:
        from tutor.games.last_one.table.real_table import REAL_TABLE

        return REAL_TABLE

    def whole_table(self) -> spec.WholeTable[State]:
        from tutor.games.last_one.coaching import whole_table

        return whole_table

    def penalties(self) -> spec.Penalties[LastOneView]:
        from tutor.games.last_one import coaching

        return coaching

    def hand_questions(self) -> spec.HandQuestions[LastOneView]:
        from tutor.games.last_one.teaching import questions

        return questions


SPEC = LastOne()
