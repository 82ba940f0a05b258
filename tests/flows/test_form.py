"""Forms and memories, tried on a small flow that uses all that they offer."""

from functools import partial

import pytest

from tests.driving import StandInDoor, control, enter, labels, press, text, upload
from tests.flows.contract.suite import Listed, check
from tests.ui import driving as widgets
from tutor.course.learner.store import home_store
from tutor.drawing.html import link, paragraph
from tutor.engine.errors import TutorError
from tutor.flows.form import Form, options
from tutor.flows.frame import Action, Frame
from tutor.flows.memory import Remembered
from tutor.ui.flow_screen import FlowScreen


class Tally(Form):
    remembers = ("total",)

    def __init__(self, door, learner):
        super().__init__(door, learner)
        self.total = 0

    def draw(self):
        row = "fields"
        step = self.kept(Action("step", "Step", "field", value="1", row=row, classes="narrow"))
        sign = self.kept(Action("sign", "Sign", "choice", options=options([1, -1]), row=row))
        add = self.button("add", "Add", self._add, "decision", row=row)
        files = self.bound(Action("file", "Count a file", "upload", row=row), self._count)
        inner = self.button("inner", "Another", partial(self.host, "tally", back="Back"), row=row)
        shown = {"total": paragraph(f"{self.learner.name} has {self.total}.") + link("Zero", "0")}
        form = Frame(actions=(step, sign, add, files, inner))
        return Frame(parts={"total": Frame(regions=shown), "form": form})

    def clicked(self, target):
        self.total = 0

    def make_guest(self, name):
        return type(self)(self.door, self.learner)

    def _add(self):
        self.total += self.number("step", 1, 20) * int(self.value("sign"))

    def _count(self, files):
        self.total += len(files[0][1])


def tally(name="Ann"):
    learner = home_store().named(name)
    return Remembered(partial(Tally, StandInDoor(), learner), learner.place("tally"))


def test_a_form_comes_back_with_its_values_and_its_guest():
    flow = tally()
    upload(flow, "Count a file", ("a.txt", b"abc"))
    press(flow, "Another")
    enter(flow, "Step", "5")
    press(flow, "Add")
    again = tally()
    assert "Ann has 5." in text(again)
    assert control(again, "Step").value == "5"
    press(again, "Back")
    assert "Ann has 3." in text(again)
    assert "Bo has 0." in text(tally("Bo"))


def test_replacing_a_part_makes_only_that_part_stale():
    outer = tally().flow
    stamps = []
    for _ in range(2):
        outer.add_part("inner", tally("Bo"))
        outer.refresh()
        stamps.append((outer.stamp(), outer.part("inner").stamp))
    assert (stamps[0][0] == stamps[1][0], stamps[0][1] == stamps[1][1]) == (True, False)


def test_a_part_that_is_closed_in_mid_action_saves_what_it_had_before_closing():
    outer, inner = tally().flow, tally("Bo")
    inner.flow.close = lambda: setattr(inner.flow, "total", 99)
    outer.clicked = lambda _target: (press(inner, "Add"), inner.close())
    outer.act("0")
    assert "Bo has 1." in text(tally("Bo"))


def test_a_bad_number_is_named():
    flow = tally()
    enter(flow, "Step", "many")
    with pytest.raises(TutorError, match="“Step” must be a whole number from 1 to 20"):
        press(flow, "Add")


def test_a_second_tab_follows_the_first_and_never_writes_over_it():
    first, second = tally(), tally()
    press(first, "Add")
    press(first, "Add")
    press(second, "Add")
    assert "Ann has 2." in text(second)
    press(second, "Add")
    first.refresh()
    assert "Ann has 3." in text(first)


def test_a_memory_that_cannot_be_recalled_is_told_of_and_kept():
    place = home_store().named("Ann").place("tally")
    place.put(unreadable := {"route": ["gone", [], "Back"]})
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(Tally, "make_guest")
        flow = tally()
    assert "starts afresh" in text(flow)
    press(flow, "Add")
    assert (place.get()["total"], place.get()["unread"]) == (1, unreadable)


def test_a_screen_turns_to_the_learner_who_is_chosen():
    store, screen = home_store(), FlowScreen(Tally, ("tally", ""))
    widgets.press(screen, "Another")
    widgets.named(screen, "Sign").value = "-1"
    widgets.press(screen, "Add")
    assert "Guest has -1." in widgets.text(screen)
    guest = store.chosen
    store.choose(store.named("Bo"))
    screen.look_again()
    assert "Bo has 0." in widgets.text(screen)
    assert "Back" not in labels(screen.flow)
    store.choose(guest)
    screen.look_again()
    assert "Guest has -1." in widgets.text(screen)
    screen.close()


def test_a_screen_leaves_no_widget_behind():
    before, screen = widgets.live_widgets(), FlowScreen(Tally, None)
    for label in ("Another", "Another", "Back", "Another"):
        widgets.press(screen, label)
    screen.close()
    assert widgets.live_widgets() == before


def test_it_keeps_the_contract(tmp_path):
    check(Listed("tally", Tally, (Tally,), runs=1), tmp_path)


class Forgetful(Tally):
    remembers = ()


class Impatient(Tally):
    def frame(self, seat=0):
        self._stamp = 0
        return super().frame(seat)


class ByName(Tally):
    def _add(self):
        self.total += len(self.learner.name)


class Shared(Tally):
    def draw(self):
        self.total = (self._common().get() or {}).get("total", 0)
        return super().draw()

    def _add(self):
        self._common().put({"total": self.total + 1})

    def _common(self):
        return self.learner.place("shared")._replace(learner="")


class Lax(Tally):
    """It takes a click on a link that has gone, and its stamp stays as it is."""

    def draw(self):
        shown = paragraph(str(self.total)) if self.total else link("Add", "add 5")
        return Frame(0, {"total": shown})

    def _act(self, key, value, seat):
        self.total += 5 * (key == "add 5")


@pytest.mark.parametrize("faulty", [Forgetful, Impatient, ByName, Shared, Lax])
def test_the_contract_finds_each_kind_of_fault(faulty, tmp_path):
    listed = Listed("faulty", faulty, (), favour="add")
    with pytest.raises(pytest.fail.Exception, match="disturbed"):
        check(listed, tmp_path)
