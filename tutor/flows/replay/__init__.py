"""Finished games: the viewer, the library and Your play."""
