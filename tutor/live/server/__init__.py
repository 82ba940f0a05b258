"""The process that holds the rooms. The only user of Tornado."""
