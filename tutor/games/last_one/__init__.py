"""Last One, a traditional relative of Crazy Eights."""
