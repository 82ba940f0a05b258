"""An exercise: its text, its answers, and judging them."""
