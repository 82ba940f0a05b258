"""Practice made from real decisions."""
