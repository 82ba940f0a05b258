"""The guided first games: what they teach, how much they ask, and that all of it is true."""

import json
import re
from functools import cache

import pytest

import tutor
from tests.driving import labels, press
from tests.flows.scheduling import ManualScheduler
from tests.flows.table.playing import make_move, moves, press_all, shown, started, stops, words
from tutor.coach.judgement import judge
from tutor.course.learner.upgrade.frozen import RELEASED
from tutor.engine import catalogue
from tutor.flows.guided.flow import GuidedFlow
from tutor.flows.guided.results import first_tries, slips_in
from tutor.flows.guided.script import Choice, ScriptQuestion, moves_in, script_of
from tutor.flows.table.origins import Origin
from tutor.flows.table.settings import Features

every_game = pytest.mark.parametrize("name", catalogue.names())
every_path = pytest.mark.parametrize(
    ("name", "choice"), [("Last One", None), ("No Thanks!", "pass"), ("No Thanks!", "take")]
)


def guided(name, game=None, memory=None, **settings):
    clock = ManualScheduler()
    flow = GuidedFlow(game or script_of(name).new_game(), clock, **settings)
    return started(flow, clock, memory)


def going_to(name, text, choice=None):
    flow = guided(name, features=Features(hints=False))
    next(step for step in stops(flow, choice) if text in shown(flow))
    return flow


@cache
def played(name, choice=None):
    """The finished flow, and the step and frame at each place where the learner acted."""
    flow = guided(name)
    return flow, [(step, flow.frame()) for step in stops(flow, choice)]


def step_called(name, id, choice=None):
    flow = guided(name, features=Features(hints=False))
    return flow, next(step for step in stops(flow, choice) if step and step.id == id)


def after(game, *made):
    game = tutor.loads(tutor.dumps(game))
    for move in made:
        game.play(move)
    return game


def added(game, move):
    return after(game, move).scores["You"] - game.scores["You"]


@every_game
def test_the_first_screen_is_a_decision(name):
    step, frame = played(name)[1][0]
    assert isinstance(step, Choice)
    assert step.text in words(frame.regions["banner"])


@every_path
def test_the_banner_states_each_rule_once_and_the_summary_has_them_all(name, choice):
    (flow, seen), script = played(name, choice), script_of(name)
    last_seen = {step.id: (step, frame) for step, frame in seen if step}
    assert all(step.rule in words(frame.regions["banner"]) for step, frame in last_seen.values())
    assert flow.runner.met == list(script.rules)
    assert all(catalogue.rule(rule).title in shown(flow, "ending") for rule in script.rules)
    assert "Game over" in shown(flow, "ending")


@pytest.mark.parametrize(
    ("name", "choice", "told"),
    [
        ("No Thanks!", "pass", "The last card may be refused like any other"),
        ("No Thanks!", "take", "The last card may be refused like any other"),
        ("Last One", None, "cannot answer it with another two"),
        ("Last One", None, "The added card has its usual effect"),
        ("Last One", None, "An eight will not do"),
        ("Last One", None, "The starting card counts as the dealer’s play"),
        ("Last One", None, "10 for a jack, queen or king"),
    ],
)
def test_the_banner_alone_tells_what_a_learner_would_have_to_guess(name, choice, told):
    assert any(told in words(frame.regions["banner"]) for _, frame in played(name, choice)[1])


@every_path
def test_a_rule_that_is_the_answer_is_nowhere_until_it_has_been_given(name, choice):
    seen = [each for each in played(name, choice)[1] if getattr(each[0], "clue", "")]
    assert seen
    for (step, asked), (_, answered) in zip(seen[::2], seen[1::2], strict=True):
        for told in step.rule, script_of(name).rules[step.teaches[-1]][1]:
            assert told not in words(" ".join(asked.regions.values()))
            assert told in words(" ".join(answered.regions.values()))


@every_game
def test_rulings_are_kept_for_the_end(name):
    flow, seen = played(name)
    assert not any("ruling" in str(frame) for _, frame in seen)
    assert all(rule.ruling in shown(flow, "ending") for rule in catalogue.rules(name))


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
    ending = len(played("Last One")[1]) - 2 * len(script_of("Last One").ending)
    assert first_use.pop("worth")[0] > ending
    assert first_use.pop("total")[0] == ending
    assert first_use[" out"][0] > ending
    assert all(in_banner for _, in_banner in first_use.values()), first_use


@every_game
def test_the_learner_is_asked_and_not_told_and_the_last_moves_are_free(name):
    flow, seen = played(name)
    for step in script_of(name).lessons.values():
        if isinstance(step, Choice):
            assert "?" in step.text
            card = getattr(flow.runner.playback.timeline.rules.parse_move(step.move), "card", None)
            assert card in (None, "JOKER") or card.face not in step.rule + step.text
    origins = list(flow.runner.origins.by_line().values())
    dictated = [isinstance(it, Choice) and not it.free for it, _ in seen if hasattr(it, "move")]
    assert [each is Origin.GUIDED for each in origins[: len(dictated)]] == dictated
    assert origins[-4:] == [Origin.OWN] * 4
    assert sum(not isinstance(it, ScriptQuestion) for it in script_of(name).ending) <= 1


@every_path
def test_every_wrong_move_and_answer_gets_its_own_explanation_and_costs_nothing(name, choice):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow, choice):
        before, banner, said = moves(flow), shown(flow), []
        if isinstance(step, ScriptQuestion) and "Continue" not in labels(flow):
            for answer in set(step.replies) - {step.right}:
                press(flow, answer)
                said.append(shown(flow, "reply"))
                (marked,) = (each for each in flow.frame().actions if each.label == answer)
                assert (marked.enabled, marked.classes) == (False, "answer chosen wrong")
        elif isinstance(step, Choice) and not step.free:
            view = flow.game.view("You")
            assert all(step.objection(move) for move in view.moves if move != step.move)
            for move in view.moves:
                if move != step.move and move.label in (*labels(flow), move.label * (" " in move)):
                    make_move(flow, move)
                    assert f"Not quite: {move.label}" in shown(flow, "reply")
                    said.append(shown(flow, "reply").replace(move.label, "", 1))
            fitting = {getattr(move, "card", None) for move in view.moves}
            for card in set(getattr(view, "hand", ())) - fitting:
                flow.act(f"card:{card}")
                assert "warn" in flow.frame().regions["reply"]
        assert len(set(said)) == len(said)
        assert all("Not quite" in each for each in said)
        assert (moves(flow), shown(flow)) == (before, banner)


@every_path
def test_the_praise_of_a_move_stays_long_enough_to_be_read(name, choice):
    flow, waits = guided(name, features=Features(hints=False)), []
    later = flow.clock.later
    flow.clock.later = lambda *job: waits.append((shown(flow), job[0])) or later(*job)
    praises = [step.praise for step in stops(flow, choice) if getattr(step, "praise", "")]
    assert len(praises) >= 3
    for praise in praises:
        seconds = sum(wait for banner, wait in waits if praise in banner)
        assert 0 <= seconds - len(praise.split()) / 3 <= 3, praise


@every_path
def test_at_most_1200_words_must_be_read_in_at_most_50_presses(name, choice):
    _, seen = played(name, choice)
    read = [words(frame.regions["banner"]) for step, frame in seen if not step]
    for step in {step.id: step for step, _ in seen if step}.values():
        read += [step.rule, step.text, getattr(step, "praise", "")]
        if isinstance(step, ScriptQuestion):
            read += [step.clue, *step.replies, step.replies[step.right]]
    assert len(" ".join(read).split()) <= 1200
    assert len(seen) <= 50


@every_path
def test_the_coach_would_make_each_guided_move_and_review_marks_none(name, choice):
    flow, _ = played(name, choice)
    origins = flow.runner.origins.by_line()
    judged = judge(flow.game).decisions
    guided_moves = [each for each in judged if origins.get(each.index) is Origin.GUIDED]
    assert len(guided_moves) >= 3
    assert [(each.move, each.mark) for each in guided_moves] == [
        (each.advice.best, "") for each in guided_moves
    ]


@every_path
def test_every_card_that_a_step_names_is_on_the_table_or_in_the_learners_hand(name, choice):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow, choice):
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


def test_take_it_or_not_plays_either_answer_and_undo_leads_to_the_other():
    flow, step = step_called("No Thanks!", "take-or-not")
    at = len(moves(flow))
    offered = {moves_in(path)[at] for path in script_of("No Thanks!").paths}
    assert offered == set(flow.game.legal_moves())
    taking, refusing = added(flow.game, "take"), added(flow.game, "pass")
    assert f"adds {taking} points. Refusing it adds {refusing}," in step.hint
    press(flow, "Take")
    assert f"added {taking} points" in shown(flow)
    flow.clock.settle()
    assert flow.game.view("You").cards[0] == (32,)
    assert f"for a costly {taking} points" in shown(flow)
    press_all(flow, "Undo", "No thanks!")
    flow.clock.settle()
    assert flow.game.view("You").cards[:2] == ((), (32,))
    assert f"instead of {taking} points" in shown(flow)


@pytest.mark.parametrize(
    ("id", "choice", "hint"),
    [
        ("goal", None, "this card is {take} points"),
        ("cheap", None, "3 − 2 = {take} point. So does refusing"),
        ("dear", None, "adds {take} points"),
        ("again-yourself", "take", "adds {take} points. Refusing it adds {refuse},"),
        ("cheaper", "take", "3 − 3 = {take} points"),
    ],
)
def test_the_engine_gives_the_cost_of_each_guided_move(id, choice, hint):
    flow, step = step_called("No Thanks!", id, choice)
    assert hint.format(take=added(flow.game, "take"), refuse=added(flow.game, "pass")) in step.hint


def test_the_33_is_free_for_a_learner_who_took_the_32():
    flow, step = step_called("No Thanks!", "own-series", "take")
    taken = after(flow.game, "take")
    assert added(flow.game, "take") == 0
    assert taken.scores["You"] + taken.view("You").counters - 3 == int(step.right)


def test_the_engine_gives_the_answer_at_each_imagined_table():
    no_thanks, last_one = script_of("No Thanks!").lessons, script_of("Last One").lessons
    forced, last = (no_thanks[id].imagined(answered=False) for id in ("forced", "last-card"))
    assert (forced.offered, forced.moves) == (35, ("take",))
    assert (last.offered, last.cards_left, "pass" in last.moves) == (34, 0, True)
    limit = last_one["limit"].imagined(answered=True)
    assert (limit.limit, limit.totals, limit.in_play) == (100, (0, 100, 99), (True, False, True))
    assert last_one["limit"].right == "Bo"
    empty, refilled = (last_one["stock"].imagined(answered=each) for each in (False, True))
    assert (empty.stock_size, refilled.pile) == (0, ("9H",))
    assert refilled.stock_size == len(empty.pile) - 2
    dealt, begun = (last_one["start"].imagined(answered=each) for each in (False, True))
    assert (dealt.to_move, begun.dealer, begun.to_move) == (None, 0, last_one["start"].right)


def test_the_engine_gives_the_imagined_scores():
    head = "players: You, Bo, Cy\n\nposition\n"
    owned = "You own 10 11 20\nYou have 5 counters\noffer 3\nYou to move"
    game = tutor.loads(f"game: No Thanks!\n{head}{owned}")
    assert str(game.scores["You"]) == script_of("No Thanks!").lessons["score"].right
    held = "You hold 8C KH 5D\nBo holds 6H\nCy holds 2C\npile 9H\nBo to move\n\nBo plays 6H"
    game = tutor.loads(f"game: Last One\n{head}{held}")
    assert str(game.scores["You"]) == script_of("Last One").lessons["values"].right


@every_path
def test_only_the_first_try_at_a_real_question_is_reported(name, choice):
    flow, reported = guided(name), []
    flow.on_first_try = reported.append
    asked = {step.id: step for step in stops(flow, choice) if step and step.asks_about}
    assert [each.rules for each in reported] == [step.asks_about for step in asked.values()]
    assert {each.result for each in reported} == {"right"}
    assert first_tries(name, flow.memory) == reported
    assert not {"draw", "eight", "three", "joker", "take-or-not"} & set(asked)
    assert f"★★★{len(asked)} of {len(asked)} at the first try" in shown(flow, "ending")


def test_a_miss_or_a_hint_is_not_wiped_out_by_undo_or_a_reload():
    flow, reported = guided("No Thanks!"), []
    flow.on_first_try = reported.append
    press_all(flow, "Hint", "No thanks!")
    flow.clock.settle()
    press_all(flow, "35", "Undo")
    flow = guided("No Thanks!", memory=flow.memory)
    flow.on_first_try = reported.append
    list(stops(flow))
    assert [each.result for each in reported] == ["helped", "wrong", *["right"] * 5]
    assert reported[1].rules == ("nt.take",)
    assert "★★☆5 of 7 at the first try" in shown(flow, "ending")


def test_free_choices_get_a_comment_and_a_late_one_is_dropped():
    flow = guided("No Thanks!")
    next(step for step in stops(flow) if step is None)
    before = flow.game.scores["You"]
    press(flow, "Take")
    assert f"added {flow.game.scores['You'] - before} points" in shown(flow)
    late = next(job for job in flow.clock.jobs if job.seconds is None)
    flow.clock.settle()
    assert "the coach would have said: “Refuse it" in shown(flow)
    press(flow, "Undo")
    late.deliver()
    assert "coach" not in shown(flow)


@every_path
def test_a_reload_comes_back_to_the_same_place(name, choice):
    flow = guided(name, features=Features(hints=False))
    for step in stops(flow, choice):
        again = guided(name, memory=flow.memory, features=flow.features)
        assert again.frame()[1:] == flow.frame()[1:], step


@pytest.mark.parametrize(("name", "finished"), [("No Thanks!", 20), ("Last One", 38)])
def test_a_place_that_was_stored_as_a_steps_number_is_still_found(name, finished):
    script, flow = script_of(name), guided(name, features=Features(hints=False))
    for number, answers in RELEASED["guided"][name].items():
        assert list(script.lessons[script.id_of(int(number))].replies) == answers

    def released(done):
        return guided(name, memory={"moves": moves(flow), "done": done}, features=flow.features)

    for step in stops(flow):
        if flow.runner.done < finished:
            assert released(flow.runner.done).runner.current == step
    assert "You have met the rules" in shown(released(finished), "ending")


def test_undo_and_restart_go_back_through_the_script():
    flow = going_to("Last One", "Who goes next")
    press(flow, "Undo")
    assert "What can you play" in shown(flow)
    assert "Ace" not in shown(flow, "panel")
    press_all(flow, "Settings", "Restart")
    assert (moves(flow), flow.runner.done) == ([], 0)
    assert len(list(stops(flow))) > 20
    press(flow, "Restart")
    assert "Which of your cards fits?" in shown(flow)
    press(flow, "Undo")
    assert flow.game.to_move is None


@every_game
def test_it_can_be_played_through_from_outside(name):
    flow = guided(name, features=Features(hints=False))
    while flow.clock.settle() or flow.waiting_for:
        flow.move_for(0)
    assert ("Game over" in shown(flow, "ending"), flow.first_tries) == (True, {})
    assert set(flow.runner.origins.by_line().values()) == {Origin.STAND_IN}


def wrong_moves(flow, step):
    moves = flow.game.legal_moves()
    on_offer = [move for move in moves if getattr(move, "card", 0) or move.label in labels(flow)]
    return [move for move in on_offer if move != step.move]


@every_path
def test_slips_are_remembered_as_facts_and_worded_as_the_learner_saw_them(name, choice):
    flow, told = guided(name, features=Features(hints=False)), []
    for step in stops(flow, choice):
        if isinstance(step, ScriptQuestion) and "Continue" not in labels(flow):
            press(flow, next(answer for answer in step.replies if answer != step.right))
        elif isinstance(step, Choice) and not step.free and (wrong := wrong_moves(flow, step)):
            make_move(flow, wrong[0])
            flow.act("switch", "")
        else:
            continue
        told.append(shown(flow, "reply"))
    again = guided(name, memory=flow.memory)
    slips = slips_in(name, again.memory)
    assert len(slips) > 3
    for slip, banner in zip(slips, told, strict=True):
        assert slip.reply
        assert slip.reply in banner
        assert slip.reply not in json.dumps(flow.memory, ensure_ascii=False)
