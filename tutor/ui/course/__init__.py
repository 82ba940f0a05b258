"""The widgets of the course: exercises, drills, tests and progress."""
