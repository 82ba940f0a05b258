"""Jumping about in a long game, reading records of growing length, and an exported page's size."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import tutor
from benchmarks import Settings, percentile, print_table, verdict
from tutor.drawing.replay.page import exported_page
from tutor.engine.record import Record
from tutor.flows.replay.viewer import Viewer
from tutor.records import editing, read
from tutor.records.cursor import Cursor
from tutor.records.tree import Place, Tree

MOVES = 2000
JUMP_TARGET = 50  # milliseconds
MOST_SLOWDOWN = 1.5  # of the time a line, from the shortest record to the longest


def run(settings: Settings) -> None:
    print("Milliseconds of processor time, which is the time taken on an idle machine.\n")
    record = _annotated_game(MOVES)
    headings = (f"jump in {MOVES:,} moves", "jumps", "median", "95th percentile", "slowest", "")
    with TemporaryDirectory() as home, patch.dict(os.environ, CARD_TUTOR_HOME=home):
        print_table(headings, _jumps(record, settings))
    if settings.wants("reading"):
        headings = ("reading: moves", "KiB", "ms", "µs a move", "against the shortest", "")
        print_table(headings, _readings(settings))
    if settings.wants("export"):
        sizes = (("first example", read(tutor.examples()[0].read_bytes())), ("long game", record))
        rows = ((name, len(exported_page(each).encode()) >> 10) for name, each in sizes)
        print_table(("export", "KiB"), rows)


def _annotated_game(moves: int) -> Record:
    """Four players, with a comment on every tenth line and a variation on every fiftieth."""
    game = tutor.new_game("Last One", ["Ann", "Bo", "Cy", "Di"], seed=1, limit=10**6)
    player = tutor.bot("casual")
    for _ in range(moves):
        game.play(player(game.view(game.to_move or "")))
    tree = Tree(game.record)
    for index, entry in enumerate(tree.record.entries):
        if index % 10 == 0:
            entry.comment = "A comment of the usual length, on the plan behind this move. " * 2
        if index % 50 == 0 and entry.line.move is not None:
            state = tree.moment(Place((), index)).state
            editing.add_move(tree, Place((), index), tree.record.setup.rules.legal_moves(state)[-1])
    return tree.record


def _jumps(record: Record, settings: Settings) -> Iterator[tuple[object, ...]]:
    """From the click's arrival to the finished update, redrawn and remembered."""
    random = Random(1)
    main_line = [Place((), length) for length in range(len(record.entries))]
    variations = [Place(route, 1) for route in Cursor(record).tree.routes() if route]
    for row, you, tab, places in (
        ("every hand open", None, "moves", main_line),
        ("into a variation", None, "moves", variations),
        ("from one seat", "Bo", "moves", main_line),
        ("with the chart", None, "chart", main_line),
    ):
        if not settings.wants(row):
            continue
        screen = tutor.replay(record, you=you)
        viewer = screen.flow
        assert isinstance(viewer, Viewer)
        viewer.clicked("stop")  # in a notebook the coach would run on a thread
        viewer.act(f"tab:{tab}")
        jumps = [random.choice(places) for _ in range(settings.size(500, 100))]
        times = [_milliseconds(partial(_jump, viewer, place)) for place in jumps]
        assert viewer.cursor.place == jumps[-1]
        assert not screen.door.said
        screen.close()
        figures = (percentile(times, 0.5), percentile(times, 0.95), max(times))
        met = f"under {JUMP_TARGET}: {verdict(max(times) < JUMP_TARGET)}"
        yield row, len(times), *(f"{figure:.1f}" for figure in figures), met


def _jump(viewer: Viewer, place: Place) -> None:
    """Only nearby moves can be clicked, so it moves the cursor and takes an empty action."""
    viewer.cursor.go(place)
    viewer.act("")


def _readings(settings: Settings) -> Iterator[tuple[object, ...]]:
    """The best of five, taken in turns, so that a busy moment does not fall on one length alone."""
    lengths = (500, 2000, 8000) if settings.quick else (500, 2000, 8000, 32000)
    texts = [tutor.dumps(_annotated_game(moves)) for moves in lengths]
    rounds = [[_milliseconds(partial(read, text)) for text in texts] for _ in range(5)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for moves, text, taken in zip(lengths, texts, best, strict=True):
        ratio = (taken / moves) / (best[0] / lengths[0])
        figures = (f"{taken:.0f}", f"{1000 * taken / moves:.0f}", f"{ratio:.2f}")
        yield f"{moves:,}", len(text) >> 10, *figures, verdict(ratio <= MOST_SLOWDOWN)


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)
