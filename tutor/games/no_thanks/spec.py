"""The parts of No Thanks!"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from tutor.games import spec
from tutor.games.no_thanks.rules.state import State
from tutor.games.no_thanks.rules.view import NoThanksView


class NoThanks(spec.GameSpec[NoThanksView, State]):
    def ruleset(self) -> spec.Ruleset:
        from tutor.games.no_thanks.rules.ruleset import RULESET

        return RULESET

    def picture(self) -> spec.Picture[NoThanksView]:
        from tutor.games.no_thanks.table import picture

        return picture

    def sketch(self) -> Callable[[NoThanksView, spec.Look], list[spec.Spot]]:
        from tutor.games.no_thanks.table.sketch import sketch

        return sketch

    def controls(self) -> spec.Controls[NoThanksView]:
        from tutor.games.no_thanks.table.controls import CONTROLS

        return CONTROLS

    def hints(self) -> spec.Hints[NoThanksView]:
        from tutor.games.no_thanks.wording import hints

        return hints

    def players(self) -> spec.Players[NoThanksView]:
        from tutor.games.no_thanks import players

        return players

    def coaching(self) -> spec.Coaching[NoThanksView]:
        from tutor.games.no_thanks import coaching

        return coaching

    def reasons(self) -> spec.Reasons[NoThanksView]:
        from tutor.games.no_thanks.wording import reasons

        return reasons

    def themes(self) -> Mapping[str, spec.Theme]:
        from tutor.games.no_thanks.wording.themes import THEMES

        return THEMES

    def columns(self) -> Callable[[NoThanksView], spec.Row]:
        from tutor.games.no_thanks.columns import columns

        return columns

    def whole_table(self) -> spec.WholeTable[State]:
        from tutor.games.no_thanks.coaching import whole_table

        return whole_table

    def replaying(self) -> spec.Replaying[State]:
        from tutor.games.no_thanks.table import replaying

        return replaying

    def questions(self) -> spec.Questions[NoThanksView, State]:
        from tutor.games.no_thanks.teaching import questions

        return questions

    def drills(self) -> Sequence[spec.Topic]:
        from tutor.games.no_thanks.teaching.drills import TOPICS

        return TOPICS

    def puzzles(self) -> spec.Puzzles:
        from tutor.games.no_thanks.teaching import puzzles

        return puzzles

    def syllabus(self) -> spec.Syllabus:
        from tutor.games.no_thanks.teaching import lessons

        return lessons

    def first_game(self) -> spec.Script[NoThanksView]:
        from tutor.games.no_thanks.teaching.first_game import SCRIPT

        return SCRIPT

    def staging(self) -> spec.Staging:
        from tutor.games.no_thanks.teaching import staging

        return staging

    def sandboxes(self) -> Mapping[str, Callable[..., spec.Sandbox]]:
        from tutor.games.no_thanks.teaching.sandbox import SANDBOXES

        return SANDBOXES

    def experiments(self) -> Mapping[str, Callable[..., spec.Finding]]:
        from tutor.games.no_thanks.teaching.experiments import EXPERIMENTS

        return EXPERIMENTS

    def guesses(self) -> Mapping[str, spec.Guess]:
        from tutor.games.no_thanks.teaching.guesses import GUESSES

        return GUESSES

    def summary(self) -> spec.Summary:
        from tutor.games.no_thanks.teaching import summary

        return summary

    def lengths(self) -> dict[str, dict[str, int]]:
        from tutor.games.no_thanks.teaching.lengths import LENGTHS

        return LENGTHS

    def laying_out(self) -> spec.LayingOut[State]:
        from tutor.games.no_thanks.teaching import laying_out

        return laying_out

    def real_table(self) -> spec.MoveByMove[NoThanksView, State]:
        from tutor.games.no_thanks.table.real_table import REAL_TABLE

        return REAL_TABLE


SPEC = NoThanks()
