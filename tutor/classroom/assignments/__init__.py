"""Making an assignment, and a learner's work on it."""
