"""The exercise editor."""
