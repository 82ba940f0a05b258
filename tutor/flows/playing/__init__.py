"""A learner's own games: setting one up, playing it, and keeping it."""
