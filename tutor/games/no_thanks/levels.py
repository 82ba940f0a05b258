"""How accurately the computer levels play, as `python -m benchmarks accuracy` measures it."""

ACCURACY = {
    3: (43, 61, 82, 100),
    4: (49, 64, 83, 100),
    5: (45, 64, 89, 100),
    6: (47, 61, 86, 100),
    7: (53, 63, 79, 100),
}
"""By the number of players: the mean for beginner, casual, careful and expert, in per cent."""
