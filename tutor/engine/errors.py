"""The errors that a user can cause."""

from tutor.engine.moves import words_for


class TutorError(Exception):
    """Any bad input. The message names the cause and what would be right, and nothing changes.

    `IllegalMove` and `RecordError` are kinds of it.

    >>> try:
    ...     tutor.new_game("Last One", ["Ann"])
    ... except tutor.TutorError as error:
    ...     print(error)
    Last One is for 2 to 6 players, not 1
    """

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback, which would only frighten a learner.
        return [str(self)]


class Refusal:
    """Why the rules forbid something, as an id and named facts. `str` says it in a sentence."""

    def __init__(self, id: str, rule: str, /, **facts: object) -> None:
        self.id, self.rule, self.facts = id, rule, facts

    def error(self) -> "IllegalMove":
        return IllegalMove(self, self.rule)

    def __str__(self) -> str:
        return words_for(self)


class IllegalMove(TutorError):
    """A move that the rule with the id `rule` forbids. `reason` says why.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> try:
    ...     game.play("Bo takes")
    ... except tutor.IllegalMove as error:
    ...     print(error.rule)
    nt.first
    """

    def __init__(self, reason: str | Refusal, rule: str) -> None:
        super().__init__(reason, rule)
        self.rule = rule

    @property
    def reason(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class RecordError(TutorError):
    r"""A record that cannot be read.

    `cause` says why, `line` counts from 1, `text` is that line, and `rule` is any broken rule's id.

    >>> try:
    ...     tutor.loads("game: Chess\nplayers: Ann, Bo")
    ... except tutor.RecordError as error:
    ...     print(error.line)
    1
    """

    def __init__(self, cause: str, line: int = 1, text: str = "", rule: str | None = None) -> None:
        super().__init__(cause, line, text, rule)
        self.cause = cause
        self.line = line
        self.text = text
        self.rule = rule

    def __str__(self) -> str:
        where = f"line {self.line}: {quoted(self.text)}: " if self.text else ""
        return where + self.cause + (f" ({self.rule})" if self.rule else "")


def quoted(value: object, longest: int = 100) -> str:
    """A user's input in quotes, cut short and made printable."""
    text = str(value)
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return f'"{shown}…"' if len(text) > longest else f'"{shown}"'
