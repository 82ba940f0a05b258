"""The teacher's report as plain text, for a terminal."""

from collections.abc import Iterator
from textwrap import shorten

from tutor.classroom.grading.results import Results, Status
from tutor.classroom.names import tidy
from tutor.classroom.reports import insights, report
from tutor.engine.words import count


def plain_report(results: Results) -> str:
    sections = {
        tidy(results.assignment.title): list(_marks(results)),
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
