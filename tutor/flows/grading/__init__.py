"""Grading a class: the folder, the report and the gradebook."""
