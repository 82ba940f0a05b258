"""The chain sandbox: hand out the cards of a chain, and see who draws what."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.course.lessons.demos import DemoStep, played_out, staged
from tutor.course.lessons.sandboxes import Sandbox
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.toggles import button, caption, choices, group
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game
from tutor.engine.numbers import whole
from tutor.engine.setup import SOME_NAMES, seat_of
from tutor.games.last_one.rules.book import NAME
from tutor.games.last_one.rules.cards import FOUR, JOKER, KING, RANKS, card_of
from tutor.games.last_one.rules.moves import PASS
from tutor.games.last_one.rules.ruleset import RULESET

CHAIN_CARDS = (*(card_of(rank, "H") for rank in range(FOUR, KING + 1)), JOKER, JOKER)
# Two more cards each, so that nobody has to call or can go out. None of them is a heart.
_SPARE_HANDS = ("6C 9S", "7D QS", "10C KD", "6D 7S", "9C QD", "7C 10S")
_WORDS = [RANKS[card.rank].lower() or "joker" for card in CHAIN_CARDS]


class ChainSandbox(Sandbox):
    """`holders` has the seat that holds each of CHAIN_CARDS, or None."""

    def __init__(self, cards: str = "Ann holds 4; Bo holds 5", players: int = 3) -> None:
        self.players = whole("players", players, RULESET.seats[0], RULESET.seats[-1])
        self.holders: list[int | None] = [None] * len(CHAIN_CARDS)
        for line in filter(str.strip, str(cards).split(";")):
            self._hand_out(line)
        if self.holders[0] is None:
            raise TutorError('somebody must hold the four to start a chain, as in "Ann holds 4"')

    def click(self, target: str) -> None:
        match target.split(":"):
            case ["give", place, "nobody"]:
                self.holders[int(place)] = None
            case ["give", place, seat]:
                self.holders[int(place)] = int(seat)
            case ["players", number]:
                self.players = int(number)
                self.holders = [
                    seat if seat in range(self.players) else None for seat in self.holders
                ]
                self.holders[0] = self.holders[0] or 0

    def clicks(self) -> list[str]:
        holders = enumerate("nobody" if seat is None else seat for seat in self.holders)
        return [f"players:{self.players}", *(f"give:{place}:{seat}" for place, seat in holders)]

    def controls(self) -> Markup:
        heads = ["Who holds the…", *(card.face for card in CHAIN_CARDS)]
        rows = map(self._row, [*range(self.players), None])
        sizes = (
            button(size, f"players:{size}", f"{size} players", pressed=size == self.players)
            for size in RULESET.seats
        )
        return join([choices(heads, rows), group("Players", [caption("Players"), *sizes])])

    def frames(self) -> list[DemoStep]:
        """The chain played out, with everybody answering whenever they can."""
        opener = SOME_NAMES[self.holders[0] or 0]
        hands = [f"{SOME_NAMES[seat]} holds {self._hand(seat)}" for seat in range(self.players)]
        game = staged(NAME, "; ".join([*hands, "pile 4C", f"{opener} to move"]), self.players)
        frames = played_out(game, _eager_moves(game))
        frames[0] = replace(frames[0], text=f"{opener} is about to attack with the 4♥.")
        return frames

    def _hand_out(self, line: str) -> None:
        name, _, words = line.lower().replace(",", " ").partition(" holds ")
        if not words:
            raise TutorError(f'{quoted(line.strip())} should be like "Bo holds 5 7 joker"')
        seat = seat_of(SOME_NAMES[: self.players], name)
        for word in words.split():
            free = [
                place
                for place, each in enumerate(_WORDS)
                if each == word.rstrip("h♥") and self.holders[place] is None
            ]
            if not free:
                raise TutorError(
                    f"{quoted(word)} cannot be handed out: there is one each of 4 to 10, J, Q and "
                    "K, and there are two jokers"
                )
            self.holders[free[0]] = seat

    def _hand(self, seat: int) -> str:
        held = [card for card, at in zip(CHAIN_CARDS, self.holders, strict=True) if at == seat]
        return " ".join([*held, _SPARE_HANDS[seat]])

    def _row(self, seat: int | None) -> tuple[str, list[Markup], bool]:
        name, cells = "nobody" if seat is None else SOME_NAMES[seat], []
        for place, card in enumerate(CHAIN_CARDS):
            held = self.holders[place] == seat
            which = "second joker" if place == len(CHAIN_CARDS) - 1 else card.spoken
            choice = button(
                card.face if held else "·",
                f"give:{place}:{name if seat is None else seat}",
                f"{which} to {name}",
                pressed=held,
            )
            cells.append(NOTHING if seat is None and card.rank == FOUR else choice)
        return name, cells, seat is None


def _eager_moves(game: Game) -> Iterator[str]:
    yield f"play {CHAIN_CARDS[0]}"
    while PASS in (moves := game.legal_moves()):
        yield moves[0]  # the real card is listed before a joker, and passing last


SANDBOXES = {"chain": ChainSandbox}
