"""What the lessons show: demonstrations, sandboxes and the rule reference."""
