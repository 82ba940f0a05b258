"""The screens that project, print or write something, or follow real cards."""

from tutor.ui.class_deal import compare_results as compare_results
from tutor.ui.editor import exercise_editor as exercise_editor
from tutor.ui.lessons.reference import summary as summary
from tutor.ui.printout import rulings as rulings
from tutor.ui.projector import projector as projector
from tutor.ui.real_table import real_table as real_table
from tutor.ui.worksheets import worksheet as worksheet
