"""The No Thanks! score pad as it is drawn and clicked."""

from tutor.drawing import card_rows
from tutor.drawing.html import message, paragraph, refusal, tabs
from tutor.drawing.markup import NOTHING, Markup, html, join
from tutor.drawing.pads import PadButton, PadField, ScoreOnly
from tutor.drawing.totals import standing, totals_on_felt, totals_sheet
from tutor.engine.words import signed
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import CARDS_PLAYED
from tutor.games.no_thanks.table import picture
from tutor.games.no_thanks.table.score_pad import PadStep
from tutor.games.no_thanks.table.typed_pad import TypedPad

_QUESTIONS = {  # the field's label, an example, and the question
    "cards": ("Cards", "3 10-13 20", "Which cards were taken?"),
    "counters": ("Counters", "", "How many counters are left?"),
    "score": ("Score", "", "What is the score?"),
}


class ClickedPad(TypedPad):
    buttons_first = True

    def click(self, text: str) -> None:
        match text.replace(":", " ").split():
            case ["accept"]:
                self.accept()
            case ["way"]:
                self.change_way()
            case ["choose", seat]:
                self.choose(self.shown, int(seat))
            case ["tab", game]:
                self.show(int(game))
            case ["next" | "finish" as verb]:
                self.do(PadStep(verb))
                self.show(len(self.games) - 1)
            case ["resume"]:
                self.go_on()

    def field(self) -> PadField | None:
        if not self.asked:
            return None
        label, example, _ = _QUESTIONS[self.asked.verb]
        return PadField(label, self.draft, example, " ".join(map(str, self.asked)))

    def buttons(self) -> list[PadButton]:
        if self.asked:
            way = "Cards and counters" if self.asked.verb == "score" else "Just the score"
            buttons = [PadButton("Next", "accept"), PadButton(way, "way")]
        elif self.missing:
            buttons = [PadButton("Go on", "resume")]
        else:
            buttons = [PadButton("One more game" if self.finished else "Next game", "next")]
        return buttons + [PadButton("Finish", "finish")] * self.can_finish

    def banner(self) -> Markup:
        if self.asked:
            name = self.setup.players[self.asked.seat]
            if error := self.objection:
                return refusal(error)
            return message(f"Game {self.shown + 1}: {name}.", _QUESTIONS[self.asked.verb][2])
        totals = self.totals
        title = "Game over." if totals.is_over else f"Game {self.shown + 1} is added up."
        if doubts := self._doubts(self.shown):
            return message("", f"{doubts} Choose a name to correct it.", tone="warn")
        return message(title, standing(totals), tone="good")

    def table(self) -> Markup:
        titles = {str(game): f"Game {game + 1}" for game in range(len(self.games))}
        totals = self.totals
        ending = totals_on_felt(totals) if totals.is_over and not self.asked else NOTHING
        return join(
            [
                ending and html('<div class="ct-felt ct-pad-ending">{}</div>', ending),
                tabs(titles, str(self.shown)) if self.games[1:] else NOTHING,
                card_rows.laid_out(map(self._seat, range(len(self.setup.players))), NOTHING),
            ]
        )

    def sheet(self) -> Markup:
        notes = (
            paragraph(f"Game {game + 1}: {doubts}", "ct-ruling")
            for game in range(len(self.games))
            if (self.asked or game != self.shown) and (doubts := self._doubts(game))
        )
        on_the_felt = self.totals.is_over and not self.asked
        rule = paragraph("A series costs only its lowest card. The lowest total wins.", "ct-small")
        return join([totals_sheet(None if on_the_felt else self.totals), *notes, rule])

    def _seat(self, seat: int) -> Markup:
        cards, counters, stated = self.holding(seat)
        note = "" if stated is None else f"score {signed(stated)}"
        if cards is not None and counters is not None:
            note = scoring.arithmetic(cards, counters)
        elif cards is not None:
            note = f"cards cost {scoring.cost(cards)}"
        chosen = self.asked is not None and self.asked.seat == seat
        drawn = [picture.stacks(cards)] if cards else []
        click = f"enter:choose {seat}"
        return card_rows.place(self.setup.players[seat], click, drawn, note, chosen=chosen)

    def _doubts(self, game: int) -> str:
        """What cannot be right. It is no error, as a counter may have rolled under the table."""
        holdings, doubts = self.games[game], []
        hands = [each.cards for each in holdings if each.cards is not None]
        piles = [each.counters for each in holdings if each.counters is not None]
        cards, counters = sum(map(len, hands)), sum(piles)
        whole = len(piles) == len(holdings)
        if cards > CARDS_PLAYED or (whole and cards < CARDS_PLAYED):
            doubts.append(f"A game has {CARDS_PLAYED} cards, and this one has {cards}.")
        if counters > self.all_counters or (whole and counters < self.all_counters):
            doubts.append(f"The counters add up to {counters}, but there are {self.all_counters}.")
        return " ".join(doubts)


SCORE_PAD = ScoreOnly(
    purpose="A score pad for No Thanks!",
    order="Name the players. When a game ends, you type their cards and counters.",
    options=("tactical",),
    start=ClickedPad,
    loads=ClickedPad.loads,
)
