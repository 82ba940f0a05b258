"""Teaching a class: assignments, grading, worksheets and the projector."""
