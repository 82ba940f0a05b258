"""The table can be drawn between any two events."""

import tutor
from tutor.drawing.table import felt
from tutor.engine.game import timeline_of

LAST_JOKER = """game: Last One
players: Ann, Bo

position
Ann holds 4H 9C 9D
Bo holds JOKER
pile 9H
Ann to move
"""


def test_a_joker_that_goes_out_in_a_chain_is_drawn_at_every_step():
    game = tutor.loads(LAST_JOKER)
    game.play("play 4H")
    line = timeline_of(game)
    before = len(line.lines)
    game.play("play JOKER")
    pictures = [felt(line.view(0, step.moment)) for step in line.steps(before + 1)]
    assert 'aria-label="joker"' in pictures[0]
    assert "ct-summary" in pictures[-1]
