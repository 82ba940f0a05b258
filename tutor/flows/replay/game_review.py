"""A game's review: the verdict on one player, and the moments that mattered, one at a time."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from tutor.coach.judgement import Assessment
from tutor.coach.pricing import fair_price
from tutor.coach.verdict import KeyMoment, Verdict, verdict
from tutor.course.learner.learner import Learner
from tutor.course.training.insights import recent_accuracy
from tutor.drawing import still
from tutor.drawing.html import link, message, paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.pieces import Look
from tutor.drawing.price import FairPrice, price_strip
from tutor.drawing.replay import review as drawn
from tutor.drawing.table import felt
from tutor.engine.position import View
from tutor.engine.record import Entry, Record
from tutor.engine.timeline import Timeline
from tutor.flows.door import Door
from tutor.flows.flow import Flow
from tutor.flows.form import Form
from tutor.flows.frame import Action, Frame
from tutor.flows.replay.analysis import Reviewed
from tutor.flows.replay.judging import Judging
from tutor.flows.replay.retry import to_retry
from tutor.flows.replay.viewer import Viewer
from tutor.flows.scheduler import OneJob
from tutor.records import read, write
from tutor.records.editing import RecordFile

_STYLES = ("drawing/replay/review.css",)
_FIRST_SLIPS, _MOST_PRACTISED = 3, 5
_VERDICT = -1  # in place of a line: a wide screen has room for the first moment beside it
_COMING = "The accuracy and the moments that mattered will be here soon."
_BACK, _BEST = "Back to the review", "Best move"


class GameReview(Form):
    """It is about one of the `seats` at a time. With `own`, only those lines were theirs.

    With `you` it speaks to that player, and otherwise names them.
    """

    remembers = ("_seat", "_line", "_all_slips")
    shows_way_back = True

    def __init__(
        self,
        door: Door,
        learner: Learner,
        text: str,
        seats: Sequence[int],
        own: Collection[int] | None,
        file: RecordFile,
        line: int = _VERDICT,
        *,
        you: bool,
        borrowed: bool,
    ) -> None:
        super().__init__(door, learner)
        self._text, self._seats, self._own, self._file = text, seats, own, file
        self._record, self._you = read(text), you
        self._borrowed, self._has_practice = borrowed, "retry" in door.screens and not borrowed
        self._timeline = Timeline.of(self._record)
        self._seat, self._line, self._all_slips = seats[0], line, False
        self._judged: dict[int, tuple[Assessment, Verdict]] = {}  # by seat
        self._prices: dict[int, FairPrice | None] = {}  # by line
        self._judging, self._pricing = Judging(door, self._reported), OneJob(door)
        self._numbers = learner.place("numbers")  # the choice holds for every review
        self._judge()

    def recalled(self) -> None:
        self._judge()

    def close(self) -> None:
        self._judging.stop()
        self._pricing.cancel()
        super().close()

    def still(self) -> Markup:
        return still.table(self._timeline.view(self._seat), Look(covered=True))

    # The coach's work

    def _judge(self) -> None:
        self._judging.stop()
        if self._seat not in self._judged:
            self._judging.start(self._record, self._name)

    def _reported(self) -> None:
        if (assessment := self._judging.assessment) and self._seat not in self._judged:
            found = verdict(self._timeline, assessment, self._seat, self._own, you=self._you)
            self._judged[self._seat] = assessment, found
            self._price_next()
        self._changed()

    def _price_next(self) -> None:
        """The moment on show comes first, and the others are ready when they are reached."""
        moments = self._moments()
        for moment in filter(None, (self._shown(moments), *moments)):
            if (line := moment.worst.index) not in self._prices:
                work = partial(fair_price, self._before(moment), advice=moment.worst.advice)
                self._pricing.background(work, partial(self._priced, line))
                return

    def _priced(self, line: int, price: FairPrice | None) -> None:
        self._prices[line] = price
        self._price_next()
        self._changed()

    # What is on show

    @property
    def _name(self) -> str:
        return self._record.setup.players[self._seat]

    @property
    def _verdict(self) -> Verdict | None:
        return self._judged[self._seat][1] if self._seat in self._judged else None

    def _moments(self) -> list[KeyMoment]:
        """The slips that are listed, and then the best move, to end on."""
        if (found := self._verdict) is None:
            return []
        everything = self._all_slips or any(map(self._is_chosen, found.mistakes[_FIRST_SLIPS:]))
        slips = found.mistakes if everything else found.mistakes[:_FIRST_SLIPS]
        return [*slips, *filter(None, [found.best])]

    def _is_chosen(self, moment: KeyMoment) -> bool:
        return any(each.index == self._line for each in moment.decisions)

    def _shown(self, moments: Sequence[KeyMoment]) -> KeyMoment | None:
        return next(filter(self._is_chosen, moments), moments[0] if moments else None)

    def _before(self, moment: KeyMoment) -> View:
        return self._timeline.view(self._seat, self._timeline.moment(moment.worst.index))

    def _recent(self) -> str:
        """The learner's other games stand only beside one that is their own."""
        games = self.learner.games.all(self._record.setup.game)
        others = [each for each in games if (each.record, each.player) != (self._text, self._name)]
        return recent_accuracy(others) if len(others) < len(games) else ""

    # Drawing

    def draw(self) -> Frame:
        moments, numbers = self._moments(), bool(self._numbers.get())
        shown = self._shown(moments)
        regions = self._moment(shown, moments, numbers) if shown else self._ending()
        regions["panel"] = self._side(shown, moments, numbers)
        on_verdict = shown is None or self._line == _VERDICT
        first = "panel" if on_verdict else "banner"
        regions[first] = drawn.start(f"{self._seat} {self._line}") + regions[first]
        has_prices = bool(shown) and (not self._prices or any(self._prices.values()))
        classes = "review-board" + " review-opening" * on_verdict + " review-priced" * has_prices
        board = Frame(regions=regions, actions=self._controls(shown, moments), classes=classes)
        top = Frame(actions=self._top(on_verdict=on_verdict), classes="review-top")
        return Frame(parts={"top": top, "board": board}, styles=_STYLES)

    def _moment(
        self, shown: KeyMoment, moments: Sequence[KeyMoment], numbers: bool
    ) -> dict[str, Markup]:
        price, worst = self._prices.get(shown.worst.index), shown.worst
        slips = sum(bool(each.worst.mark) for each in moments)
        count = f"Moment {moments.index(shown) + 1} of {slips}." if worst.mark else "Best move."
        figures = shown.figures if numbers else None
        return {
            "banner": drawn.banner(count, shown.done, shown.reason, figures, good=not worst.mark),
            "table": drawn.pointed_table(self._before(shown), shown.better, worst.move),
            "review-price": price_strip(price, past=True) if price else NOTHING,
            "review-numbers": worst.advice.workings() if numbers else NOTHING,
        }

    def _ending(self) -> dict[str, Markup]:
        """The table as it was left, while there is no moment to show."""
        if self._verdict:
            said = message("There is no moment to go over.", "This is how the table was left.")
        elif self._judging.is_running:
            said = drawn.at_work(self._judging.share)
        else:
            said = message("The coach could not judge this game.", link("Try again", "judge"))
        return {"banner": said, "table": felt(self._timeline.view(self._seat), Look(guide=False))}

    def _side(self, shown: KeyMoment | None, moments: Sequence[KeyMoment], numbers: bool) -> Markup:
        if (found := self._verdict) is None:
            placing = verdict(self._timeline, Assessment(()), self._seat).placing
            return drawn.side(placing, paragraph(_COMING) if self._judging.is_running else NOTHING)

        def tile(each: KeyMoment) -> Markup:
            click, good = f"moment:{each.worst.index}", each is found.best
            return drawn.moment(each.title, each.gist, click, good=good, current=each is shown)

        slips = [tile(each) for each in moments if each is not found.best]
        more = link("Show them all", "all") if len(slips) < len(found.mistakes) else NOTHING
        levels = found.levels if numbers else {}
        return drawn.side(
            found.placing,
            drawn.story(found.headline, found.story),
            drawn.accuracy(found.accuracy, found.comparison, self._recent(), levels),
            drawn.listed(found.heading(len(slips)), more, join(slips)),
            drawn.listed(_BEST, NOTHING, tile(found.best) if found.best else NOTHING),
        )

    def _top(self, *, on_verdict: bool) -> tuple[Action, ...]:
        actions = []
        if back := self.way_back:
            actions.append(self.button("leave", back.label, back.go, classes="left", once=True))
        if not on_verdict:
            to_verdict = partial(self._go, _VERDICT)
            actions.append(self.button("verdict", "Verdict", to_verdict, classes="left on-a-phone"))
        if len(self._seats) > 1:
            names = tuple((str(seat), self._record.setup.players[seat]) for seat in self._seats)
            whose = Action("player", "Player", "choice", value=str(self._seat), options=names)
            actions.append(self.bound(whose, self._choose_player))
        return tuple(actions)

    def _controls(self, shown: KeyMoment | None, moments: list[KeyMoment]) -> tuple[Action, ...]:
        actions = self._steps(shown, moments) if shown else []
        is_last = bool(shown) and shown is moments[-1]
        can_practise = bool(self._verdict and self._verdict.slips) and self._has_practice
        is_next = not can_practise and (is_last or (not shown and not self._judging.is_running))
        whole = partial(self._open, "whole game", shown.worst.index if shown else self._line)
        classes = "push" + " next" * is_next
        actions.append(self.button("whole", "The whole game", whole, classes=classes, once=True))
        if shown and can_practise:
            label = "Practise this" if shown.worst.mark else "Practise the slips"
            practise = partial(self.button, run=partial(self._practise, shown), once=True)
            classes = "left" + " next" * is_last
            actions.append(practise("practise", label, row="review-practise", classes=classes))
            if is_last:  # there, only the first row is sure to be in sight
                actions.insert(
                    1, practise("last", "Practise", classes="on-a-phone in-a-moment next")
                )
        return tuple(actions)

    def _steps(self, shown: KeyMoment, moments: list[KeyMoment]) -> list[Action]:
        at = moments.index(shown)

        def step(key: str, label: str, to: int, classes: str) -> Action:
            there = 0 <= to < len(moments)
            go = partial(self._go, moments[to if there else at].worst.index)
            return self.button(key, label, go, enabled=there, classes=classes, once=True)

        onward = "in-a-moment " + ("next" if at + 1 < len(moments) else "spent")
        steps = [step("previous", "Back", at - 1, "in-a-moment")]
        to_best = any(not each.worst.mark for each in moments[at + 1 : at + 2])
        steps.append(step("next", _BEST if to_best else "Next moment", at + 1, onward))
        if self._line == _VERDICT:
            label = "First moment" if shown.worst.mark else _BEST
            steps.append(step("first", label, 0, "on-a-phone next"))
        if "play on" in self.door.screens and not self._borrowed:
            play = partial(self._play_on, shown.worst.index)
            steps.append(
                self.button("play", "Play on from here", play, classes="in-a-moment", once=True)
            )
        return steps

    # Acting

    def clicked(self, target: str) -> None:
        match target.split(":"):
            case ["moment", line]:
                self._go(int(line))
            case ["numbers", wanted]:
                self._numbers.put({"shown": True} if wanted == "show" else None)
            case ["all"]:
                self._all_slips = True
                self._price_next()
            case ["judge"]:
                self._judge()

    def _go(self, line: int) -> None:
        listed = sum(bool(each.worst.mark) for each in self._moments())
        self._all_slips = listed > _FIRST_SLIPS  # so that a list that has opened stays open
        self._line = line
        self._price_next()

    def _choose_player(self, seat: str) -> None:
        self._seat, self._line, self._all_slips = int(seat), _VERDICT, False
        self._stamp += 1
        self._judge()
        self._price_next()

    def _play_on(self, line: int) -> None:
        entries = [Entry(each.line) for each in self._record.entries[:line]]
        self._open("play on", write(Record(self._record.setup, entries=entries)), self._name, None)

    def _practise(self, shown: KeyMoment) -> None:
        assessment, found = self._judged[self._seat]
        moments = sorted(found.mistakes, key=lambda each: each is not shown)[:_MOST_PRACTISED]
        mistakes = [each.worst for each in moments]
        self._open("retry", *to_retry(self._record, mistakes, assessment.decisions))

    def _open(self, name: str, *arguments: object) -> None:
        self.door.say("")
        self.host(name, *arguments, back=_BACK)

    def make_guest(self, name: str, *arguments: Any) -> Flow:
        if name != "whole game":
            return super().make_guest(name, *arguments)
        record, reviewed = self._record.copy(), Reviewed(self._seat, self._own)
        opened, (start,) = (self.door, self.learner, record, self._file), arguments
        return Viewer(*opened, guess=False, reviewed=reviewed, start=start, borrowed=self._borrowed)
