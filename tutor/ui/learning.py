"""The course's screens."""

from tutor.ui.course.final_test import final_test as final_test
from tutor.ui.course.home import home as home
from tutor.ui.course.progress import progress as progress
from tutor.ui.course.puzzles import puzzles as puzzles
from tutor.ui.course.sessions import drill as drill
from tutor.ui.course.sessions import exercise as exercise
from tutor.ui.lessons.guess import guess as guess
from tutor.ui.lessons.reference import reference as reference
from tutor.ui.lessons.sandbox import sandbox as sandbox
from tutor.ui.lessons.stepper import demo as demo
