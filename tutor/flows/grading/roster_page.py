"""The report's page on the roster: what was understood, and what a click on it corrects."""

from collections import Counter

from tutor.classroom.rosters import account
from tutor.classroom.rosters.roster import Corrections, Roster, RosterTable
from tutor.classroom.rosters.sheets import letter
from tutor.drawing.classroom.parts import line, query, small_button
from tutor.drawing.classroom.roster import RosterRow, roster_table
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup, join
from tutor.engine.errors import TutorError
from tutor.engine.words import count

ROSTER = "roster"
_MOST_ROWS, _MOST_COLUMNS, _MOST_QUERIES = 300, 12, 5
_HELP = "Click a column's heading to take names from it, or to stop doing so."


def overview(roster: Roster) -> Markup:
    rows = len(account.left_out(roster))
    left_out = f" Left out: {count(rows, 'row')}." * bool(rows)
    check = small_button("Check the roster", f"tab:{ROSTER}")
    return line(f"Roster: {account.reading(roster)}{left_out}", check)


def queries(roster: Roster) -> list[Markup]:
    """Whatever had to be guessed."""
    found = []
    if account.is_a_guess(roster):
        first = "; ".join(learner.name for learner in roster.learners[:3])
        answers = [small_button("Yes", "roster:agree:"), small_button("No", f"tab:{ROSTER}")]
        found.append(query("Are these learners' names?", first, answers))
    if (accented := account.names_to_check(roster)) and not roster.corrections.encoding:
        answers = [
            small_button("They are right", "roster:spelling:"),
            small_button("Choose another encoding", f"tab:{ROSTER}"),
        ]
        found.append(query("Are these names spelt rightly?", "; ".join(accented[:5]), answers))
    for index, entry in enumerate(roster.entries):
        if entry.doubtful and len(found) < _MOST_QUERIES:
            text = f"{account.row_text(entry)}: {entry.why or 'taken for one'}."
            answers = [
                small_button("It is a learner", f"roster:keep:{index}"),
                small_button("Leave it out", f"roster:leave:{index}"),
            ]
            found.append(query("Is this a learner?", text, answers))
    return found


def page(roster: Roster | None) -> Markup:
    if not roster:
        return paragraph("Add a class list or your gradebook's export, and it is shown here.")
    part, used = roster.parts[0], account.used_sheets(roster)
    columns = _columns_to_show(part)
    heads = [
        _toggle(account.column_label(part, c), f"column:{c}", on=c in part.reading.columns)
        for c in columns
    ]
    rows = [
        RosterRow(
            entry.place,
            entry.learner.name if entry.learner else "",
            entry.why or "",
            small_button("Leave out", f"roster:leave:{index}", f"Leave out row {entry.place}")
            if entry.learner
            else small_button("Keep", f"roster:keep:{index}", f"Keep row {entry.place}"),
            [entry.line[column][:40] for column in columns],
        )
        for index, entry in enumerate(roster.entries)
        if index < _MOST_ROWS or entry.why
    ]
    sheets = [
        _toggle(f"Sheet {sheet.title}", f"sheet:{index}", on=sheet.title in used)
        for index, sheet in enumerate(roster.book.sheets)
        if sheet.lines and len(roster.book.sheets) > 1
    ]
    undo = [small_button("Undo my corrections", "roster:forget:")] * any(roster.corrections)
    return join([line(_HELP, *sheets, *undo), roster_table(heads, rows[: 2 * _MOST_ROWS])])


def corrected(roster: Roster, action: str, index: int) -> Corrections:
    """The corrections after a click on "roster:<action>:<index>"."""
    now, columns = roster.corrections, roster.parts[0].reading.columns
    if action in ("keep", "leave"):
        place = roster.entries[index].place
        keep, leave_out = ([x for x in each if x != place] for each in (now.keep, now.leave_out))
        (keep if action == "keep" else leave_out).append(place)
        return now._replace(keep=tuple(keep), leave_out=tuple(leave_out))
    if action == "spelling":
        return now._replace(encoding=account.encoding(roster))
    if action == "sheet":
        titles = _toggled(account.used_sheets(roster), roster.book.sheets[index].title, "sheet")
        return now._replace(
            sheets=titles,
            keep=_on_sheets(now.keep, titles),
            leave_out=_on_sheets(now.leave_out, titles),
        )
    letters = [letter(column) for column in columns]
    if action == "column":
        return now._replace(names=_toggled(letters, letter(index), "column"))
    return now._replace(names=tuple(letters)) if action == "agree" else Corrections()


def _toggled(chosen: list[str], clicked: str, noun: str) -> tuple[str, ...]:
    if chosen == [clicked]:
        raise TutorError(f"choose the right {noun} first, and then click this one again")
    return tuple(x for x in chosen if x != clicked) if clicked in chosen else (*chosen, clicked)


def _on_sheets(places: tuple[str, ...], titles: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(place for place in places if place.rpartition("!")[0] in titles)


def _toggle(label: str, click: str, *, on: bool) -> Markup:
    return small_button(f"{'✓ ' * on}{label}", f"roster:{click}", current=on)


def _columns_to_show(part: RosterTable) -> list[int]:
    """In a wide gradebook, those with words before those with marks."""
    words: Counter[int] = Counter()
    for entry in part.entries[:50]:
        words.update({c: int(any(map(str.isalpha, x))) for c, x in entry.line.cells.items()})
    wordy = [column for column, _ in words.most_common(_MOST_COLUMNS)]
    return sorted({*part.reading.columns, *part.ids[:2], *wordy})
