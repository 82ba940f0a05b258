"""Leads a learner through a scripted first game, and stops at each rule that is new to them."""

from tutor.drawing.html import dots, message
from tutor.engine import catalogue
from tutor.engine.game import Game
from tutor.engine.moves import Move
from tutor.engine.record import Entry, Record
from tutor.engine.words import sentence
from tutor.records import read_file
from tutor.ui.table.sitting import Sitting


class Guide:
    """The script is the game's first-game.game.

    Its `ask:` lines tell the learner what to do, and its comments are shown after their lines.
    Its `skips:` line lists the rules that it does not meet.
    Once play leaves the script, or outlasts it, new rules are still taught.
    """

    def __init__(self, game: str) -> None:
        self.script = read_file(catalogue.folder(game) / "teaching/first-game.game")
        self._lines = [entry.line for entry in self.script.entries]
        skipped = self.script.header["skips"].split()
        self.rules = {rule.id for rule in catalogue.rules(game) if rule.id not in skipped}
        self.taught = -1  # how many events had been told when the learner last read a lesson
        self._insisted: tuple[int, Move] | None = None

    def new_game(self) -> Game:
        """The script's deal, with none of its notes."""
        dealt = next(index for index, line in enumerate(self._lines) if line.move)
        entries = [Entry(line) for line in self._lines[:dealt]]
        return Game(Record(self.script.setup, entries=entries))

    def coming(self, sitting: Sitting) -> Entry | None:
        """The script's next line, while play follows it."""
        return self._entry(sitting, sitting.lines_shown)

    def lesson(self, sitting: Sitting) -> str:
        """A banner to stop at, for the event on show; empty if it teaches nothing new."""
        if sitting.moment.told <= self.taught:
            return ""
        *earlier, event = sitting.timeline.events[: sitting.moment.told]
        entry = self._entry(sitting, sitting.lines_shown - 1)
        comment = entry.comment if entry and sitting.line_is_finished else ""
        if all(each.rule != event.rule for each in earlier):
            title = f"New rule: {catalogue.rule(event.rule).title}."
            return message(title, f"{sentence(event.text)} {comment}")
        return comment and message("", comment)

    def objection(self, sitting: Sitting, move: Move) -> str:
        """A banner for a legal move that leaves the script. The second try goes through."""
        entry, attempt = self.coming(sitting), (sitting.lines_shown, move)
        if entry is None or entry.line.move == move or attempt == self._insisted:
            return ""
        self._insisted = attempt
        text = f"{entry.ask} (To leave the guided path, make the same move again.)"
        return message("That is allowed, but try this first.", text, tone="warn")

    def progress(self, sitting: Sitting) -> str:
        met = {event.rule for event in sitting.timeline.events[: sitting.moment.told]}
        return dots(len(met & self.rules), len(self.rules), "rules met")

    def _entry(self, sitting: Sitting, index: int) -> Entry | None:
        shown = sitting.lines_shown
        on_script = sitting.timeline.lines[:shown] == self._lines[:shown]
        return self.script.entries[index] if on_script and 0 <= index < len(self._lines) else None
