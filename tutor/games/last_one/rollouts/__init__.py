"""The compiled side of the coach: a round as bit masks, and players who finish it quickly."""
