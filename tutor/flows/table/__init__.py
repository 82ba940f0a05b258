"""A game at a table, for people at one screen or each at their own. Start at flow.py."""
