"""Help for a game with real cards. Each game's `table.real_table` says what its pad is."""
