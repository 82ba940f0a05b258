"""An assignment as the learner does it."""
