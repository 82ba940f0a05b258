"""Last One moves and lines of play as text."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.errors import IllegalMove, TutorError, quoted
from tutor.engine.keyboards import plain
from tutor.engine.moves import Line
from tutor.engine.words import count, does, third_person
from tutor.games.last_one.rules import spoken
from tutor.games.last_one.rules.cards import EIGHT, JOKER, Card, is_suit, read_card, read_suit
from tutor.games.last_one.rules.legality import governing_rule
from tutor.games.last_one.rules.moves import DRAW, LastOneMove, action
from tutor.games.last_one.rules.refusals import Refused
from tutor.games.last_one.rules.state import Cards, State

_VERBS = {
    form: verb
    for verb in ("play", "misplay", "draw", "pass", "name", "deal", "hold")
    for form in (verb, third_person(verb))
}


@lru_cache(maxsize=1024)
def parse_move(text: str) -> LastOneMove:
    words = plain(text).lower().replace(",", " ").strip().removesuffix(".").split()
    call = words[-2:] == ["last", "one"]
    if call:
        del words[-2:]
    match [_VERBS.get(word, word) for word in words]:
        case ["draw" | "pass" as verb]:
            return action(verb, call=call)
        case ["name", word]:
            named = read_suit(word) if is_suit(word) else _named_card(word)
            return action("name", None, named, call=call)
        case ["misplay", word]:
            return action("misplay", read_card(word), call=call)
        case ["play", *played] if played:
            return action("play", *read_played(played), call=call)
        case [] if call:
            raise Refused("call-alone", "lo.call").error()
    raise TutorError(
        f'{quoted(text)} is not a move: moves look like "play 4H", "play 8C naming D", '
        '"play JOKER as 5D", "draw", "pass" or "name S"'
    )


def read_played(words: Sequence[str]) -> tuple[Card, str | None]:
    """A card, and the suit or card that is named with it."""
    match words:
        case [word]:
            return read_card(word), None
        case [word, "naming", suit]:
            return read_card(word), read_suit(suit)
        case [word, "as", other]:
            return read_card(word), _named_card(other)
        case [word, "as", other, "naming", suit]:
            named = _named_card(other)
            if named.rank != EIGHT or named.suit != read_suit(suit):
                raise Refused("joker-eight-with-other-suit", "lo.joker").error()
            return read_card(word), named
    raise TutorError(
        f'{quoted(" ".join(words))} is not one card: write "4H", "8C naming D" or "JOKER as 5D"'
    )


def _named_card(word: str) -> Card:
    if read_card(word) == JOKER:
        raise Refused("joker-as-joker", "lo.joker").error()
    return read_card(word)


def read_cards(words: Sequence[str]) -> Cards:
    if not words or len(words) > 54:
        raise TutorError('list the cards, such as "9S 4H", or write "nothing"')
    return () if list(words) == ["nothing"] else tuple(map(read_card, words))


def read_line(state: State, seat: int | None, words: Sequence[str]) -> Line:
    """A line as a record has it, or as the tutor tells it. What it mentions must be so."""
    try:
        return _read_notation(state, seat, words)
    except IllegalMove:
        raise
    except TutorError:
        words, beneath = spoken.notation(words)
    line = _read_notation(state, seat, words)
    if beneath and state.top and read_card(beneath) not in (state.top, state.pile[-1]):
        raise Refused(
            "not-on-top", governing_rule(state), named=read_card(beneath), top=state.top
        ).error()
    return line


def _read_notation(state: State, seat: int | None, words: Sequence[str]) -> Line:
    if seat is None:
        if len(words) != 2 or words[0] != "start":
            raise TutorError('a line is like "start 9H", or begins with a player\'s name')
        return Line(None, "start", cards=(read_card(words[1]),))
    verb = _VERBS.get(words[0]) if words else None
    if verb == "deal" and len(words) == 1:
        return Line(seat, verb)
    if verb == "hold":
        return Line(seat, verb, cards=read_cards(words[1:]))
    if verb == "draw":
        return Line(seat, verb, None if state.debt else DRAW, read_cards(words[1:]))
    move = parse_move(" ".join(words))
    return Line(seat, move.verb, move)


def write_line(line: Line, players: tuple[str, ...], seen_by: int | None) -> str:
    if line.seat is None:
        return f"start {line.cards[0]}"
    start = does(players[line.seat], line.verb)
    if line.verb not in ("hold", "draw"):
        return start + (line.move or "").removeprefix(line.verb)
    if line.cards and seen_by not in (None, line.seat):
        return f"{start} {count(len(line.cards), 'card')}"
    return f"{start} {' '.join(line.cards) or 'nothing'}"
