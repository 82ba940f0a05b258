"""The projector, its chooser, and the comparison of a class's scores."""
