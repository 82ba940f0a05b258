"""A few lines of play, cut into single events for a learner to step through."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Protocol

from tutor import records
from tutor.engine import catalogue
from tutor.engine.catalogue import Part
from tutor.engine.errors import IllegalMove, RecordError, TutorError, quoted
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import NewRound
from tutor.engine.numbers import whole
from tutor.engine.position import View
from tutor.engine.record import Record
from tutor.engine.setup import SOME_NAMES, Setup, make_setup
from tutor.engine.timeline import Timeline
from tutor.engine.words import does, sentence
from tutor.records import coach_notes
from tutor.records.source import text_lines

MOST_LINES = 200
_SEED = 506  # its deals open with ordinary cards, which a first lesson can explain


class Staging(Protocol):
    def stage(self, setup: Setup, facts: list[str], /) -> list[str]:
        """The lines of a record that set up these few facts, with whatever they leave unsaid."""


staging_of = Part[Staging]("teaching.staging")


@dataclass(frozen=True)
class DemoStep:
    """The table at one step, and what has just happened."""

    view: View
    text: str
    rule: str = ""
    comment: str = ""
    refused: bool = False


def staged(
    game: str, position: str = "", players: int = 3, options: Mapping[str, object] | None = None
) -> Game:
    """A game at a position in a few words, or newly dealt. The game fills in what is unsaid."""
    setup = make_setup(game, _names(game, players), _SEED, options or {})
    facts = _lines(position)
    lines = staging_of(game).stage(setup, facts) if facts else []
    try:
        return records.loads("\n".join([records.write(Record(setup)), *lines]))
    except RecordError as error:
        where = "" if error.text in ("", "position") else f"{quoted(error.text)}: "
        raise TutorError(f"this position cannot be set up: {where}{error.cause}") from None


def demonstrate(
    game: str,
    position: str = "",
    play: str = "",
    *,
    players: int = 3,
    seen_by: str | None = None,
    **options: object,
) -> list[DemoStep]:
    start = staged(game, position, players, options)
    return played_out(start, _lines(play), seen_by=seen_by, from_deal=not position)


def demo_id(
    game: str,
    position: str = "",
    play: str = "",
    *,
    players: int = 3,
    seen_by: str | None = None,
    **options: object,
) -> str:
    """Under which a learner's step is stored, so it must not change. It holds no wording."""
    facts = [
        catalogue.ruleset(game).name,
        _lines(position),
        _lines(play),
        players,
        seen_by,
        options,
    ]
    return sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def played_out(
    game: Game, moves: Iterable[str], *, seen_by: str | None = None, from_deal: bool = False
) -> list[DemoStep]:
    """The steps of some moves, as far as the round goes. One that is refused is a step too."""
    timeline = timeline_of(game)
    seat = None if seen_by is None else timeline.setup.seat_of(seen_by)
    frames = [_waiting(timeline, seat)] if timeline.setup.position else []
    for line in range(0 if from_deal else _last_dealt(timeline), len(timeline.lines) + 1):
        frames += _events(timeline, line, seat)
    for move in moves:
        done = len(timeline.lines) + 1
        try:
            game.play(move)
        except IllegalMove as refusal:
            text = f"{quoted(move)} is not allowed: {refusal.reason}."
            frames.append(DemoStep(frames[-1].view, text, refusal.rule, refused=True))
        for line in range(done, len(timeline.lines) + 1):
            if isinstance(timeline.events[timeline.moment(line - 1).told], NewRound):
                return frames
            frames += _events(timeline, line, seat)
    return frames


def from_record(record: Record, first: int = 0) -> list[DemoStep]:
    """The steps of a record from its line `first`, counting from 1, with its comments.

    Every hand is open, unless the header has a line such as `seen by: Ann`.
    """
    timeline = Timeline.of(record)
    watcher = record.header.get("seen by")
    seat = record.setup.seat_of(watcher) if watcher else None
    frames = [] if first else _events(timeline, 0, seat) or [_waiting(timeline, seat)]
    for line, entry in enumerate(record.entries, 1):
        if line >= first:
            frames += _events(timeline, line, seat)
            frames[-1] = replace(frames[-1], comment=coach_notes.plain(entry.comment))
    if record.introduction:
        frames[0] = replace(frames[0], comment=f"{record.introduction} {frames[0].comment}".strip())
    return frames


def _names(game: str, players: object) -> tuple[str, ...]:
    rules = catalogue.ruleset(game)
    return SOME_NAMES[: whole(f"players in {rules.name}", players, rules.seats[0], rules.seats[-1])]


def _lines(script: object) -> list[str]:
    if not isinstance(script, str):
        raise TutorError(f'write the lines in quotes with ";" between them, not {quoted(script)}')
    lines = [line for line in text_lines(script.replace(";", "\n")) if line]
    if len(lines) > MOST_LINES:
        raise TutorError(f"a demonstration has at most {MOST_LINES} lines, not {len(lines)}")
    return lines


def _last_dealt(timeline: Timeline) -> int:
    """The line that turned up the first card, counting from 1. It is the first with no seat."""
    return next((number for number, line in enumerate(timeline.lines, 1) if line.seat is None), 0)


def _waiting(timeline: Timeline, seat: int | None) -> DemoStep:
    view = timeline.view(seat or 0, timeline.moment(0), all_open=seat is None)
    return DemoStep(view, f"{does(str(view.to_move), 'have')} to decide.")


def _events(timeline: Timeline, line: int, seat: int | None) -> list[DemoStep]:
    return [
        DemoStep(
            timeline.view(seat or 0, moment, all_open=seat is None),
            sentence(event.text),
            event.rule,
        )
        for event, moment in timeline.steps(line)
    ]
