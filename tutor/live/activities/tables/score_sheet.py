"""What one person has typed for one result with real cards: a field for each player."""

from contextlib import suppress
from math import inf

from tutor.classroom.projector.comparison import typed_number
from tutor.engine.errors import TutorError
from tutor.flows.flow import Action
from tutor.live.activities.tables.standings import Who
from tutor.live.activities.tables.tournament import Match, Tournament
from tutor.live.ledger import NOBODY, LedgerShelf

OPEN = "open scores"  # the fact that says which result the teacher is typing


class ScoreSheet:
    """It lies on the shelf, and is no result until it is sent. With no `match` it is a new one.

    The `typist` is a pupil at that table, or by default the teacher, who can change its players.
    """

    def __init__(
        self, tournament: Tournament, shelf: LedgerShelf, match: Match | None, typist: int = NOBODY
    ) -> None:
        self._tournament, self._shelf, self._match, self._typist = tournament, shelf, match, typist
        scored = match.scored if match else {}
        self.players: list[Who] = [*scored] or (tournament.expected(match) if match else [])
        self.typed = {f"score:{who!r}": str(each.score) for who, each in scored.items()}
        if draft := shelf.get(_fact(match), pupil=typist):
            self.typed = dict(draft["typed"])
            self.players = self.players if typist else list(draft["players"])

    def fields(self) -> list[Action]:
        name = self._tournament.name_of
        labels = {f"score:{who!r}": name(who) for who in self.players}
        labels |= {f"round:{who!r}": f"{name(who)}: knocked out in round" for who in self._out()}
        return [
            Action(key, label, "field", value=self.typed.get(key, ""), row="scores")
            for key, label in labels.items()
        ]

    def type_in(self, key: str, text: str) -> None:
        if key in [each.key for each in self.fields()] and text != self.typed.get(key, ""):
            self.typed[key] = text
            self.keep()

    def keep(self) -> None:
        self._shelf.put(_fact(self._match), self._draft, pupil=self._typist)

    def send(self) -> None:
        name, most = self._tournament.name_of, self._tournament.rules.seats[-1]
        if not 2 <= len(self.players) <= most:
            raise TutorError(f"a result needs 2 to {most} players")
        scores = [self._score(who) for who in self.players]
        rounds = {who: self.typed.get(f"round:{who!r}", "").strip() for who in self._out()}
        if not all(rounds.values()):
            raise TutorError("type the round in which each was knocked out: it decides the places")
        out = {who: typed_number(f"{name(who)}'s round", text, 1) for who, text in rounds.items()}
        lasted = [out.get(who, inf) for who in self.players]
        match = self._tournament.enter(self._match, self.players, scores, lasted)
        if not self._match:
            self._shelf.put(_fact(None), None)
        # The teacher corrects a result from what was typed, unless they are typing it just now.
        if not (self._typist and self._shelf.get(OPEN) == match.key):
            self._shelf.put(_fact(match), self._draft)

    @property
    def _draft(self) -> dict[str, object]:
        return {"players": self.players, "typed": self.typed}

    def _score(self, who: Who) -> int:
        name, text = self._tournament.name_of(who), self.typed.get(f"score:{who!r}", "")
        if not text.strip():
            raise TutorError(f"type a score for {name} too")
        return typed_number(f"{name}'s score", text)

    def _out(self) -> list[Who]:
        """Those who were knocked out, if there are several: their scores do not give the order."""
        if (limit := self._tournament.limit) is None:
            return []
        out = []
        for who in self.players:
            with suppress(TutorError):
                out += [who] * (self._score(who) >= limit)
        return out if out[1:] else []


def _fact(match: Match | None) -> str:
    return f"scores of {match.key}" if match else "new scores"
