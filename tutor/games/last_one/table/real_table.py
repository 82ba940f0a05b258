"""The Last One score pad as it is drawn and clicked."""

from collections import Counter
from collections.abc import Iterable

from tutor.drawing import card_rows, pieces
from tutor.drawing.html import event_lines, grid, message, paragraph
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pads import PadButton, ScoreOnly
from tutor.engine.setup import Setup
from tutor.engine.words import listing, who, whose
from tutor.games.last_one.rules import rounds
from tutor.games.last_one.rules.cards import KING, RANK_NAMES, RANKS, Card
from tutor.games.last_one.rules.events import Won
from tutor.games.last_one.table.score_pad import CARD_OF_RANK, PadStep, ScorePad


class ClickedPad(ScorePad):
    """`chosen` is the seat whose leftover cards are being entered."""

    buttons_first = False

    def __init__(self, setup: Setup, steps: Iterable[PadStep] = ()) -> None:
        super().__init__(setup, steps)
        self._follow_last_step()

    @property
    def unwritten(self) -> int:
        return self.chosen

    @unwritten.setter
    def unwritten(self, chosen: int) -> None:
        self.chosen = chosen

    def click(self, text: str) -> None:
        verb, seat, rank, *_ = text.split()
        if verb == "choose":
            self.chosen = int(seat) if self.state.in_play[int(seat)] else self.chosen
        else:
            self.do(PadStep(verb, self.chosen if verb == "add" else int(seat), int(rank)))
            self._follow_last_step()

    def field(self) -> None:
        return

    def type_in(self, text: str) -> None:
        return

    def buttons(self) -> list[PadButton]:
        return [] if self.state.over else [PadButton("Score the round", "score 0 0")]

    def undo(self) -> None:
        super().undo()
        self._follow_last_step()

    def _follow_last_step(self) -> None:
        entering = self.steps and self.steps[-1].verb != "score"
        self.chosen = self.steps[-1].seat if entering else rounds.still_in(self.state)[0]

    def banner(self) -> Markup:
        state = self.state
        if state.over:
            won = Won(state.players, rounds.still_in(state)[0], state.single_round)
            return message("Game over.", f"{won.text}.", [won.rule], tone="good")
        out = [who(name) for seat, name in enumerate(state.players) if not state.in_play[seat]]
        return message(
            f"Round {state.round}: {who(state.players[state.dealer or 0], 'deal')}.",
            (f"Out of the game: {listing(out)}. " if out else "")
            + "When somebody goes out, choose each other player and click their leftover cards.",
            ["lo.dealer", "lo.values"],
        )

    def table(self) -> Markup:
        return card_rows.laid_out(map(self._seat, range(len(self.state.players))), self._deck())

    def _seat(self, seat: int) -> Markup:
        state = self.state
        name, hand = state.players[seat], state.hands[seat]
        playing = state.in_play[seat] and not state.over
        # A click says how many of its rank there are, so that it counts once if it comes twice.
        held = Counter(card.rank for card in hand)
        cards = (
            _button(card, f"take back {whose(name)} {RANK_NAMES[card.rank]}", seat, held[card.rank])
            for card in (hand if playing else ())
        )
        note: str
        if not playing:
            note = pieces.badge(*(("winner", "gold") if state.in_play[seat] else ("out", "hot")))
        elif hand:
            note = rounds.arithmetic(hand)
        else:
            note = "went out" if rounds.undealt(state) == [seat] else "no cards entered"
        if playing and seat == state.dealer:
            note = join([note, pieces.badge("dealer")], " ")
        chosen, click = playing and seat == self.chosen, f"enter:choose {seat} 0"
        return card_rows.place(name, click, cards, note, chosen=chosen, enabled=playing)

    def _deck(self) -> Markup:
        if self.state.over:
            return NOTHING
        cards = (CARD_OF_RANK[rank] for rank in (*range(1, KING + 1), 0))
        buttons = (_button(card, f"{RANK_NAMES[card.rank]}, worth {card.value}") for card in cards)
        name = whose(self.state.players[self.chosen])
        return card_rows.deck(f"Click {name} leftover cards. Suits do not matter.", [buttons])

    def sheet(self) -> Markup:
        """Each player's rounds, and how the latest was scored."""
        state, limit = self.state, self.state.limit
        note = f"A total of {limit} or more puts a player out." if limit else ""
        rows = []
        for seat, name in enumerate(state.players):
            points = " + ".join(str(each[seat]) for each in state.results if each[seat] is not None)
            room = limit - state.totals[seat] if limit and state.in_play[seat] else "out"
            rows.append([name, points, *[room] * bool(limit), state.totals[seat]])
        heads = ("Player", "Each round", *["To go"] * bool(limit), "Total")
        sheet = grid(heads, rows) if state.results else NOTHING
        return sheet + paragraph(note, "ct-small") + event_lines(self.events)


def _button(card: Card, label: str, seat: int = 0, held: int = 0) -> Markup:
    """It takes back a card that is `held`, and adds any other."""
    verb = "remove" if held else "add"
    face = html("<b>{}</b><small>{}</small>", RANKS[card.rank] or "★", card.value)
    drawn, click = pieces.card(face, "", "ct-rank"), f"enter:{verb} {seat} {card.rank} {held}"
    # Two quick clicks on the king are two kings, and not a double click to ignore.
    return pieces.card_button(drawn, label, click, once=verb != "add")


SCORE_PAD = ScoreOnly(
    purpose="A score pad for Last One.",
    order="Name the players clockwise, starting with the first dealer.",
    options=("limit",),
    start=ClickedPad,
    loads=ClickedPad.loads,
)
