"""What a review needs from a game to tell it: the words for one move, and for the whole game."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from tutor.coach.judgement import Judgement, Observation
from tutor.engine.catalogue import Part
from tutor.engine.own_types import V_contra
from tutor.engine.timeline import Timeline


class Voice(NamedTuple):
    """Whom a review is about, and whether it speaks to them."""

    name: str
    is_you: bool

    def __call__(self, to_you: str, about_them: str) -> str:
        """One of two whole sentences."""
        return to_you if self.is_you else about_them


class Tale(NamedTuple):
    headline: str  # with no full stop
    detail: str


class MomentWords(Protocol[V_contra]):
    """One decision, in the past tense and without percentages. `view` is from before the move."""

    def title(self, view: V_contra, move: Any, /) -> str:
        """Which decision it was: "The 33, with 9 on it"."""

    def done(self, view: V_contra, move: Any, say: Voice, /) -> str: ...

    def gist(self, view: V_contra, judged: Judgement, say: Voice, /) -> str:
        """A few words for the kind of mistake."""

    def reason(self, view: V_contra, judged: Judgement, say: Voice, /) -> str:
        """Why the best move was better than the one made, or else why it was right."""


class Stories(Protocol):
    """One seat's game. Choices are told of only if they are among its `own` decisions."""

    def setback(
        self, timeline: Timeline, seat: int, own: Sequence[Observation], say: Voice, /
    ) -> Tale | None:
        """What hurt most. None only if no move in `own`, which is not empty, has a mark."""

    def success(self, timeline: Timeline, seat: int, say: Voice, /) -> Tale:
        """How a game that this seat has won went."""

    def result(self, timeline: Timeline, seat: int, say: Voice, /) -> str:
        """How wide the win or the loss was. Empty while the seat is still playing."""


moment_words_of = Part[MomentWords[Any]]("wording.moments")
stories_of = Part[Stories]("wording.story")
