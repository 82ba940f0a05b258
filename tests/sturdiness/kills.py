"""Kills a real kernel while it saves everything that a learner saves, then opens all of it."""

import os
import random
import subprocess
import time
from itertools import count
from pathlib import Path
from unittest import mock

import tutor
from tests.kernels import start_kernel
from tutor.course.learner.store import Store
from tutor.course.progress.tries import TryResult
from tutor.engine.game import header_of

ROOT = Path(__file__).parents[2]


def save_for_ever(folder):
    """Runs in the kernel. A byte in `finished` says that one more round of saves has returned."""
    folder = Path(folder)
    learner, exercise = Store(folder / "home").named("Ann"), tutor.exercises("No Thanks!")[0]
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=1)
    while game.to_move:
        game.play("take")
    with (folder / "finished").open("ab", buffering=0) as finished:
        for number in count((folder / "finished").stat().st_size + 1):
            header_of(game)["title"] = str(number)
            tutor.save(game, folder / "saved.game", overwrite=True)
            learner.place("game").put({"round": number})
            learner.add_attempt(exercise, TryResult.RIGHT, source=str(number))
            learner.games.keep(game, replacing=str(number))
            learner.games.delete(str(number - 1))  # which makes a backup too
            finished.write(b".")


def faults(folder):
    """What is missing, or does not open."""
    done, store = (folder / "finished").stat().st_size, Store(folder / "home")
    learner = store.named("Ann")
    latest = {
        "record": tutor.load(folder / "saved.game").record.title,
        "place": learner.place("game").get()["round"],
        "kept game": learner.games.all()[-1].played.record.title,
    }
    found = [f"the {kind} is behind" for kind, number in latest.items() if int(number) < done]
    lost = set(range(1, done + 1)) - {int(attempt.source) for attempt in learner.attempts()}
    return found + [f"attempt {number} is lost" for number in lost] + store.notices()


def kill_during_saves(folder, kills):
    """Returns how many rounds of saves finished, and every fault seen after any kill."""
    luck, found, finished = random.Random(1), [], folder / "finished"
    finished.touch()
    with mock.patch.dict(os.environ, CARD_TUTOR_HOME=str(folder / "home")):
        for _ in range(kills):
            manager, client = start_kernel(cwd=ROOT, stderr=subprocess.DEVNULL)
            try:
                before, deadline = finished.stat().st_size, time.monotonic() + 120
                client.execute(f"import {__name__} as kills; kills.save_for_ever({str(folder)!r})")
                while finished.stat().st_size < before + 2:
                    assert time.monotonic() < deadline, "the kernel never saved"
                    time.sleep(0.01)
                time.sleep(luck.uniform(0, 0.05))
                manager.provisioner.process.kill()
                manager.provisioner.process.wait()
            finally:
                client.stop_channels()
                manager.cleanup_resources()
            found += faults(folder)
    return finished.stat().st_size, found
