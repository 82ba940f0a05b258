"""What happens on a screen, with no widgets. The notebook and the room show the same flows."""
