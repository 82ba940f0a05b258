"""The tables of the progress file, and what a learner is told when it was damaged."""

from tutor.engine.errors import quoted
from tutor.engine.words import count, listing
from tutor.storage.sqlite import Damage, Schema

_FORMAT_1 = (
    "CREATE TABLE learners (learner TEXT, time REAL, name TEXT)",
    "CREATE TABLE attempts (learner TEXT, time REAL, game TEXT, exercise TEXT, rules TEXT, "
    "source TEXT, result TEXT, answer TEXT)",
    "CREATE TABLE own_exercises (learner TEXT, time REAL, game TEXT, exercise TEXT, text TEXT)",
    "CREATE TABLE tests (learner TEXT, time REAL, game TEXT, score INTEGER, questions INTEGER, "
    "missed TEXT)",
    "CREATE INDEX attempts_by_learner ON attempts (learner)",
)
_FORMAT_2 = (
    "CREATE TABLE puzzle_results (learner TEXT, time REAL, game TEXT, puzzle TEXT, dilemma TEXT, "
    "difficulty INTEGER, solved INTEGER)",
    "CREATE TABLE found_puzzles (learner TEXT, time REAL, text TEXT)",
)
SCHEMA = Schema("the progress file", [_FORMAT_1, _FORMAT_2])
_NOUNS = {"attempts": "answer", "own_exercises": "saved exercise", "tests": "test result"}


def damage_notice(damage: Damage) -> str:
    if damage.aside is None:
        return "The progress file was empty: whatever it held is lost, and progress starts afresh."
    said = f"The progress file was damaged, so it was set aside as {quoted(damage.aside, 300)}."
    kept = [count(damage.kept[t], noun) for t, noun in _NOUNS.items() if damage.kept[t]]
    if not kept:
        return f"{said} No answer in it could be read, so progress starts afresh."
    return (
        f"{said} The tutor could still read {listing(kept)}, and kept them all. Anything else is "
        "lost. If your name has gone, add it again to get your answers back."
    )
