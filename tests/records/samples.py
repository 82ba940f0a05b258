"""Small annotated records for the tests of the replay."""

import tutor

THIRTY_THREE = """\
game: No Thanks!
players: Ann, Bo, Cy
title: The price of a 33
seed: 1

# The introduction.
card 33
Ann passes
Bo passes  # First comment.
ask: What should Cy do?
Cy takes ??  # Second comment.
( Cy passes !  # In the variation.
  Ann passes
  ( Ann takes ? )
  Bo takes )
card 32
Cy passes !  # Third comment.
Ann takes ?
"""

CHAIN = """\
game: Last One
players: Ann, Bo, Cy
hand size: 4
seed: 1

# Cy has the QC.
Cy deals
Ann holds 4H 9C KD 2S
Bo holds 5H 7D 8C JOKER
Cy holds AS 3D 10H QC
start 9H
Ann plays 4H !  # Bo has a joker.
ask: Should Bo use the joker?
Bo plays 5H ?
( Bo plays JOKER as 5H )
Ann passes
Cy passes
Ann draws 6C 7S JD 2D KS
Bo plays 8C naming D
Cy plays 3D
Cy plays 10H
Ann draws 9S
"""

MARKUP = "<img src=x onerror=alert(1)></script><b>$x$</b>"
WITH_MARKUP = f"""\
game: No Thanks!
players: <i>Ann</i>, "Bo" & $Co$, </script>
title: {MARKUP}
author: {MARKUP}

# {MARKUP}
card 33
<i>Ann</i> takes ?  # {MARKUP}
( <i>Ann</i> passes  # {MARKUP}
)
card 32
ask: {MARKUP}
<i>Ann</i> passes
"""


def played(name, moves, players=("Ann", "Bo", "Cy"), level="casual", seed=3, **options):
    """A game after so many moves, or at its end if that comes first."""
    game, player = tutor.new_game(name, players, seed=seed, **options), tutor.bot(level)
    for _ in range(moves):
        if game.to_move:
            game.play(player(game.view(game.to_move)))
    return game
