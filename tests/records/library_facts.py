"""Checks what the library's notes say against the position that each one describes.

A card that a note names is checked by its wording: "Ann's 13" must be Ann's, "12–14" must be
somebody's series, "the 13" must have been turned up, and "a 13" must still be unseen.

Every other number has an expression in library/NAME.txt, on the line for its note, in the order
of the text. An expression that is true or false there checks a claim made in words.
"""

import re
from pathlib import Path

from tutor.engine.timeline import Timeline
from tutor.games.last_one.rules import legality
from tutor.games.last_one.rules.cards import hand_value, read_card
from tutor.games.no_thanks.rules import scoring
from tutor.records.tree import Place

FOLDER = Path(__file__).parent / "library"
NOT_A_CARD = r"(?![\d–♣♦♥♠]| (?:more |fewer )?(?:counter|point|card|pass|unseen|player))"
NUMBERED_CARD = re.compile(rf"\b([Tt]he|[Aa]n?|[Hh]er|[Hh]is|\w+'s) (\d+){NOT_A_CARD}")
SERIES = re.compile(r"(?:(\w+)'s )?(\d+)–(\d+)")
SUITED_CARD = re.compile(r"(?:\b(\w+)(?:'s| holds the) |\b(an? ))?\b(\d+|[AJQK])([♣♦♥♠])")
NUMBER = re.compile(r"−?\d+")
NUMBER_IN_WORDS = re.compile(
    r"\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty) "
    r"(more )?(counters|points|cards|passes)\b",
    re.IGNORECASE,
)


class Table:
    """What an expression can ask about the table after `length` lines."""

    def __init__(self, timeline, length):
        self._timeline, self._length = timeline, length
        self.state = timeline.moment(length).state

    def __getattr__(self, name):
        return getattr(self.state, name)

    def after_playing(self, *moves):
        timeline = Timeline(self._timeline.setup, self._timeline.lines[: self._length])
        for move in moves:
            timeline.run_on()
            timeline.decide(timeline.rules.parse_move(move))
        return Table(timeline, len(timeline.lines))

    def score(self, seat):
        return self._timeline.rules.scores(self.state)[seat]

    def so_far(self, kind, seat=None):
        """How many events of a kind there have been."""
        events = self._timeline.events[: self._timeline.moment(self._length).told]
        return sum(
            type(event).__name__ == kind and (seat is None or seat == event.seat)
            for event in events
        )

    def can(self, move):
        return move in self._timeline.rules.legal_moves(self.state)

    def supply(self, seat):
        return self.counters[seat]

    def cost(self, seat):
        return scoring.cost(self.cards[seat])

    def adds(self, seat, card=None):
        return scoring.adds(self.cards[seat], card or self.offered)

    def price(self, seat):
        return self.adds(seat) - self.pot

    def size(self, seat):
        return len(self.hands[seat])

    def value(self, seat):
        return hand_value(self.hands[seat])

    def holds(self, seat, cards):
        return all(read_card(card) in self.hands[seat] for card in cards.split())

    def has_suit(self, seat, suit):
        return any(card.suit == suit for card in self.hands[seat])

    def in_stock(self, card):
        return read_card(card) in self.stock

    @staticmethod
    def worth(cards):
        return hand_value(map(read_card, cards.split()))

    @staticmethod
    def penalty(card):
        return legality.penalty(read_card(card))


class Note:
    """An introduction, comment or question. Its table is the one before the move it is about."""

    def __init__(self, tree, place, kind, text):
        self.tree, self.place, self.text = tree, place, text
        self.key = f"{place} {kind}"
        branch, entry = tree.branch(place.route), tree.entry(place)
        self.after = Table(branch.timeline, branch.start + place.length)
        is_move = entry is not None and entry.line.move is not None
        self.now = Table(branch.timeline, self.after._length - is_move)

    def evaluate(self, expression):
        tree, place = self.tree, self.place
        names = {name: seat for seat, name in enumerate(tree.record.setup.players)} | {
            "after": self.after,
            "at": lambda length: Table(tree.main.timeline, length),
            "end": _end_of(tree.main),
            "line_end": _end_of(tree.branch(place.route)),
        }
        used = [name for name in re.findall(r"\w+", expression) if hasattr(self.now, name)]
        return eval(expression, {name: getattr(self.now, name) for name in used} | names)

    def text_without_cards(self):
        """The text with its cards taken out, each of them checked on the way."""
        text = SUITED_CARD.sub(self._check_suited_card, self.text)
        if hasattr(self.now, "offered"):
            text = SERIES.sub(self._check_series, text)
            text = NUMBERED_CARD.sub(self._check_numbered_card, text)
        return text

    def check(self, expressions):
        assert not NUMBER_IN_WORDS.search(self.text), f"{self.key}: write quantities in figures"
        stated = [int(n.replace("−", "-")) for n in NUMBER.findall(self.text_without_cards())]
        values = [(expression, self.evaluate(expression)) for expression in expressions]
        assert [each for each, value in values if value is False] == [], self.key
        assert stated == [value for _, value in values if value is not True], self.key

    def _holdings(self, name, field):
        players = self.now.players
        seats = [players.index(name)] if name in players else range(len(players))
        return [getattr(table, field)[seat] for table in (self.now, self.after) for seat in seats]

    def _check_series(self, match):
        run = range(int(match[2]), int(match[3]) + 1)
        held = self._holdings(match[1], "cards")
        assert any(run in scoring.series(cards) for cards in held), f"{self.key}: {match[0]}"
        return ""

    def _check_numbered_card(self, match):
        word, card = match[1].lower(), int(match[2])
        if word in ("a", "an"):
            right = card in self.now.unseen
        elif word == "the":
            right = card in self.now.deck and card not in self.now.unseen
        else:
            right = any(card in cards for cards in self._holdings(match[1][:-2], "cards"))
        assert right, f"{self.key}: {match[0]}"
        return ""

    def _check_suited_card(self, match):
        card = read_card(match[3] + match[4])
        known = [card for hand in self._holdings(match[1], "hands") for card in hand]
        if match[1] not in self.now.players:
            known += [*self.now.pile, *self.after.pile, self.now.top, self.after.top]
        assert match[2] or card in known, f"{self.key}: {match[0]}"
        return ""


def _end_of(branch):
    return Table(branch.timeline, len(branch.timeline.lines))


def notes(tree):
    yield Note(tree, Place(), "introduction", tree.record.introduction)
    for route in tree.routes():
        for length, entry in enumerate(tree.branch(route).entries, 1):
            for kind, text in (("question", entry.ask), ("comment", entry.comment)):
                if text:
                    yield Note(tree, Place(route, length), kind, text)


def expressions_for(path):
    """For each note's key, its expressions."""
    text = (FOLDER / f"{path.stem}.txt").read_text(encoding="utf-8")
    rows = (line.split(": ", 1) for line in text.splitlines())
    return {key: expressions.split("; ") for key, expressions in rows}
