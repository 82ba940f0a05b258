"""How accurately the computer levels play, as `python -m benchmarks accuracy` measures it."""

ACCURACY = {
    2: (61, 72, 82, 99),
    3: (61, 72, 82, 99),
    4: (61, 72, 82, 99),
    5: (61, 72, 82, 99),
    6: (61, 72, 82, 99),
}
"""By the number of players: the mean for beginner, casual, careful and expert, in per cent."""
