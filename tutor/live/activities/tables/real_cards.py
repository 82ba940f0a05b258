"""Where results with real cards are typed in: on a table's devices, and in the console."""

from collections.abc import Callable

from tutor.drawing.markup import Markup
from tutor.drawing.room import tables as drawing
from tutor.drawing.room.page import waiting
from tutor.drawing.totals import totals_sheet
from tutor.engine.errors import TutorError
from tutor.engine.names import same_name
from tutor.engine.words import listing
from tutor.flows.flow import Action, Flow, Frame
from tutor.live.activities.tables.score_sheet import OPEN, ScoreSheet
from tutor.live.activities.tables.standings import Who
from tutor.live.activities.tables.tournament import Match, Tournament
from tutor.live.ledger import LedgerShelf
from tutor.live.pupils import Register, pupil_name

NEW = "new"


class RealCardsTable(Flow):
    """Anybody at the table can send its scores, each from a sheet of their own.

    Then they all see the result, over what `below` draws for their seat.
    """

    def __init__(
        self,
        tournament: Tournament,
        shelf: LedgerShelf,
        match: Match,
        sent: Callable[[], object],
        below: Callable[[int], Markup],
    ) -> None:
        super().__init__()
        self._tournament, self._shelf, self._match = tournament, shelf, match
        self._sent, self._below = sent, below

    def frame(self, seat: int = 0) -> Frame:
        tournament, match = self._tournament, self._match
        if match.results:
            text = tournament.remark(match, seat) or "If a score is wrong, tell your teacher."
            below = drawing.table_result(_scores(tournament, match), self._below(seat))
            return Frame(1, {"waiting": waiting("The result is in.", text, below)})
        sheet = self._sheet(seat)
        names = listing(map(tournament.name_of, sheet.players))
        words = (
            "Play with real cards.",
            f"Your table is {names}. One of you types this game's scores.",
        )
        if match.given_up:
            words = "This game does not count.", "It has no scores yet. You can still send them."
        so_far = totals_sheet(tournament.totals_before(match))
        actions = (*sheet.fields(), Action("send", "Send the scores", "next", row="scores"))
        return Frame(0, {"waiting": waiting(*words, so_far)}, actions)

    def _act(self, key: str, value: str, seat: int) -> None:
        if self._match.results:
            return
        if key == "send":
            self._sheet(seat).send()
            self._sent()
        else:
            self._sheet(seat).type_in(key, value)

    def _sheet(self, seat: int) -> ScoreSheet:
        return ScoreSheet(self._tournament, self._shelf, self._match, self._match.seats[seat])


class TeachersForm:
    """One table's result at a time, or a `NEW` one, to enter, correct or take back."""

    def __init__(
        self,
        tournament: Tournament,
        shelf: LedgerShelf,
        pupils: Register,
        sent: Callable[[], object],
    ) -> None:
        self._tournament, self._shelf, self._pupils, self._sent = tournament, shelf, pupils, sent

    @property
    def is_open(self) -> bool:
        return self._shelf.get(OPEN) == NEW or self._match is not None

    def open(self, key: str) -> None:
        """`key` is a match's. Any other but `NEW` closes the form."""
        self._shelf.put(OPEN, key)

    def frame(self) -> Frame:
        sheet, match, name = self._sheet, self._match, self._tournament.name_of

        def choice(key: str, label: str, people: list[Who]) -> Action:
            options = (("", "choose…"), *((repr(who), name(who)) for who in people))
            return Action(key, label, "choice", bool(people), options=options, row="players")

        guest = sheet.typed.get("guest", "")
        actions = (
            choice("pick", "Add a player", self._others(sheet)),
            Action("guest", "or one with no device", "field", value=guest, row="players"),
            Action("add", "Add", row="players"),
            choice("leave", "Leave out", sheet.players),
            *sheet.fields(),
            Action("save", "Save the result", "next", row="result", once=True),
            Action("back", "Back to the tables", row="result"),
            *[Action("undo", "Take the result back", row="result")] * bool(match and match.results),
        )
        round_ = match.round if match else self._tournament.round
        earlier = [
            (each is match, each.title, _scores(self._tournament, each))
            for each in self._tournament.matches
            if each.real_cards and each.round == round_ and each.results
            if each is match or each.scored.keys() & sheet.players
        ]
        heading = drawing.score_heading(match.title if match else "", earlier)
        return Frame(0, {"sheet": heading}, actions)

    def act(self, key: str, value: str) -> None:
        sheet, match = self._sheet, self._match
        if key in ("pick", "leave", "guest", "add"):
            self._change_players(sheet, key, value)
        elif key == "save":
            if sheet.typed.get("guest", "").strip():
                self._change_players(sheet, "add", "")
            sheet.send()
        elif key == "undo" and match and match.results:
            sheet.keep()  # so that it can be saved again
            self._tournament.take_back(match)
        else:
            sheet.type_in(key, value)
        if key in ("save", "undo", "back"):
            self.open("")
            self._sent()

    @property
    def _match(self) -> Match | None:
        key = self._shelf.get(OPEN)
        return next((m for m in self._tournament.matches if m.key == key and m.real_cards), None)

    @property
    def _sheet(self) -> ScoreSheet:
        return ScoreSheet(self._tournament, self._shelf, self._match)

    def _known(self) -> list[Who]:
        """The room's pupils, and those with no device who are in a result."""
        pupils = [each.id for each in self._pupils if self._tournament.is_real(each.id)]
        return list(dict.fromkeys([*pupils, *(each.who for each in self._tournament.entries())]))

    def _others(self, sheet: ScoreSheet) -> list[Who]:
        return [who for who in self._known() if who not in sheet.players]

    def _change_players(self, sheet: ScoreSheet, key: str, value: str) -> None:
        if key == "pick":
            sheet.players += [who for who in self._others(sheet) if repr(who) == value]
        elif key == "leave":
            sheet.players = [who for who in sheet.players if repr(who) != value]
        elif key == "guest":
            sheet.typed["guest"] = value
        else:
            sheet.players.append(self._called(sheet.typed.pop("guest", ""), sheet.players))
        sheet.keep()

    def _called(self, typed: str, players: list[Who]) -> Who:
        if not typed.strip():
            raise TutorError("type that player's name first")
        name, name_of = pupil_name(typed), self._tournament.name_of
        known = [*players, *self._known()]
        found = same_name(name, map(name_of, known))
        if (who := known[found[0]] if found else name) in players:
            raise TutorError(f"{name_of(who)} is in this result already")
        return who


def _scores(tournament: Tournament, match: Match) -> list[tuple[str, int]]:
    ranked = sorted(match.scored.values(), key=lambda each: each.place)
    return [(tournament.name_of(each.who), each.score) for each in ranked]
