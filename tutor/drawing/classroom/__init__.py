"""Assignments, marks and rosters."""
