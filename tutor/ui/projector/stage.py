"""The projected screen: a large table, a caption, and the show of hands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets

from tutor.classroom.projector.shows import Frame, Poll, Show, Stage
from tutor.coach.advice import Advice
from tutor.drawing.html import escape, message, rule_text, standalone
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.words import listing
from tutor.ui.browser import FullScreenButton
from tutor.ui.projector.results import coach_banner, coach_panel, hands_panel
from tutor.ui.screen import Screen
from tutor.ui.table.adviser import Adviser
from tutor.ui.widgets import set_class

# A presenter's remote control sends the page keys.
_FORWARD, _BACK = ("ArrowRight", "PageDown"), ("ArrowLeft", "PageUp")
_MOST_HANDS = 9999


class Projector(Screen):
    def __init__(
        self,
        shows: Sequence[Show],
        leave: Callable[[], None] | None = None,
        leave_label: str = "Show something else",
    ) -> None:
        super().__init__("ct-projector")
        enlarged = (catalogue.folder(game) / "table/projector.css" for game in catalogue.names())
        self.add_styles("ui/projector/stage.css", *enlarged)
        self.shows, self.number = list(shows), 0
        self._adviser = Adviser(self)
        self._ballots: list[Any] = []
        self.drawn = self.surface(self._clicked, (*_FORWARD, *_BACK))
        self._voting = ipywidgets.Box(_dom_classes=["ct-voting"])
        self._back = self.button("Back", self._step_back)
        self._next = self.button("Next", partial(self._step, Show.forward), "ct-next")
        self._skip = self.button("Skip ahead", partial(self._step, Show.skip))
        self._later = self.button("Next slide", partial(self._turn, 1))
        controls = [self._back, self._next, self._skip, *[self._later] * (len(self.shows) > 1)]
        controls.append(FullScreenButton(_dom_classes=["ct-push"]))
        if leave:
            controls.append(self.button(leave_label, leave))
        stage = [self.drawn, self._voting, self.row(*controls)]
        self.show(ipywidgets.Box(stage, _dom_classes=["ct-stage"]))
        self._paint()

    @property
    def current(self) -> Show:
        return self.shows[self.number]

    def still(self) -> str:
        frame = self.current.frame
        options = [choice.label for choice in frame.poll.choices] if frame.poll else []
        text = f"<p>{escape(listing(options, 'or'))}</p>"
        return standalone(f'{_banner(frame)}<div class="ct-still">{_table(frame)}</div>{text}')

    def _clicked(self, target: str) -> None:
        kind, _, value = target.partition(":")
        if kind == "play":
            self._choose(int(value))
        elif value in _FORWARD:
            self._step(Show.forward)
        elif value in _BACK:
            self._step_back()

    def _step(self, move: Callable[[Show], None]) -> None:
        if self.current.finished:
            self._turn(1)
        else:
            move(self.current)
            self._paint()

    def _step_back(self) -> None:
        if self.current.at:
            self.current.back()
            self._paint()
        else:
            self._turn(-1)

    def _turn(self, step: int) -> None:
        self.number = max(0, min(self.number + step, len(self.shows) - 1))
        self._paint()

    def _choose(self, index: int) -> None:
        poll = self.current.frame.poll
        if poll and poll.playable and index < len(poll.choices):
            self.current.choose(index)
            self._paint()

    def _paint(self) -> None:
        show, frame = self.current, self.current.frame
        last = self.number == len(self.shows) - 1
        place = f" · {self.number + 1} of {len(self.shows)}" if len(self.shows) > 1 else ""
        self.say("")
        self.drawn.paint(
            banner=_banner(frame),
            table=_table(frame),
            poll=_side(frame),
            caption=escape(show.title + place),
        )
        self._offer(frame.poll if frame.stage is Stage.ASK else None)
        self._back.disabled = not (show.at or self.number)
        self._next.disabled = self._skip.disabled = show.finished and last
        self._later.disabled = last
        if frame.stage is Stage.COACH and frame.view and frame.poll:
            self._adviser.ask(frame.view, partial(self._show_advice, frame.poll))
        else:
            self._prepare_coach()

    def _prepare_coach(self) -> None:
        """Let the coach think while the events are told, and drop any advice that is awaited."""
        show = self.current
        coming = next((each for each in show.frames[show.at :] if each.stage is Stage.COACH), None)
        if coming and coming.view:
            self._adviser.ask(coming.view)
        else:
            self._adviser.forget()

    def _show_advice(self, poll: Poll, advice: Advice) -> None:
        self.drawn.paint(banner=coach_banner(advice), poll=coach_panel(poll, advice))

    def _offer(self, poll: Poll | None) -> None:
        """A button and a box for each choice. They are made once, and used again."""
        choices = poll.choices if poll else []
        while len(self._ballots) < len(choices):
            self._ballots.append(self._ballot(len(self._ballots)))
            self._voting.children = tuple(self._ballots)
        for index, ballot in enumerate(self._ballots):
            set_class(ballot, "ct-gone", on=index >= len(choices))
            if poll and index < len(choices):
                button, box = ballot.children
                button.description, button.disabled = choices[index].label, not poll.playable
                box.description = f"Hands for {choices[index].label}"
                with self.filling():
                    box.value = choices[index].hands

    def _ballot(self, index: int) -> Any:
        box = ipywidgets.BoundedIntText(max=_MOST_HANDS, continuous_update=True)

        def count_hands() -> None:
            poll = self.current.frame.poll
            if poll and index < len(poll.choices):
                poll.choices[index].hands = box.value

        button = self.button("", partial(self._choose, index), "ct-once")
        return ipywidgets.Box([button, self.watch(box, count_hands)], _dom_classes=["ct-ballot"])


def _banner(frame: Frame) -> str:
    if frame.stage is Stage.COACH:
        return message("", "The coach is playing out each option…")
    rules = [frame.rule] if frame.rule else []
    return message(frame.title, frame.text, rules, tone=frame.tone)


def _table(frame: Frame) -> str:
    return felt(frame.view, frame.look) if frame.view else ""


def _side(frame: Frame) -> str:
    poll = frame.poll
    if not poll or not poll.choices:
        thinking = "<p>Work it out, and then see the answer.</p>" * (frame.stage is Stage.ASK)
        html = rule_text(frame.rule) if frame.rule else thinking
        return html and f'<div tabindex="0">{html}</div>'
    if frame.stage is not Stage.ASK:
        return hands_panel(poll, marked=frame.stage is Stage.ANSWER)
    return f'<div class="ct-heading">Hands up{"" if poll.playable else " for each"}</div>'
