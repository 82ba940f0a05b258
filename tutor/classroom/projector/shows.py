"""What a projector shows: frames, of which some ask the class for a show of hands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.drawing.pieces import Look
from tutor.engine.errors import TutorError
from tutor.engine.moves import Move
from tutor.engine.position import View

MOST_CHOICES = 8


class Stage(Enum):
    TELL = auto()  # one event or remark
    ASK = auto()
    ANSWER = auto()  # which choices were right
    COACH = auto()


@dataclass
class Choice:
    label: str
    hands: int = 0
    moves: tuple[Move, ...] = ()  # the moves that it stands for, of which the first is played
    right: bool | None = None  # None for a matter of judgement


@dataclass
class Poll:
    """`follow` gives the frames that come of a choice, up to the next question."""

    choices: list[Choice]
    follow: Callable[[int | None], list["Frame"]] = field(repr=False)
    fixed: int | None = None  # the choice that Next plays whatever the hands say
    fallback: int | None = None  # and the one that it plays if no hand is up
    playable: bool = True  # False if the choices are only counted
    played: int | None = None

    def favourite(self) -> int | None:
        """The choice that Next plays."""
        if self.fixed is not None or not self.playable:
            return self.fixed
        if len(self.choices) == 1:
            return 0
        most = max(choice.hands for choice in self.choices)
        leaders = [index for index, choice in enumerate(self.choices) if choice.hands == most]
        if not most and self.fallback is not None:
            return self.fallback
        if not most:
            raise TutorError("type how many hands are up for each option, or click one to play it")
        if len(leaders) > 1:
            raise TutorError("it is a tie: click the option that you want to play")
        return leaders[0]


@dataclass(frozen=True, kw_only=True)
class Frame:
    stage: Stage
    view: View | None
    text: str
    title: str = ""
    rule: str = ""
    tone: str = ""
    look: Look = Look(guide=False)  # noqa: RUF009 (immutable)
    poll: Poll | None = None


class Show:
    """Frames are made as far as the next question, as what follows depends on the class."""

    def __init__(self, title: str, frames: Iterable[Frame]) -> None:
        self.title = title
        self.frames = list(frames)
        self.at = 0

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def finished(self) -> bool:
        return self.at == len(self.frames) - 1 and self.frame.stage is not Stage.ASK

    def forward(self) -> None:
        frame = self.frame
        if frame.stage is Stage.ASK and frame.poll:
            self.choose(frame.poll.favourite())
        elif not self.finished:
            self.at += 1

    def back(self) -> None:
        self.at = max(0, self.at - 1)

    def skip(self) -> None:
        """Go on to the next frame that is more than an event, or to the last."""
        self.forward()
        while self.frame.stage is Stage.TELL and not self.finished:
            self.at += 1

    def choose(self, choice: int | None) -> None:
        """Play a choice of the poll on show, in place of whatever followed it before."""
        poll = self.frame.poll
        assert poll
        asked = next(index for index, frame in enumerate(self.frames) if frame.poll is poll)
        self.frames[asked + 1 :] = poll.follow(choice)
        poll.played, self.at = choice, asked + 1
