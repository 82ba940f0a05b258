import pytest

import tutor
from benchmarks._yardstick import yardstick
from tests.games.no_thanks.coaching.tables import mover, position
from tests.games.no_thanks.thresholds import threshold_player

careful = tutor.bot("careful")


@pytest.mark.parametrize(
    ("player", "lines", "move"),
    [
        (tutor.bot("casual"), ["offer 20 with 8 counters"], "take"),
        (tutor.bot("casual"), ["offer 20 with 7 counters"], "pass"),
        (threshold_player(5), ["offer 20 with 14 counters"], "pass"),
        (threshold_player(5), ["Ann has 0 counters", "offer 20"], "take"),
        # With 10 counters, the yardstick values each at 1 + 1.5 + 4/10 = 2.9 on the first card.
        (yardstick, ["Ann has 10 counters", "offer 20 with 6 counters"], "take"),  # 20 <= 20.3
        (yardstick, ["Ann has 10 counters", "offer 21 with 6 counters"], "pass"),
        (yardstick, ["Ann owns 33", "offer 34 with 3 counters"], "pass"),
        (yardstick, ["Ann owns 33", "Cy owns 35", "offer 34 with 3 counters"], "take"),
        (yardstick, ["Ann owns 33", "Cy has 0 counters", "offer 34"], "take"),
        # Careful values each at 1 + 2 * (23 / 3) / 12 = 2.28, and the 20 at 20 - 2 - 2 = 16.
        (careful, ["Ann has 10 counters", "offer 20 with 7 counters"], "take"),
        (careful, ["Ann has 10 counters", "offer 20 with 6 counters"], "pass"),  # 16 > 15.9
        (careful, ["Ann owns 22", "Ann has 10 counters", "offer 20 with 5 counters"], "take"),
        (careful, ["Ann owns 33", "offer 34 with 3 counters"], "pass"),
        (careful, ["Ann owns 33", "Bo has 0 counters", "offer 34 with 3 counters"], "take"),
        (tutor.bot("expert"), ["offer 35"], "pass"),
        (tutor.bot("expert"), ["Ann owns 33 35", "Bo has 0 counters", "offer 34"], "take"),
    ],
)
def test_each_player_follows_its_rule(player, lines, move):
    assert player(mover(position(*lines, "Ann to move"))) == move
