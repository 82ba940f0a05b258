"""The compiled side of the No Thanks! coach: playing styles, reading them, and rollouts."""
