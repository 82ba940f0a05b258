"""Brings what earlier releases stored into the learners' file. Their files are never changed."""
