"""No Thanks!, as the engine sees it."""

from tutor.engine.ruleset import Ruleset
from tutor.games.no_thanks import book, dealing, notation, positions, rules, view

RULESET = Ruleset(
    name=book.NAME,
    rank=1,
    book=book.BOOK,
    options=book.OPTIONS,
    seats=range(3, 8),
    check_table=rules.check_table,
    empty_table=rules.empty_table,
    opening=rules.opening,
    apply=rules.apply,
    legal_moves=rules.legal_moves,
    governing_rule=rules.governing_rule,
    scores=rules.scores,
    winners=rules.winners,
    view=view.view,
    line_for=dealing.line_for,
    chance=dealing.chance,
    parse_move=notation.parse_move,
    read_line=notation.read_line,
    write_line=notation.write_line,
    read_position=positions.read_position,
    write_position=positions.write_position,
)
