"""The guided first game. Each game has a script, which flow.py plays at a table."""
