"""The user's folders and files, and SQLite. Nothing here loses what a user has stored."""
