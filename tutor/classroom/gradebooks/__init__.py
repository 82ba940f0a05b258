"""Marks written back into the export that the roster came from."""
