"""A tiny third game, in which the highest score wins: keep the roll, or settle for a three."""

from dataclasses import dataclass

from tutor.engine.chance import shuffled
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.moves import Line, Move, Retold
from tutor.engine.position import Position, View, with_item
from tutor.engine.ruleset import Best, Rule, Ruleset

NAME, GOAL, TURNS, SAFE = "Dice", "dice.goal", 60, 3
MOVES = KEEP, SETTLE = Move("keep"), Move("settle")


@dataclass(kw_only=True)
class State(Position):
    totals: tuple[int, ...]
    played: int = 0
    roll: int = 0


@dataclass(kw_only=True)
class DiceView(State, View):
    def fingerprint(self):
        return str(self.totals)


def apply(state, line):
    if state.over or line.seat != state.turn:
        raise IllegalMove("that line does not come next", GOAL)
    if line.move is None:
        state.roll, state.turn = line.cards[0], state.played % len(state.players)
    else:
        gain = state.roll if line.move == KEEP else SAFE
        state.totals = with_item(state.totals, line.seat, state.totals[line.seat] + gain)
        state.played, state.turn = state.played + 1, None
        state.over = state.played == TURNS
    yield Retold(state.players, GOAL, write_line(line, state.players, None))


def legal_moves(state):
    return [] if state.turn is None else list(MOVES)


def view(state, seat, history, _all_open):
    moves = MOVES if state.turn == seat else ()
    return DiceView(**state.facts(State), seat=seat, moves=moves, history=history)


def parse_move(text):
    if text not in MOVES:
        raise TutorError("a move is keep or settle")
    return Move(text)


def read_line(_state, seat, words):
    if seat is None:
        return Line(None, "roll", cards=(int(words[1]),))
    return Line(seat, words[0], parse_move(words[0]))


def write_line(line, players, _seen_by):
    return f"roll {line.cards[0]}" if line.seat is None else f"{players[line.seat]} {line.verb}"


def read_position(state, facts):
    state.played, state.roll, *totals = map(int, facts[0].words[1:])
    state.totals, state.turn = tuple(totals), state.played % len(state.players)


def write_position(state):
    numbers = " ".join(map(str, (state.played, state.roll, *state.totals)))
    return [f"numbers {numbers}", f"{state.to_move} to move"]


RULESET = Ruleset(
    name=NAME,
    rank=3,
    book=(Rule(GOAL, "The goal", "The highest total wins."),),
    options=(),
    seats=range(2, 5),
    check_table=lambda players, options: None,
    empty_table=lambda players, options: State(
        game=NAME, players=players, options=options, totals=(0,) * len(players)
    ),
    opening=lambda state: iter(()),
    apply=apply,
    legal_moves=legal_moves,
    governing_rule=lambda state: GOAL,
    scores=lambda state: state.totals,
    best=Best.HIGHEST,
    winners=lambda state: [
        seat for seat, total in enumerate(state.totals) if total == max(state.totals)
    ],
    view=view,
    line_for=lambda state, move, seed: Line(state.turn, str(move), move),
    chance=lambda state, seed: Line(
        None, "roll", cards=shuffled(range(1, 7), seed, state.played)[:1]
    ),
    parse_move=parse_move,
    read_line=read_line,
    write_line=write_line,
    read_position=read_position,
    write_position=write_position,
)
