"""How long a game in an assignment can be, shortest first, and the options that make it so."""

from tutor.classroom.assignments.deals import Length

LENGTHS = (Length("a whole game", {}),)
