"""The course as HTML: questions, examples, progress and the start page."""
