"""A teacher's own exercises and worksheets."""
