"""A lesson, a drill or a game, as pages that each pupil turns at their own pace."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from tutor.flows.flow import Action, Flow, Frame
from tutor.flows.questions.question import QuestionFlow
from tutor.live.activities.activity import ActivityResults, Class, Whereabouts
from tutor.live.activities.own_pace.grid import OwnPace, Task
from tutor.live.activities.own_pace.page_kinds import Ending, Page, Slot, page_of
from tutor.live.ledger import LedgerShelf
from tutor.live.pupils import Pupil

_BACK, _ON = "page:back", "page:on"
_STAMPS_A_PAGE = 1_000_000


class Pages(OwnPace):
    """The plan has "pages", each of which `page_of` reads."""

    def __init__(self, room: Class, shelf: LedgerShelf) -> None:
        super().__init__(room, shelf)
        self._pages = [page_of(each, room.scheduler) for each in self.plan["pages"]]
        self._pages += [Ending({}, room.scheduler)] * (len(self._pages) > 1)
        self._marked = [number for number, page in enumerate(self._pages) if page.title]
        self.columns = [self._pages[number].title for number in self._marked]

    def place(self, pupil: Pupil) -> Whereabouts:
        reader = self._reader(pupil)
        if reader.at in self._marked and len(self._marked) > 1:
            where = f"Question {self._marked.index(reader.at) + 1} of {len(self._marked)}"
            return Whereabouts(reader, where=where)
        return Whereabouts(reader, where=self.plan.get("heading", self.plan["title"]))

    def tasks(self, pupil: Pupil) -> list[Task]:
        return [self._pages[number].task(self._slot(pupil, number)) for number in self._marked]

    def column_of(self, pupil: Pupil) -> int | None:
        at = self._slot(pupil, "page").get() or 0
        return next((column for column, page in enumerate(self._marked) if page >= at), None)

    def question_of(self, pupil: Pupil) -> QuestionFlow | None:
        page = self._reader(pupil).page
        return page if isinstance(page, QuestionFlow) else None

    def results(self) -> ActivityResults:
        games = {}
        for pupil in (each for each in self.room.pupils if each.kind != "simulated"):
            pages = (page.records(self._slot(pupil, n)) for n, page in enumerate(self._pages))
            for number, record in enumerate(chain.from_iterable(pages), 1):
                games[f"{pupil.name}, game {number}"] = record
        return super().results()._replace(withheld=games)

    def _reader(self, pupil: Pupil) -> "_Reader":
        if pupil.id not in self.flows:
            self.adopt(pupil, _Reader(self._pages, lambda name: self._slot(pupil, name)))
        reader = self.flows[pupil.id]
        assert isinstance(reader, _Reader)
        return reader

    def _slot(self, pupil: Pupil, name: int | str) -> Slot:
        def put(value: Any) -> None:
            self.shelf.put(str(name), value, pupil=pupil.id)

        return Slot(lambda: self.shelf.get(str(name), pupil=pupil.id), put)


class _Reader(Flow):
    """One pupil's open page, with the way to the next and back."""

    def __init__(self, pages: list[Page], slot: Callable[[int | str], Slot]) -> None:
        super().__init__()
        self._pages, self._slot = pages, slot
        self._turned = 0
        self._open(slot("page").get() or 0)

    def stamp(self, seat: int = 0) -> int:
        return self._turned * _STAMPS_A_PAGE + self.page.stamp()

    def frame(self, seat: int = 0) -> Frame:
        frame = self.page.frame()
        return frame._replace(stamp=self.stamp(), actions=(*frame.actions, *self._ways(frame)))

    def close(self) -> None:
        self.page.close()
        super().close()

    def _ways(self, frame: Frame) -> list[Action]:
        ways = [Action(_BACK, "Previous page")] * (self.at > 0)
        if self.at < len(self._pages) - 1:
            page = self._pages[self.at]
            if page.title and not page.task(self._slot(self.at)).is_solved:
                ways.append(Action(_ON, "Skip"))
            else:
                busy = any(each.kind == "next" and each.enabled for each in frame.actions)
                ways.append(Action(_ON, "Continue", "tool" if busy else "next"))
        return ways

    def _act(self, key: str, value: str, seat: int) -> None:
        if key not in (_BACK, _ON):
            self.page.act(key, value)
        elif key in [each.key for each in self._ways(self.page.frame())]:
            self._turn_to(self.at + (1 if key == _ON else -1))

    def _turn_to(self, number: int) -> None:
        self.page.close()
        self._open(number)
        self._slot("page").put(number)

    def _open(self, number: int) -> None:
        self.at, self._turned = number, self._turned + 1
        slot = self._slot(number)._replace(reopen=lambda: self._turn_to(number))
        self.page = self._pages[number].open(slot)
        self.page.listen(self._changed)
