"""Exercises, drills and saved progress."""
