"""Write the coach's judgement into a game's record: marks, reasons and better moves."""

from __future__ import annotations

from tutor.coach.judgement import Assessment, judge
from tutor.coach.progress_bar import progress_bar
from tutor.coach.verdict import moment_of, verdict
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Line
from tutor.engine.record import Entry
from tutor.records.coach_notes import TAG

VERDICTS = {"!": "Well found.", "?!": "Doubtful.", "?": "A mistake.", "??": "A bad mistake."}


def review(game: Game, *, seed: int = 0, progress: bool = True) -> Game:
    """A copy of a `game` with the coach's marks, reasons and better moves in its record.

    Other annotations are kept. The same `seed` gives the same notes, and `progress` shows a bar.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> events = game.play("take")
    >>> tutor.replay(tutor.review(game))
    """
    with progress_bar("Reviewing", "decisions", shown=progress) as report:
        assessment = judge(game, seed=seed, progress=report)
    return annotate(game, assessment)


def annotate(game: Game, assessment: Assessment) -> Game:
    """A copy of the game with the notes for `assessment` in place of any earlier review's."""
    record, timeline = game.record, timeline_of(game)
    for entry in record.entries:
        _remove_notes(entry)
    for judged in assessment.decisions:
        entry = record.entries[judged.index]
        if judged.mark:
            _note(entry, judged.mark, moment_of(timeline, judged).reason)
            state = timeline.moment(judged.index).state
            _offer(entry, timeline.rules.line_for(state, judged.better, game.seed))
        elif judged.praised:
            _note(entry, "!", moment_of(timeline, judged).reason)
    if assessment.decisions:
        for line in summary_lines(game, assessment):
            _comment(record.entries[-1], line)
    return Game(record)


def summary_lines(game: Game, assessment: Assessment) -> list[str]:
    """The verdict on each player."""
    timeline = timeline_of(game)
    verdicts = (verdict(timeline, assessment, seat) for seat in range(len(game.players)))
    return [
        each.text if each.accuracy is None else f"{each.text} Accuracy: {each.accuracy}%."
        for each in verdicts
    ]


def _note(entry: Entry, mark: str, text: str) -> None:
    """A verdict opens the note only if the mark is the coach's: somebody else's mark stands."""
    if not entry.mark:
        entry.mark, text = mark, f"{VERDICTS[mark]} {text}"
    _comment(entry, text)


def _offer(entry: Entry, better: Line) -> None:
    if all(variation[0].line.move != better.move for variation in entry.variations if variation):
        entry.variations += ([Entry(better, comment=f"{TAG}The better move.")],)


def _comment(entry: Entry, text: str) -> None:
    entry.comment = f"{entry.comment}\n{TAG}{text}".lstrip("\n")


def _remove_notes(entry: Entry) -> None:
    lines = entry.comment.split("\n")
    if entry.mark in VERDICTS and any(
        line.startswith(TAG + VERDICTS[entry.mark]) for line in lines
    ):
        entry.mark = ""
    entry.comment = "\n".join(line for line in lines if not line.startswith(TAG))
    entry.variations = tuple(each for each in entry.variations if not _is_the_coachs(each))


def _is_the_coachs(variation: list[Entry]) -> bool:
    """Whether the coach wrote this variation, and nobody has added to it."""
    if len(variation) != 1:
        return False
    only = variation[0]
    untouched = not (only.mark or only.ask or only.variations or "\n" in only.comment)
    return untouched and only.comment.startswith(TAG)
