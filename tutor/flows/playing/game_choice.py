"""What has been picked for a new game, whether or not its controls are on show."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tutor.classroom.assignments.deals import lengths_of
from tutor.engine import catalogue
from tutor.engine.game import Game, header_of, new_game
from tutor.engine.names import visible
from tutor.engine.ruleset import Option
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.totals import can_add_up
from tutor.flows.form import options
from tutor.flows.frame import Action
from tutor.flows.playing.host import typed_deal
from tutor.flows.set_up_fields import number_in
from tutor.flows.table.seating import PERSON, USUAL_LEVEL, levels_on_offer

USUAL_SIZE = 3
_GAMES = {1: "One game", 3: "Three, added up"}
_ROW = "fields game-options"


class PlayLength(NamedTuple):
    label: str
    options: Mapping[str, int] = {}
    games: int = 1  # whose scores are added up


class GameChoice:
    """It reads and writes a form's `values`, under the keys of its controls."""

    def __init__(self, values: dict[str, str], usual_game: str, usual_games: int) -> None:
        self._values, self._usual_games = values, usual_games
        self.rules = catalogue.ruleset(values.get("game", usual_game))

    @property
    def size(self) -> int:
        """As near to what was picked as this game allows."""
        picked = int(self._values.get("size", USUAL_SIZE))
        return min(self.rules.seats, key=lambda size: abs(size - picked))

    @property
    def kinds(self) -> list[str]:
        """Who plays each seat: a person, or a level."""
        rival = PERSON if self._values.get("friends") else self._values.get("level", USUAL_LEVEL)
        usual = [PERSON, *[rival] * (self.size - 1)]
        picked = (self._values.get(f"kind:{seat}", kind) for seat, kind in enumerate(usual))
        offered = levels_on_offer()
        return [kind if kind in (PERSON, *offered) else offered[-1] for kind in picked]

    @property
    def level(self) -> str | None:
        """That of every rival, if one person plays against one level."""
        first, *rivals = self.kinds
        alike = first == PERSON and len(set(rivals)) == 1
        return rivals[0] if alike and rivals[0] != PERSON else None

    @property
    def has_friends(self) -> bool:
        return self.kinds.count(PERSON) > 1

    @property
    def games(self) -> int:
        picked = int(self._values.get("games", self._usual_games))
        return picked if can_add_up(self.rules.name) else 1

    @property
    def lengths(self) -> list[PlayLength]:
        if not can_add_up(self.rules.name):
            return [
                PlayLength(label.capitalize(), how) for label, how in lengths_of(self.rules.name)
            ]
        return [
            PlayLength(_GAMES.get(games, f"{games}, added up"), games=games)
            for games in sorted({*_GAMES, self._usual_games})
        ]

    @property
    def length(self) -> PlayLength | None:
        fitting = (it for it in self.lengths if it.games == self.games and self._has(it.options))
        return next(fitting, None)

    def pick_level(self, level: str) -> None:
        self.pick_friends("")
        self._values["level"] = level

    def pick_friends(self, on: str) -> None:
        self._values["friends"] = on
        for seat in range(len(YOU_AND_OTHERS)):
            self._values.pop(f"kind:{seat}", None)

    def pick_length(self, length: PlayLength) -> None:
        if can_add_up(self.rules.name):
            self._values["games"] = str(length.games)
        self._values.update({f"option:{name}": str(n) for name, n in length.options.items()})

    def changes(self) -> Iterator[str]:
        """What is out of the ordinary, and would not be seen while the options are put away."""
        if not self.level:
            yield "Friends at this screen" if self.has_friends else "Your own choice of players"
        if deal := self._deal:
            yield f"Deal {deal}"
        shown = self.length.options if self.length else {}
        for option in self.rules.options:
            if option.name not in shown and (entered := self._entered(option)) != _usual(option):
                yield option.title if option.is_switch else f"{option.title}: {entered}"

    def seat_fields(self) -> Iterator[Action]:
        kinds = ((PERSON, "a person"), *((each, f"computer: {each}") for each in levels_on_offer()))
        for seat, kind in enumerate(self.kinds):
            row, name = f"seat-fields seat-{seat}", YOU_AND_OTHERS[seat]
            yield Action(f"name:{seat}", f"Name {seat + 1}", "field", value=name, row=row)
            yield Action(f"kind:{seat}", "played by", "choice", True, kind, kinds, row)

    def option_fields(self) -> Iterator[Action]:
        yield from map(_control_for, self.rules.options)
        yield Action("deal", "Deal number", "field", row=_ROW, classes="narrow", placeholder="any")

    def new_game(self) -> Game:
        chosen = {option.name: self._chosen(option) for option in self.rules.options}
        seed = typed_deal(self._deal) if self._deal else None
        game = new_game(self.rules.name, self._names, seed, **chosen)
        header_of(game)["seats"] = ", ".join(self.kinds)
        return game

    @property
    def _deal(self) -> str:
        return self._values.get("deal", "").strip()

    @property
    def _names(self) -> list[str]:
        usual = enumerate(YOU_AND_OTHERS[: self.size])
        return [visible(self._values.get(f"name:{seat}", name)) for seat, name in usual]

    def _entered(self, option: Option) -> str:
        return self._values.get(f"option:{option.name}", _usual(option)).strip()

    def _chosen(self, option: Option) -> int:
        entered = self._entered(option)
        return bool(entered) if option.is_switch else number_in(option.title, entered)

    def _has(self, wanted: Mapping[str, int]) -> bool:
        entered = {option.name: self._entered(option) for option in self.rules.options}
        return all(entered[name] == str(number) for name, number in wanted.items())


def _usual(option: Option) -> str:
    return "on" * option.default if option.is_switch else str(option.default)


def _control_for(option: Option) -> Action:
    control = Action(f"option:{option.name}", option.title, "field", value=_usual(option), row=_ROW)
    if option.is_switch:
        return control._replace(kind="tick")
    if option.highest is None:
        return control._replace(classes="narrow")
    values = options(range(option.lowest, option.highest + 1))
    return control._replace(kind="choice", options=values, classes="narrow")
