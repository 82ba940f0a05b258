"""Making an assignment."""
