"""From a folder of hand-ins to marks."""
