"""What the teacher's folders and files are called."""

# The key lives apart from the notebooks, so that sharing their folder cannot give it away.
HAND_OUT, MARKING = "to-hand-out", "marking"
KEY_FILE = "answer-key.json"
HAND_INS, RESULTS = "hand-ins", "results"
