"""Write the coach's judgement into a game's record: marks, reasons and better moves."""

from __future__ import annotations

from tutor.coach.judgement import Assessment, Judgement, judge
from tutor.coach.progress_bar import progress_bar
from tutor.coach.verdict import verdict
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Line
from tutor.engine.record import Entry
from tutor.engine.words import percent, sentence

TAG = "[coach] "
"""Starts each line that the coach writes, so that the next review can replace it."""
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
            _note(entry, judged.mark, _criticism(judged))
            state = timeline.moment(judged.index).state
            _offer(entry, timeline.rules.line_for(state, judged.advice.best, game.seed), judged)
        elif judged.praised:
            _note(entry, "!", judged.advice.reason)
    if assessment.decisions:
        for line in summary_lines(game, assessment):
            _comment(record.entries[-1], line)
    return Game(record)


def summary_lines(game: Game, assessment: Assessment) -> list[str]:
    """The verdict on each player."""
    timeline = timeline_of(game)
    return [verdict(timeline, assessment, seat).text for seat in range(len(game.players))]


def _criticism(judged: Judgement) -> str:
    if judged.slip:
        return sentence(judged.slip)
    advice = judged.advice
    played, best = advice.option(judged.move), advice.option(advice.best)
    chances = f"{percent(best.outlook)} against {percent(played.outlook)}"
    figures = f"the {advice.outlook_label} is {chances}"
    if best.outlook - played.outlook < judged.loss / 2:  # That alone would not explain the mark.
        figures += f", and the {advice.points_label} {best.points:.1f} against {played.points:.1f}"
    return f"“{advice.best.label}” was better. {advice.reason} {sentence(figures)}"


def _note(entry: Entry, mark: str, text: str) -> None:
    """A verdict opens the note only if the mark is the coach's: somebody else's mark stands."""
    if not entry.mark:
        entry.mark, text = mark, f"{VERDICTS[mark]} {text}"
    _comment(entry, text)


def _offer(entry: Entry, better: Line, judged: Judgement) -> None:
    if all(variation[0].line.move != better.move for variation in entry.variations if variation):
        chance = percent(judged.advice.option(judged.advice.best).outlook)
        note = f"{TAG}The best move, with a {judged.advice.outlook_label} of {chance}."
        entry.variations += ([Entry(better, comment=note)],)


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
