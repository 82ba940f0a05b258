"""Help for a game with real cards. Each game's `real_table` part says what its pad is."""
