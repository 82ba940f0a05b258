"""How accurately the computer levels play, as `python -m benchmarks accuracy` measures it."""

ACCURACY = {
    3: (47, 67, 81, 100),
    4: (47, 67, 81, 100),
    5: (47, 67, 81, 100),
    6: (47, 67, 81, 100),
    7: (47, 67, 81, 100),
}
"""By the number of players: the mean for beginner, casual, careful and expert, in per cent."""
