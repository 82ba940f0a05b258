"""The guided first games: what they teach, how much they ask, and that all of it is true."""

import json
import re
from functools import cache

import pytest

import tutor
from tests.driving import labels, press
from tests.flows.scheduling import ManualScheduler
from tests.flows.table.playing import make_move, moves, press_all, shown, started, words
from tutor.coach.judgement import judge
from tutor.engine import catalogue
from tutor.flows.guided.flow import GuidedFlow
from tutor.flows.guided.script import Choice, ScriptQuestion, script_of
from tutor.flows.guided.slips import worded_slip
from tutor.flows.table.origins import Origin
from tutor.flows.table.settings import Features

every_game = pytest.mark.parametrize("name", catalogue.names())


def guided(name, game=None, memory=None, **settings):
    clock = ManualScheduler()
    flow = GuidedFlow(game or script_of(name).new_game(), clock, **settings)
    return started(flow, clock, memory)


def stops(flow):
    """Yields wherever the learner has to act, and then does what is right."""
    while flow.clock.settle() or flow.waiting_for:
        step = flow.runner.current
        yield step
        view = flow.game.view("You")
        if "Continue" in labels(flow):
            press(flow, "Continue")
        elif isinstance(step, ScriptQuestion):
            press(flow, step.right)
        elif step:
            make_move(flow, view.moves[view.moves.index(step.move)])
        else:
            make_move(flow, tutor.bot("careful")(view))


def going_to(name, text):
    flow = guided(name, features=Features(hints=False))
    next(step for step in stops(flow) if text in shown(flow))
    return flow


@cache
def played(name):
    """The finished flow, and the step and frame at each place where the learner acted."""
    flow = guided(name)
    return flow, [(step, flow.frame()) for step in stops(flow)]


@every_game
def test_the_first_screen_is_a_decision(name):
    step, frame = played(name)[1][0]
    assert isinstance(step, Choice)
    assert step.text in words(frame.regions["banner"])


@every_game
def test_the_banner_states_each_rule_once_and_the_recap_has_them_all(name):
    (flow, seen), script = played(name), script_of(name)
    for step, frame in seen:
        assert not step or step.rule in words(frame.regions["banner"])
    assert flow.runner.met == list(script.rules)
    assert set(script.rules) <= {rule.id for rule in catalogue.rules(name)}
    assert all(rest in shown(flow, "panel") for _, rest in script.rules.values())
    assert "Game over" in shown(flow)


@every_game
def test_rulings_are_kept_for_the_end(name):
    flow, seen = played(name)
    assert not any("ruling" in str(frame) for _, frame in seen)
    flow.act("tab:rulings")
    assert all(rule.ruling in shown(flow, "panel") for rule in catalogue.rules(name))
    flow.act("tab:rules")


def test_last_one_shows_no_word_or_number_before_it_is_met():
    first_use = {}
    for number, (_, frame) in enumerate(played("Last One")[1]):
        banner = words(frame.regions["banner"]).lower()
        everything = words(" ".join(frame.regions.values())) + str([a.label for a in frame.actions])
        for word in (
            "aggressor",
            "defender",
            "chain",
            "last one",
            "pass",
            "total",
            "worth",
            " out",
        ):
            if word in everything.lower():
                first_use.setdefault(word, (number, word in banner))
    ending = len(played("Last One")[1]) - len(script_of("Last One").ending)
    assert "worth" not in first_use
    assert first_use.pop("total")[0] == ending
    assert first_use[" out"][0] > ending
    assert all(in_banner for _, in_banner in first_use.values()), first_use


@every_game
def test_the_learner_is_asked_and_not_told_and_the_last_moves_are_free(name):
    flow, _ = played(name)
    for step in script_of(name).steps:
        if isinstance(step, Choice):
            assert "?" in step.text
            card = getattr(flow.runner.playback.timeline.rules.parse_move(step.move), "card", None)
            assert card in (None, "JOKER") or card.face not in step.rule + step.text
    origins = list(flow.runner.origins.by_line().values())
    assert origins == sorted(origins, key=lambda origin: origin is Origin.OWN)
    assert origins.count(Origin.OWN) >= 4
    assert set(origins) == {Origin.GUIDED, Origin.OWN}


@every_game
def test_every_wrong_move_and_answer_gets_its_own_explanation_and_costs_nothing(name):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow):
        before, said = moves(flow), []
        if isinstance(step, ScriptQuestion) and "Continue" not in labels(flow):
            for answer in set(step.replies) - {step.right}:
                press(flow, answer)
                said.append(shown(flow))
                assert answer not in labels(flow)
        elif isinstance(step, Choice):
            view = flow.game.view("You")
            assert all(step.reply(move) for move in view.moves if move != step.move)
            for move in view.moves:
                if move != step.move and move.label in (*labels(flow), move.label * (" " in move)):
                    make_move(flow, move)
                    said.append(shown(flow))
            fitting = {getattr(move, "card", None) for move in view.moves}
            for card in set(getattr(view, "hand", ())) - fitting:
                flow.act(f"card:{card}")
                assert "warn" in flow.frame().regions["banner"]
        assert len(set(said)) == len(said)
        assert all(step.text in each and step.rule not in each for each in said)
        assert moves(flow) == before


@every_game
def test_at_most_1200_words_must_be_read(name):
    flow, seen = played(name)
    banners = [words(frame.regions["banner"]) for _, frame in seen] + [shown(flow)]
    praise = [step.praise for step, _ in seen if isinstance(step, Choice)]
    answers = [" ".join(step.replies) for step in script_of(name).steps if hasattr(step, "right")]
    assert len(" ".join([*banners, *praise, *answers, shown(flow, "panel")]).split()) <= 1200


@every_game
def test_the_coach_would_make_each_guided_move_and_review_marks_none(name):
    flow, _ = played(name)
    origins = flow.runner.origins.by_line()
    judged = judge(flow.game).decisions
    guided_moves = [each for each in judged if origins.get(each.index) is Origin.GUIDED]
    assert len(guided_moves) >= 5
    assert [(each.move, each.mark) for each in guided_moves] == [
        (each.advice.best, "") for each in guided_moves
    ]


@every_game
def test_every_card_that_a_step_names_is_on_the_table_or_in_the_learners_hand(name):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow):
        view = flow.runner.turns.view(0)
        text = step.text + getattr(step, "hint", "") if step else ""
        if name == "Last One":
            known = {card.face for card in (*view.pile[-3:], *view.hand, *view.shown[1])}
            assert set(re.findall(r"\w+[♣♦♥♠]", text)) - known <= {"7♣"}  # the joker's card
        elif flow.runner.scripted and "Imagine" not in text:
            cards = {view.offered, *(card for owned in view.cards for card in owned)}
            assert {int(card) for card in re.findall(r"\b[Tt]he (\d+)", text)} <= cards
            assert all(int(n) == view.pot for n in re.findall(r"(?:with|has) (\d+) counters", text))


@pytest.mark.parametrize(
    ("question", "answer", "truth"),
    [
        ("Who plays after", "Cy", lambda view: view.to_move),
        ("Who goes next", "Bo", lambda view: view.to_move),
        ("Who draws?", "You", lambda view: view.history[-2].name),
        ("says nothing", "Cy draws 1", lambda view: view.history[-1].text.removesuffix(" card")),
        ("Who is the defender", "You", lambda view: view.players[view.defender]),
        ("and how many", "Cy draws 7", lambda view: view.history[-2].text.removesuffix(" cards")),
    ],
)
def test_the_engine_gives_each_answer_in_last_one(question, answer, truth):
    flow = going_to("Last One", question)
    assert flow.runner.current.right == answer == truth(flow.game.view("You"))
    assert not re.search(r"at stake|defender|draw \d", shown(flow, "table"))


def test_the_engine_gives_each_sum_in_no_thanks():
    flow = going_to("No Thanks!", "How many points")
    game = tutor.loads(tutor.dumps(flow.game))
    before = game.scores["You"]
    game.play("take")
    assert str(game.scores["You"] - before) == flow.runner.current.right
    flow = going_to("No Thanks!", "cost Bo together")
    cost = flow.game.scores["Bo"] + flow.game.view("Bo").counters
    assert (str(cost), "cost" in shown(flow, "table")) == (flow.runner.current.right, False)


def test_free_choices_get_a_comment_and_a_late_one_is_dropped():
    flow = guided("No Thanks!")
    next(step for step in stops(flow) if step is None)
    before = flow.game.scores["You"]
    press(flow, "Take")
    added = f"added {flow.game.scores['You'] - before} points"
    assert added in shown(flow)
    late = next(job for job in flow.clock.jobs if job.seconds is None)
    flow.clock.settle()
    assert "the coach would have said: “Refuse it" in shown(flow)
    press(flow, "Undo")
    late.deliver()
    assert "coach" not in shown(flow)


@every_game
def test_a_reload_comes_back_to_the_same_place(name):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow):
        again = guided(name, memory=flow.memory, features=flow.features)
        assert again.frame()[1:] == flow.frame()[1:], step


def test_undo_and_restart_go_back_through_the_script():
    flow = going_to("Last One", "Who goes next")
    press(flow, "Undo")
    assert "What can you play" in shown(flow)
    assert "Ace" not in shown(flow, "panel")
    press_all(flow, "Settings", "Restart")
    assert (moves(flow), flow.runner.done) == ([], 0)
    assert len(list(stops(flow))) > 20
    press(flow, "Undo")
    assert "Game over" not in shown(flow)


@every_game
def test_it_can_be_played_through_from_outside(name):
    flow = guided(name, features=Features(hints=False))
    while flow.clock.settle() or flow.waiting_for:
        flow.move_for(0)
    assert "Game over" in shown(flow)
    assert set(flow.runner.origins.by_line().values()) == {Origin.STAND_IN}


def wrong_moves(flow, step):
    moves = flow.game.legal_moves()
    on_offer = [move for move in moves if getattr(move, "card", 0) or move.label in labels(flow)]
    return [move for move in on_offer if move != step.move]


@every_game
def test_slips_are_remembered_as_facts_and_worded_as_the_learner_saw_them(name):
    flow, told = guided(name, features=Features(hints=False)), []
    for step in stops(flow):
        if isinstance(step, ScriptQuestion) and "✓" not in shown(flow):
            press(flow, next(answer for answer in step.replies if answer != step.right))
        elif isinstance(step, Choice) and (wrong := wrong_moves(flow, step)):
            make_move(flow, wrong[0])
            flow.act("switch", "")
        else:
            continue
        told.append(shown(flow))
    again = guided(name, memory=flow.memory)
    slips = [worded_slip(name, *each) for each in again.slips]
    assert len(slips) > 3
    for slip, banner in zip(slips, told, strict=True):
        assert slip.reply
        assert slip.reply in banner
        assert slip.reply not in json.dumps(flow.memory, ensure_ascii=False)
