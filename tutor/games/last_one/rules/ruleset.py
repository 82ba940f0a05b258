"""Last One, as the engine sees it."""

from tutor.engine.ruleset import Best, Knockout, Ruleset
from tutor.games.last_one.rules import (
    book,
    dealing,
    legality,
    notation,
    play,
    positions,
    rounds,
    view,
)

RULESET = Ruleset(
    name=book.NAME,
    rank=2,
    book=book.BOOK,
    options=book.OPTIONS,
    seats=range(2, 7),
    check_table=rounds.check_table,
    empty_table=rounds.empty_table,
    opening=rounds.opening,
    apply=play.apply,
    legal_moves=legality.legal_moves,
    governing_rule=legality.governing_rule,
    scores=rounds.scores,
    best=Best.LOWEST,
    winners=rounds.still_in,
    view=view.view,
    line_for=dealing.line_for,
    chance=dealing.chance,
    parse_move=notation.parse_move,
    read_line=notation.read_line,
    write_line=notation.write_line,
    read_position=positions.read_position,
    write_position=positions.write_position,
    knockout=Knockout(rounds.limit_of, rounds.rounds_played),
)
