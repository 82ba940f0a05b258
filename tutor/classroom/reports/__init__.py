"""What grading found, for the teacher and for each learner."""
