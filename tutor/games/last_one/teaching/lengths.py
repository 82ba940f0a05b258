"""How long a game in an assignment can be, shortest first, and the options that make it so."""

from tutor.classroom.assignments.deals import Length

LENGTHS = (
    Length("one round", {"limit": 1}),  # Any card left in a hand reaches this limit.
    Length("to 50 points", {"limit": 50}),
    Length("to 100 points", {"limit": 100}),
)
