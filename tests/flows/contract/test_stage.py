"""The projector, the editor, the real table and what is printed."""

from functools import partial
from uuid import uuid4

import pytest

import tutor
from tests.flows.contract.suite import Listed, check, contract_for
from tests.flows.test_class_scores import DEAL, played
from tutor.classroom.authoring.sources import draft_from
from tutor.classroom.authoring.worksheets import Worksheet
from tutor.classroom.projector import comparison
from tutor.classroom.projector.slides import referred_to
from tutor.course.lessons.experiments import Average, Measurements
from tutor.engine.game import timeline_of
from tutor.flows.editor.flow import ExerciseEditor
from tutor.flows.fixed import FixedFrame
from tutor.flows.projector.choosing import ShowChooser
from tutor.flows.projector.comparing import ScoreComparison
from tutor.flows.projector.stage import Projector, projected_finding
from tutor.flows.real_table.following import FollowedTable
from tutor.flows.real_table.scoring import ScoredTable
from tutor.flows.real_table.table import RealTable
from tutor.flows.vote import Vote
from tutor.flows.worksheet import WorksheetForm
from tutor.records.transcript import Transcript

FINDING = Measurements("Gaps", "cards", "share", {"one": {"a": Average(1, 0.1)}}, "Made up.")
NUMBERS = ("", "2", "4", "17", "x")
teachers = partial(Listed, personal=False)


@pytest.fixture(autouse=True)
def quick_levels(monkeypatch):
    monkeypatch.setattr(comparison, "level_score", lambda *_: 34)  # spares the expert's whole game


def projecting(*things):
    return lambda door, _learner: Projector(door, list(referred_to(things, 3)))


def editing(source):
    def prepare(learner):
        learner.place("contract").put({"draft": draft_from(source)[0].dumps(), "file": ""})

    return prepare


def near_the_end(learner):
    """A real game that lacks only its last decision."""
    timeline = timeline_of(tutor.loads(played("casual")))
    pad = Transcript(timeline.setup, timeline.lines[:-1])
    left = {"pad": pad.dumps(), "id": uuid4().hex}
    learner.place("real table", "No Thanks! earlier 1").put(left)


def following(name, kind=FollowedTable, **how):
    how = {"runs": 1, "avoid": "review", **how}  # The review has its own runs, and is slow.
    return Listed(name, partial(kind, game="No Thanks!"), (FollowedTable, RealTable), **how)


def scoring(kind=ScoredTable):
    make = partial(kind, game="Last One")
    return Listed("score pad", make, (ScoredTable,), opening=("start",), favour="choose", runs=2)


FROM_THE_START = {"opening": ("start", "enter:card 20"), "favour": "enter:|correct|undo"}
AT_THE_END = {
    "prepare": near_the_end,
    "opening": ("go on", "decide:take"),
    "favour": "enter:|correct",
}
LISTED = [
    teachers("questions", projecting("score-full", "match-pick", "three-run"), (Projector, Vote)),
    teachers(
        "a game", projecting("No Thanks!"), (Projector,), favour="skip|play", runs=1, steps=20
    ),
    teachers("a finding", lambda *_: projected_finding(FINDING), (FixedFrame,), runs=1, steps=2),
    # The picker has its own runs, and the coach takes seconds over each move of a game.
    Listed("chooser", ShowChooser, (ShowChooser, Projector), avoid="pick|project (game|record)"),
    teachers(
        "class scores",
        partial(ScoreComparison, deal=DEAL),
        (ScoreComparison,),
        texts=NUMBERS,
        files={"add": lambda: [(f"{each}.game", played(each)) for each in ("beginner", "careful")]},
        favour="score [12]|add",
        runs=1,
        steps=20,
    ),
    teachers(
        "worksheet",
        partial(WorksheetForm, sheet=Worksheet(["chains", "series"], 2)),
        (WorksheetForm,),
        texts=("", "1", "2", "61"),
        avoid="^key$",  # A reload puts the answer key away, on purpose.
        runs=1,
        steps=15,
    ),
    *(
        Listed(
            f"editor on {source}",
            ExerciseEditor,
            (ExerciseEditor,),
            prepare=editing(source),
            opening=("save", "try"),
            avoid="pick",  # as above
            runs=2,
        )
        for source in ("series-join", "chain-answer")
    ),
    following("real table", **FROM_THE_START, runs=2),
    following("real table at the end", **AT_THE_END, steps=15),
    scoring(),
    Listed(
        "typed score pad",
        partial(ScoredTable, game="No Thanks!"),
        (ScoredTable,),
        opening=("start", ("typed", "3 10-13"), "accept", ("typed", "5"), "accept", "way"),
        texts=("", "4", "12", "20 21", "x"),
        avoid="review|hint",
        favour="typed|accept|next|finish",
    ),
]
test_contract = contract_for(LISTED)


def forgetting(kind, lost):
    """As released, when only the pad's text outlasted the kernel."""

    class Forgetting(kind):
        def _take_up(self, memory):
            fresh = {"id": uuid4().hex} if lost == "id" else {}
            super()._take_up({key: memory[key] for key in memory if key != lost} | fresh)

    return Forgetting


FAULTS = {
    "undo after a reload": following(
        "real table", forgetting(FollowedTable, "unwritten"), **FROM_THE_START, runs=5
    ),
    "the pad's player after a reload": scoring(forgetting(ScoredTable, "unwritten")),
    "kept twice": following("at the end", forgetting(FollowedTable, "id"), **AT_THE_END, runs=3),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_contract_finds_the_released_faults(fault, tmp_path):
    with pytest.raises(pytest.fail.Exception, match="disturbed"):
        check(FAULTS[fault], tmp_path)
