"""The teacher's report as plain text, for a terminal."""

from collections.abc import Iterator
from textwrap import shorten

from tutor.classroom.grading.results import Results, Status
from tutor.classroom.names import tidy
from tutor.classroom.reports import insights, report
from tutor.classroom.rosters import account
from tutor.engine.words import count

_MOST_ROWS = 30


def plain_report(results: Results) -> str:
    sections = {
        tidy(results.assignment.title): list(_marks(results)),
        f"The roster, {results.roster and results.roster.name}": list(_roster(results)),
        "Most common wrong answers": [
            f"question {each.number}, {count(each.learners, 'learner')}: "
            + shorten(tidy(each.example.feedback or each.example.answer), 150, placeholder="...")
            for each in insights.wrong_answers(results, 3)
        ],
        "Games": [
            f"{deal.title}: {len(done)} finished, {sum(each.place == 1 for _, each in done)} won"
            for _, deal, done in insights.deal_results(results)
        ],
        "Unsure matches, which you can settle in the notebook teaching/grade.ipynb": [
            report.doubt_text(row) for row in results.with_status(Status.UNSURE)
        ],
        "Late work, which you can settle in the notebook teaching/grade.ipynb": [
            report.early_marks_text(row) for row in results.rows if row.early_marks
        ],
        "Files": [f"{each.file}: {each.kind}: {each.text}" for each in results.remarks],
    }
    blocks = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([*blocks, "\n".join(report.summary(results))])


def _marks(results: Results) -> Iterator[str]:
    width = min(max((len(row.name) for row in results.rows), default=0), 40)
    for row in results.rows:
        score = f"{row.total:g}/{results.assignment.points}" if row.marks else "-"
        percent = f"{results.percent(row)}%" if row.marks else ""
        status = "" if row.status is Status.HANDED_IN else row.status
        yield f"{row.name:{width}}  {score:>7}  {percent:>4}  {status}".rstrip()


def _roster(results: Results) -> Iterator[str]:
    if not (roster := results.reading):
        return
    yield account.reading(roster)
    left_out = account.left_out(roster)
    for entry in sorted(left_out, key=lambda entry: not entry.doubtful)[:_MOST_ROWS]:
        yield f"{account.row_text(entry)}, is left out: {entry.why}."
    if len(left_out) > _MOST_ROWS:
        yield f"So are {len(left_out) - _MOST_ROWS} more."
    for entry in roster.entries:
        if entry.doubtful and entry.learner:
            yield f"{account.row_text(entry)}, is taken for a learner, but may not be one."
    sheets = "--sheet NAME, " * (len(roster.book.sheets) > 1)
    more = sheets + "--encoding NAME, " * bool(roster.book.text)
    yield f"To correct this, add --names COLUMN[,COLUMN], {more}--keep ROW or --leave-out ROW."
