"""A question, and runs of them: a lesson's exercises, a drill, a review and a final test."""
