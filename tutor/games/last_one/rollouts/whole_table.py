"""Play a round out on random hands of the right sizes, with every seat playing alike."""

from typing import Any

from tutor.coach.compiled import below, compiled, stream
from tutor.games.last_one.rollouts.bits import count, nth, points_in
from tutor.games.last_one.rollouts.playouts import LONGEST_ROLLOUT
from tutor.games.last_one.rollouts.styles import CAREFUL, choose
from tutor.games.last_one.rollouts.table import OVER, make_move, shuffle


@compiled
def points_left(tables: Any, unseen: int, sizes: Any, seed: int, points: Any) -> None:
    """Fill points[sample, seat], from the position in tables[0]. tables[1] is room to play."""
    table = tables[1]
    for sample in range(points.shape[0]):
        tables[1] = tables[0]
        stock, table.luck = unseen, stream(seed, sample)
        for seat in range(table.seats):
            table.styles[seat] = CAREFUL
            for _ in range(sizes[seat]):
                table.luck, place = below(table.luck, count(stock))
                card = 1 << nth(stock, place)
                table.hands[seat] |= card
                stock ^= card
        shuffle(table, stock)
        for _ in range(LONGEST_ROLLOUT):
            make_move(table, choose(table))
            if table.phase == OVER:
                break
        for seat in range(table.seats):
            points[sample, seat] = points_in(table.hands[seat])
