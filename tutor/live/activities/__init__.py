"""What a class can do in a room. Each kind keeps its facts on a shelf, and is rebuilt from them."""
