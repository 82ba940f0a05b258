"""The widgets for making, doing and grading an assignment."""
