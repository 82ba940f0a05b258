"""The screens for assignments."""

from tutor.ui.classroom.builder import make_assignment as make_assignment
from tutor.ui.classroom.grading import grade as grade
from tutor.ui.classroom.learner import assignment as assignment
