"""How clicks become Last One moves."""

from collections import Counter
from collections.abc import Sequence

from tutor.drawing import pieces
from tutor.drawing.controls import Chooser, Controls, MoveChoice
from tutor.drawing.markup import html
from tutor.engine.moves import Move
from tutor.engine.words import listing
from tutor.games.last_one.rules.cards import (
    JOKER,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    read_card,
)
from tutor.games.last_one.rules.legality import (
    governing_rule,
    next_in_chain,
    penalty,
    playable,
    why_not,
)
from tutor.games.last_one.rules.moves import DRAW, PASS, LastOneMove, action
from tutor.games.last_one.rules.state import Phase
from tutor.games.last_one.rules.view import LastOneView
from tutor.games.last_one.table import picture


class LastOneControls(Controls[LastOneView]):
    buttons = (DRAW, PASS)
    switch = "Last one!"

    def prompt(self, view: LastOneView) -> tuple[str, str]:
        return _prompt(view), governing_rule(view)

    def click(self, view: LastOneView, card: str) -> Move | Chooser:
        held = read_card(card)
        moves = [move for move in view.moves if move.card == held]
        if not moves or moves[0].named is None:
            return action("play", held)
        title = "Play the joker as…" if isinstance(moves[0].named, Card) else "Name a suit"
        return _chooser(title, moves)

    def opening_choice(self, view: LastOneView) -> Chooser | None:
        if view.phase is Phase.NAME_SUIT:
            return _chooser("Name a suit for the starting eight", view.moves)
        if view.phase is Phase.NAME_CARD:
            return _chooser("Name a card for the starting joker", view.moves)
        return None

    def switched(self, move: Move, *, on: bool) -> Move:
        assert isinstance(move, LastOneMove)
        return action(move.verb, move.card, move.named, call=on and move.verb == "play")

    def as_mistake(self, view: LastOneView, move: Move) -> Move | None:
        assert isinstance(move, LastOneMove)
        wrong = move.card in view.hand and move.card and why_not(view, move.card)
        return action("misplay", move.card) if wrong else None

    def warning(self, view: LastOneView, move: Move) -> tuple[str, str] | None:
        called = self.switched(move, on=True)
        if move == called or called not in view.moves:
            return None
        return (
            "That play leaves you one card. Switch on “Last one!” and play it again: at a real "
            "table, forgetting would cost you a card.",
            "lo.call",
        )

    def is_out(self, view: LastOneView) -> bool:
        return not view.in_play[view.seat]

    def secret_news(self, before: LastOneView, now: LastOneView) -> str:
        drawn = Counter(now.hand) - Counter(before.hand)
        names = ["a joker" if card == JOKER else f"the {card.face}" for card in drawn.elements()]
        return f"You drew {listing(names)}." if names else ""

    def declining(self, view: LastOneView) -> Move | None:
        return PASS if view.phase is Phase.CHAIN else None

    def automatic(self, view: LastOneView) -> tuple[Move, str] | None:
        if view.phase is not Phase.CHAIN or view.moves != (PASS,):
            return None
        needed = min(playable(view)).face
        return PASS, f"You hold neither the {needed} nor a joker, so the table passes for you"


def _chooser(title: str, moves: Sequence[LastOneMove]) -> Chooser:
    rows: dict[str, list[MoveChoice]] = {}
    for move in moves:
        if isinstance(move.named, Card):
            drawn = picture.card(move.named, label="")
            choice = MoveChoice(move, f"as {move.named.spoken}", drawn)
        else:
            suit = move.named or ""
            face = html("{}<span>{}</span>", picture.sign(suit), SUIT_NAMES[suit])
            choice = MoveChoice(move, SUIT_NAMES[suit], pieces.card(face, "", f"lo lo-suit {suit}"))
        many = isinstance(move.named, Card) and len(moves) > 4
        rows.setdefault(move.named[-1] if many and move.named else "", []).append(choice)
    return Chooser(title, tuple(map(tuple, rows.values())))


def _prompt(view: LastOneView) -> str:
    top = view.top_card
    if view.phase is Phase.NAME_SUIT:
        return "You dealt an eight, so you name the suit."
    if view.phase is Phase.NAME_CARD:
        return "You dealt a joker, so you name the card that it stands for."
    if view.phase is Phase.ADD:
        return "Add any one card to your three, or pass."
    if view.phase is Phase.CHAIN and (needed := next_in_chain(top)):
        if view.defender == view.seat:
            return (
                f"Answer with the {needed.face} or a joker, or pass and risk {penalty(top)} cards."
            )
        return f"You may cut in with the {needed.face} or a joker, or pass at no cost."
    wanted = f"a {SUIT_NAMES[view.suit or top.suit][:-1]}"
    if RANK_NAMES[top.rank] != "eight":
        wanted += f", {'an' if RANK_NAMES[top.rank] == 'ace' else 'a'} {RANK_NAMES[top.rank]}"
    return f"Play {wanted}, an eight or a joker, or draw a card."


CONTROLS = LastOneControls()
