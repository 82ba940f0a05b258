"""No Thanks!, as the engine sees it."""

from tutor.engine.ruleset import Best, Ruleset
from tutor.games.no_thanks.rules import book, dealing, notation, play, positions, view

RULESET = Ruleset(
    name=book.NAME,
    rank=1,
    book=book.BOOK,
    options=book.OPTIONS,
    seats=range(3, 8),
    check_table=play.check_table,
    empty_table=play.empty_table,
    opening=play.opening,
    apply=play.apply,
    legal_moves=play.legal_moves,
    governing_rule=play.governing_rule,
    scores=play.scores,
    best=Best.LOWEST,
    winners=play.winners,
    view=view.view,
    line_for=dealing.line_for,
    chance=dealing.chance,
    parse_move=notation.parse_move,
    read_line=notation.read_line,
    write_line=notation.write_line,
    read_position=positions.read_position,
    write_position=positions.write_position,
)
