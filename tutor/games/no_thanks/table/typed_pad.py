"""The No Thanks! score pad as it is typed into: one question at a time, in one field."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.numbers import read_number
from tutor.engine.setup import Setup
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.table.score_pad import Holding, PadStep, ScorePad, read_cards


class Asked(NamedTuple):
    verb: str  # cards, counters or score
    game: int
    seat: int


class TypedPad(ScorePad):
    """What is typed is a draft, which stays with its question until `accept` enters it."""

    def __init__(self, setup: Setup, steps: Iterable[PadStep] = ()) -> None:
        super().__init__(setup, steps)
        self.scores_only = False
        self.tried = False  # the draft was refused, and has not been changed since
        self._drafts: dict[Asked, str] = {}
        self.shown = 0  # a game
        self.asked: Asked | None = None
        self.go_on()

    @property
    def unwritten(self) -> Any:
        return self.scores_only, self.tried, self.shown, self.asked, [*self._drafts.items()]

    @unwritten.setter
    def unwritten(self, kept: Any) -> None:
        self.scores_only, self.tried, self.shown, asked, drafts = kept
        self.asked = Asked(*asked) if asked else None
        self._drafts = {Asked(*question): text for question, text in drafts}

    @property
    def draft(self) -> str:
        """What has been typed, or else what was entered before."""
        assert self.asked
        cards, counters, stated = self.games[self.asked.game][self.asked.seat]
        entered = {"counters": counters, "score": stated}.get(self.asked.verb)
        if self.asked.verb == "cards" and cards is not None:
            runs = " ".join(map(scoring.run_text, scoring.series(cards)))
            return self._drafts.get(self.asked, runs or "0")
        return self._drafts.get(self.asked, "" if entered is None else str(entered))

    @property
    def objection(self) -> TutorError | None:
        try:
            if self.tried:
                self.checked(self._drafted())
        except TutorError as error:
            return error
        return None

    def holding(self, seat: int) -> Holding:
        """In the game on show, with the draft if that can be read."""
        if self.asked and self.asked.seat == seat:
            with suppress(TutorError):
                return self.checked(self._drafted())
        return self.games[self.shown][seat]

    def type_in(self, text: str) -> None:
        if self.asked:
            self._drafts[self.asked], self.tried = text, False

    def accept(self) -> None:
        assert self.asked
        self.tried = True
        if self.objection:
            return
        self.do(self._drafted())
        self._drafts.pop(self.asked, None)
        if self.asked.verb == "cards":
            self._ask(self.asked._replace(verb="counters"))
        else:
            self.go_on()

    def choose(self, game: int, seat: int) -> None:
        cards, _, stated = self.games[game][seat]
        verb = "score" if self.scores_only or stated is not None else "cards"
        if cards is not None:
            verb = "cards"
        self._ask(Asked(verb, game, seat))

    def change_way(self) -> None:
        """Between cards with counters, and the score alone. It holds for the next players too."""
        assert self.asked
        self.scores_only = self.asked.verb != "score"
        self._ask(self.asked._replace(verb="score" if self.scores_only else "cards"))

    def show(self, game: int) -> None:
        self.shown, self.asked, self.tried = game, None, False
        if gaps := [gap for gap in self.missing if gap[0] == game]:
            self.choose(*gaps[0])

    def go_on(self) -> None:
        """To the first score that is missing, if one is."""
        self.show(self.missing[0][0] if self.missing else min(self.shown, len(self.games) - 1))

    def undo(self) -> None:
        """What is taken back is asked again, and is there to be changed."""
        undone = self.steps[-1:]
        super().undo()
        self.go_on()
        for verb, game, seat, value in undone:
            if value is not None:
                self._ask(asked := Asked(verb, game, seat))
                text = " ".join(map(str, value or [0])) if verb == "cards" else str(value)
                self._drafts[asked] = text

    def _ask(self, asked: Asked) -> None:
        self.asked, self.shown, self.tried = asked, asked.game, False

    def _drafted(self) -> PadStep:
        assert self.asked
        if self.asked.verb == "cards":
            return PadStep(*self.asked, read_cards(self.draft))
        if not self.draft.strip():
            raise TutorError("type a number first, even if it is 0")
        return PadStep(*self.asked, read_number(self.draft))
