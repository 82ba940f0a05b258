"""The parts of the teacher's report, as HTML for the notebook and for a page of its own."""

from collections import Counter
from functools import cache, lru_cache
from statistics import fmean, median

from tutor.classroom.grading.marking import Mark
from tutor.classroom.grading.results import Results, Row, Status
from tutor.classroom.reports import insights
from tutor.course.exercises.answers import answer_text, look_of
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.playing import Run
from tutor.drawing import heat_map
from tutor.drawing.html import assets, escape, grid, paragraph
from tutor.drawing.table import felt
from tutor.engine.words import count, listing, sentence, signed


@cache
def style() -> str:
    return assets("classroom/reports/report.css") + heat_map.STYLE


def heading(text: str, level: int = 2) -> str:
    return f'<h{level} class="ct-heading">{escape(text)}</h{level}>'


def scrolling(html: str, label: str, classes: str = "") -> str:
    region = f'role="group" tabindex="0" aria-label="{escape(label)}"'
    return f'<div class="ct-scroller {classes}" data-scrolls {region}>{html}</div>'


def summary(results: Results) -> list[str]:
    """The report in a few sentences."""
    lines = [f"{count(len(results.handed_in), 'hand-in')} graded."]
    if percents := [results.percent(row) for row in results.handed_in]:
        spread = f", from {min(percents)}% to {max(percents)}%" * (min(percents) < max(percents))
        lines[0] += f" Average {fmean(percents):.0f}%{spread}."
    if results.roster is None:
        return [*lines, "There is no roster, so nobody can be shown as missing."]
    listed = sum(row.learner is not None for row in results.rows)
    lines[0] += f" The roster, {results.roster.name}, has {count(listed, 'name')}."
    missing = [row.name for row in results.with_status(Status.MISSING)]
    if missing or not results.with_status(Status.AWAITED):
        lines.append(f"Missing: {'; '.join(missing)}." if missing else "Nobody is missing.")
    return lines


def doubt_text(row: Row, *, ask: bool = True) -> str:
    assert row.doubt and row.hand_in
    labels = listing((learner.label for learner in row.doubt.candidates), "or")
    text = f'"{row.hand_in.work.name}" in {row.hand_in.file}: {row.doubt.reason}.'
    return f"{text} Is it {labels}?" if labels and ask else text


def marks_table(
    results: Results, *, buttons: bool = False, chosen: tuple[int, int] | None = None
) -> str:
    """With `buttons`, a mark reports "mark:<row's index>:<question's number>"."""
    questions = results.assignment.questions
    head = "".join(
        f'<th scope="col" title="{escape(each.title)}">Q{number}'
        f'<div class="ct-small">of {each.points}</div></th>'
        for number, each in enumerate(questions, 1)
    )
    body = []
    for index, row in enumerate(results.rows):
        cells = []
        for number, question in enumerate(questions, 1):
            text, classes = _mark_look(
                row.marks[number - 1] if row.marks else None, question.points
            )
            if not buttons:
                cells.append(f'<span class="ct-mark {classes}">{text}</span>')
                continue
            # One stop for the Tab key in each row is enough: the editor steps through the rest.
            state = ' aria-current="true" data-scroll-to' if chosen == (index, number) else ""
            state += ' tabindex="-1"' if number > 1 else ""
            cells.append(
                f'<button class="ct-mark {classes}" data-click="mark:{index}:{number}"{state} '
                f'aria-label="{escape(row.name)}, question {number}: {text}">{text}</button>'
            )
        cells += [f"<b>{row.total:g}</b>", f"{results.percent(row)}%"] if row.marks else ["", ""]
        cells.append(
            "" if row.status is Status.HANDED_IN else f'<span class="ct-warned">{row.status}</span>'
        )
        body.append(
            f'<tr><th scope="row">{escape(row.name)}</th><td>{"</td><td>".join(cells)}</td></tr>'
        )
    table = (
        f'<table class="ct-grid ct-marks"><thead><tr><th scope="col">Name</th>{head}'
        f'<th scope="col">Total<div class="ct-small">of {results.assignment.points}</div></th>'
        '<th scope="col">Percent</th><th scope="col">Note</th></tr></thead>'
        f"<tbody>{''.join(body)}</tbody></table>"
    )
    advice = "Click a mark to see the answer or to change the mark. " if buttons else ""
    note = paragraph(f"{advice}A star shows a mark that you gave.", "ct-small")
    return scrolling(table, "Marks") + note


def _mark_look(mark: Mark | None, most: int) -> tuple[str, str]:
    if mark is None:
        return "–", ""
    if mark.override is not None:
        return f"{mark.points:g}*", "own"
    return f"{mark.points:g}", "" if mark.points == most else "lost"


def rules_map(results: Results) -> str:
    rules, rows = insights.rule_shares(results)
    if not rules:
        return paragraph("No questions on the rules have been answered.")
    titles = Counter(rule.title for _, rule in rules)
    columns = [rule.title + f" ({game})" * (titles[rule.title] > 1) for game, rule in rules]
    table = heat_map.heat_map("Name", columns, rows)
    caption = "How many of the questions on each rule were right at the first try."
    return paragraph(caption) + scrolling(table, "Learners by rule")


def wrong_answers(results: Results, *, buttons: bool = False) -> str:
    """With `buttons`, each has one that reports "project:<its index>"."""
    cases = []
    for index, wrong in enumerate(insights.wrong_answers(results)):
        title = results.assignment.questions[wrong.number - 1].title
        varied = wrong.learners > wrong.tally[wrong.example]
        lead = "This kind of mistake, for example" if varied else "They answered"
        button = (
            f'<button class="ct-link" data-click="project:{index}" '
            f'aria-label="Project mistake {index + 1}">Project this</button>'
        )
        text = (
            heading(f"{count(wrong.learners, 'learner')} on question {wrong.number}: {title}", 3)
            + paragraph(wrong.exercise.question)
            + labelled(lead, wrong.example.answer)
            + labelled("A right answer", right_answer(wrong.exercise))
            + paragraph(wrong.example.feedback or wrong.example.detail)
        )
        cases.append(case(text + (button if buttons else ""), wrong.exercise))
    return "".join(cases) or paragraph("There are no wrong answers.")


def deals(results: Results) -> str:
    parts = []
    for number, deal, finished in insights.deal_results(results):
        html = heading(f"Question {number}. {deal.title}", 3)
        text = f"{len(finished)} of {len(results.handed_in)} finished."
        if finished:
            winners = Counter(outcome.place for _, outcome in finished)[1]
            middle = median(outcome.score for _, outcome in finished)
            text += f" {winners} won. The median score is {middle:g}, and low is good."
        rows = [(name, each.place, signed(each.score)) for name, each in finished]
        table = grid(("Name", "Place at the table", "Score"), rows)
        html += paragraph(text) + (scrolling(table, f"Question {number}") if rows else "")
        parts.append(f"<div>{html}</div>")
    if not parts:
        return paragraph("This assignment has no games.")
    return f'<div class="ct-deals">{"".join(parts)}</div>'


def files(results: Results) -> str:
    rows = [(each.file, each.kind, sentence(each.text)) for each in results.remarks]
    if not rows:
        return paragraph("Every file was read, and none needs your attention.")
    return scrolling(grid(("File", "Kind", "What was found"), rows), "Files", "ct-words")


def mark_account(results: Results, number: int, mark: Mark, *, picture: bool = True) -> str:
    """One question of one learner: what was asked, what they did and what it shows."""
    question = results.assignment.questions[number - 1]
    given = "given by the teacher" if mark.override is not None else mark.note
    html = heading(f"Question {number}. {question.title}", 3)
    html += paragraph(mark.exercise.question if mark.exercise else "")
    html += labelled("Mark", f"{mark.points:g} of {question.points} ({given})")
    if mark.outcome and mark.outcome.finished:
        place, score = mark.outcome.place, signed(mark.outcome.score)
        html += paragraph(f"Place {place}, with a score of {score}. Games count for finishing.")
    for index, attempt in enumerate(mark.tries[:1] + mark.tries[1:][-1:]):
        label = "Answer" if len(mark.tries) == 1 else ("First try", "Last try")[index]
        html += labelled(label, attempt.answer)
        html += paragraph(
            attempt.feedback if attempt.right else f"{attempt.feedback} {attempt.detail}".strip()
        )
    if mark.exercise and not mark.earned:
        html += labelled("A right answer", right_answer(mark.exercise))
    return case(html, mark.exercise if picture else None)


def labelled(label: str, text: str) -> str:
    return f"<p><b>{escape(label)}:</b> {escape(text)}</p>"


def case(html: str, exercise: Exercise | None) -> str:
    """Words, with the exercise's position beside them."""
    return beside(html, _picture(exercise) if exercise and exercise.position else "")


def beside(html: str, table: str) -> str:
    small = table and f'<div class="ct-small-table">{table}</div>'
    return f'<div class="ct-case"><div>{html}</div>{small}</div>'


@lru_cache(maxsize=2048)
def _picture(exercise: Exercise) -> str:
    return felt(Run(exercise).view(), look_of(exercise))


@lru_cache(maxsize=2048)
def right_answer(exercise: Exercise) -> str:
    return answer_text(exercise, solution(exercise))
