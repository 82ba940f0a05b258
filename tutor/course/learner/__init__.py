"""A learner, and the one store for all that learners do."""
