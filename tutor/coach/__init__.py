"""Hints, advice, computer players, review and tournaments."""
