"""The tables of the learners' file."""

from tutor.storage.sqlite import Schema

_FORMAT_1 = (
    "CREATE TABLE learners (id TEXT, name TEXT, chosen REAL, UNIQUE (id) ON CONFLICT REPLACE)",
    "CREATE TABLE attempts (learner TEXT, time REAL, game TEXT, exercise TEXT, rules TEXT, "
    "source TEXT, result TEXT, answer TEXT)",
    "CREATE INDEX attempts_by_learner ON attempts (learner)",
    "CREATE TABLE own_exercises (learner TEXT, time REAL, game TEXT, exercise TEXT, text TEXT)",
    "CREATE TABLE tests (learner TEXT, time REAL, game TEXT, score INTEGER, questions INTEGER, "
    "missed TEXT)",
    "CREATE TABLE puzzle_results (learner TEXT, time REAL, game TEXT, puzzle TEXT, dilemma TEXT, "
    "difficulty INTEGER, solved INTEGER)",
    "CREATE TABLE found_puzzles (learner TEXT, time REAL, text TEXT)",
    "CREATE TABLE games (id TEXT, learner TEXT, time REAL, game TEXT, player TEXT, "
    "place INTEGER, rivals TEXT, own TEXT, record TEXT)",
    "CREATE TABLE reports (id TEXT, learner TEXT, coach INTEGER, report TEXT)",
    "CREATE TABLE places (learner TEXT, time REAL, kind TEXT, name TEXT, memory TEXT, "
    "UNIQUE (learner, kind, name) ON CONFLICT REPLACE)",
)
SCHEMA = Schema("the learners' file", [_FORMAT_1])
