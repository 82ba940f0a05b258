"""The syllabus, and what lessons show besides exercises."""
