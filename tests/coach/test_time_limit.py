import importlib
import os
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import IPython
import numba
import pytest

import tutor

LIMIT = 0.2


def run(player, **options):
    options = {"games": 6, "time_limit": LIMIT, "progress": False} | options
    return tutor.tournament("No Thanks!", {"Ann": player, "Bo": "casual"}, **options)


def spins(view):
    while view.pot >= 0: pass  # fmt: skip  # noqa: E701


def sleeps(view):
    threading.Event().wait()


def catches_errors(view):
    while True:
        try:  # noqa: SIM105
            spins(view)
        except Exception:
            pass


class Spinner:
    def __call__(self, view):
        return spins(view)


@pytest.mark.parametrize(
    ("player", "stuck_in"),
    [(spins, spins), (sleeps, sleeps), (catches_errors, spins), (Spinner(), spins)],
)
def test_a_player_that_never_answers_forfeits_with_its_line_and_is_asked_once(player, stuck_in):
    asked = []
    results = run(lambda view: asked.append(os.getpid()) or player(view))
    assert asked == [os.getpid()]
    assert (len(results), results.unfinished, results.won_by("Ann")) == (6, [], [])
    assert [(each.game, each.player) for each in results.forfeits] == [(n, "Ann") for n in range(6)]
    for forfeit in results.forfeits:
        assert "time limit of 0.2 s" in forfeit.reason
        assert f"at line {stuck_in.__code__.co_firstlineno + 1}," in forfeit.reason
    assert "Ann forfeits here" in tutor.dumps(results.game(5))


def test_the_game_goes_on_from_where_it_stuck_and_a_late_answer_is_ignored():
    seen, released = [], threading.Event()

    def late(view):
        if view.cards_left < 20:
            released.wait()
        return "take"

    def witness(view):
        seen.append(len(view.history))
        if view.cards_left < 10:
            released.set()
        return view.legal_moves()[-1]

    players = {"Ann": late, "Bo": witness, "Cy": "casual"}
    results = tutor.tournament("No Thanks!", players, games=3, time_limit=LIMIT, progress=False)
    assert {each.player for each in results.forfeits} == {"Ann"}
    moves = [tutor.dumps(results.game(number)).count("\nBo ") for number in range(3)]
    assert len(seen) == sum(moves)


@pytest.mark.parametrize("catches_everything", [False, True])
def test_a_stopped_player_no_longer_uses_the_processor(catches_everything):
    laps = [0]

    def stubborn(view):
        while True:
            try:
                while True:
                    laps[0] += 1
            except BaseException:
                if not catches_everything:
                    raise

    run(stubborn, games=3)
    for _ in range(300):
        before = laps[0]
        time.sleep(0.1)
        if laps[0] == before:
            return
    pytest.fail("it is still running")


def test_compiling_and_loading_the_coach_do_not_count(tmp_path, monkeypatch):
    (tmp_path / "slow_part.py").write_text(f"import time; time.sleep({3 * LIMIT})", "utf-8")
    monkeypatch.setattr(tutor, "__path__", [*tutor.__path__, str(tmp_path)])
    kernel = numba.njit(lambda: 0)
    compile_kernel = kernel.compile
    kernel.compile = lambda types: time.sleep(3 * LIMIT) or compile_kernel(types)

    def player(view):
        importlib.import_module("tutor.slow_part")
        return view.legal_moves()[kernel()]

    assert run(player, games=3).forfeits == []
    del sys.modules["tutor.slow_part"], tutor.slow_part


def test_with_no_limit_players_run_on_the_callers_thread():
    threads = set()
    results = run(lambda view: threads.add(threading.current_thread()) or "take", time_limit=None)
    assert (threads, results.forfeits) == ({threading.current_thread()}, [])


@pytest.mark.parametrize("limit", [0, -1, "2", True, float("nan")])
def test_a_limit_that_is_not_a_time_is_refused(limit):
    with pytest.raises(tutor.TutorError, match="time_limit must be a number of seconds"):
        run(spins, time_limit=limit)


INTERRUPTED = """
import signal, threading, time, tutor

signal.signal(signal.SIGINT, signal.default_int_handler)
laps = [0]

def loops(view):
    time.sleep(0.2)
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    while True:
        laps[0] += 1

results = tutor.tournament("No Thanks!", {"Ann": loops}, games=3, progress=False)
for _ in range(300):
    before = laps[0]
    time.sleep(0.1)
    if laps[0] == before:
        print("stopped after", len(results), "games")
        break
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pthread_kill")
def test_an_interrupt_ends_a_player_that_is_looping():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("stopped after 0 games\n", "")


@pytest.fixture
def displayed(monkeypatch):
    """What a notebook is sent by `display`."""
    sent = []
    shell = SimpleNamespace(
        display_pub=SimpleNamespace(publish=sent.append, clear_output=sent.append)
    )
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    return sent


def once(deed):
    """A player who does something before their first move."""
    deeds = [deed]

    def player(view):
        while deeds:
            deeds.pop()()
        return "take"

    return player


@pytest.mark.usefixtures("displayed")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("end", ["\n", ""])
def test_a_player_that_prints_in_its_loop_is_shown_only_in_part(capsys, stream, end):
    kept = []

    def chatter():
        kept.append(getattr(sys, stream))  # as a logger does
        for _ in range(50_000):
            print("thinking", end=end, file=kept[0], flush=True)

    run(once(chatter), time_limit=None)
    print("afterwards", file=kept[0])
    shown = "".join(capsys.readouterr())
    assert shown.count("thinking") == (1000 if end else 12_500)
    assert (shown.count("so the rest is left out."), shown.count("afterwards")) == (1, 1)


@pytest.mark.parametrize(("how", "most"), [("publish", 100), ("clear_output", 1000)])
def test_so_is_one_that_displays_in_its_loop(capsys, displayed, how, most):
    publisher = IPython.get_ipython().display_pub
    run(once(lambda: [getattr(publisher, how)("thinking") for _ in range(5000)]), time_limit=None)
    getattr(publisher, how)("afterwards")
    assert displayed == ["thinking"] * most + ["afterwards"]
    assert "so the rest is left out." in capsys.readouterr().out


def test_a_script_keeps_all_that_its_players_print(capsys, monkeypatch):
    monkeypatch.setattr("IPython.get_ipython", lambda: None)
    run(once(lambda: [print("thinking") for _ in range(5000)]), time_limit=None)
    assert capsys.readouterr().out == "thinking\n" * 5000
