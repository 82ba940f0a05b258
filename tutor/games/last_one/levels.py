"""How accurately the computer levels play, as `python -m benchmarks accuracy` measures it."""

ACCURACY = {
    2: (52, 63, 77, 99),
    3: (62, 71, 82, 99),
    4: (63, 70, 85, 100),
    5: (63, 73, 84, 99),
    6: (62, 74, 86, 99),
}
"""By the number of players: the mean for beginner, casual, careful and expert, in per cent."""
