"""The fields that several forms have: a game, a deal number, and the players with their options."""

import re
from collections.abc import Mapping, Sequence

from tutor.drawing.html import subheading
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import visible
from tutor.engine.numbers import read_number
from tutor.engine.setup import Setup, make_setup
from tutor.flows.form import options
from tutor.flows.frame import Action, Frame

Options = tuple[tuple[str, str], ...]  # keys and their labels
ABREAST = "drawing/abreast.css"  # for the class "abreast"


def section(title: str, *actions: Action) -> Frame:
    """A heading, and under it the actions as the rows of a form."""
    rows = (each._replace(row="fields") if each.row == "controls" else each for each in actions)
    return Frame(regions={"subhead": subheading(title)}, actions=tuple(rows))


def game_field(game: str) -> Action:
    games = options(catalogue.names())
    return Action("game", "Game", "choice", value=game, options=games, row="fields")


def number_field(key: str, label: str, number: object, row: str = "fields") -> Action:
    return Action(key, label, "field", value=str(number), row=row, classes="narrow")


def number_in(label: str, typed: str) -> int:
    try:
        return read_number(typed)
    except TutorError:
        raise TutorError(f"“{label}” must be a whole number, not {quoted(typed)}") from None


def deal_field(number: int) -> Action:
    return number_field("deal", "Deal number", number)


def deal_number(typed: str) -> int:
    return number_in("Deal number", typed)


def seating_fields(game: str, players: Sequence[str], chosen: Mapping[str, int]) -> list[Action]:
    label, names = "Players, with commas between", ", ".join(players)
    fields = [Action("players", label, "field", value=names, row="fields", classes="roomy")]
    for option in catalogue.ruleset(game).options:
        key, value = f"option {option.name}", chosen.get(option.name, option.default)
        tick = Action(key, option.title, "tick", value="on" * bool(value), row="fields")
        fields.append(tick if option.is_switch else number_field(key, option.title, value))
    return fields


def setup_from(game: str, entered: Mapping[str, str], seed: int | None = None) -> Setup:
    """`entered` has the value of each of the `seating_fields`, by its key."""
    chosen: dict[str, int] = {}
    for option in catalogue.ruleset(game).options:
        typed = entered[f"option {option.name}"]
        chosen[option.name] = bool(typed) if option.is_switch else number_in(option.title, typed)
    names = filter(None, map(visible, re.split("[,;，、；،\n]", entered["players"])))
    return make_setup(game, list(names), seed, chosen)
