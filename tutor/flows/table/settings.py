"""What a table offers, and how the people at it like to play."""

from typing import NamedTuple

from tutor.flows.flow import Action, Memory

SLOWEST = 600
ROW = "settings"
_PACES = (0, 0.3, 0.6, 1, 1.5, 2, 3)
# How much of the chance of winning a move must give away for tutor mode to step in.
_THRESHOLDS = {0: "off", 0.15: "big mistakes", 0.07: "any mistake", 0.03: "even small slips"}
_LABELS = {
    "pace": ("Seconds a move", "How long each computer move stays before the next"),
    "step": ("Step by step", "Stop after everything that happens, and show its rule"),
    "strict": (
        "Strict",
        "No help with what can be played, and mistakes cost what they would at a real table",
    ),
    "fair": ("Fair play", "No Hint, no Undo and no Restart, for anybody"),
    "threshold": (
        "Tutor mode",
        "The coach stops a move that lowers your chance of winning by 15, 7 or 3 in 100",
    ),
}


class Features(NamedTuple):
    """What whoever sets the table up allows."""

    hints: bool = True
    undo: bool = True
    extras: bool = True  # Restart, strict play and fair play
    settings: bool = True
    deal_number: bool = False  # it is the seed, from which every hand can be worked out
    bare: bool = False  # only what a real table shows, as in a test


class Style(NamedTuple):
    """How the learner likes to play. It is kept with a game, and carries over to the next."""

    pace: float = 0.6
    step: bool = False
    strict: bool = False
    threshold: float = 0.0
    fair: bool = False

    def allowed(self, features: Features) -> Features:
        return (
            features._replace(hints=False, undo=False, deal_number=False) if self.fair else features
        )

    def in_sight(
        self, features: Features, *, unfolded: bool, shared: bool, coach: bool
    ) -> list[str]:
        """The settings to show. Folded away, only a switch that is on or called for stays."""
        wanted = {
            "pace": unfolded,
            "step": unfolded,
            "strict": features.extras and (unfolded or self.strict),
            "threshold": unfolded and coach,
            "fair": features.extras and (unfolded or shared or self.fair),
        }
        return [name for name, shown in wanted.items() if shown]

    def control(self, name: str) -> Action:
        """Its key is such as "set:pace"."""
        (label, tip), value = _LABELS[name], getattr(self, name)
        if isinstance(value, bool):
            return Action(f"set:{name}", label, "tick", value="on" * value, row=ROW, tip=tip)
        paces = {pace: f"{pace:g}" for pace in sorted({*_PACES, self.pace})}
        labels = paces if name == "pace" else _THRESHOLDS
        options = tuple((f"{number:g}", text) for number, text in labels.items())
        return Action(f"set:{name}", label, "choice", True, f"{value:g}", options, ROW, tip)

    def changed(self, name: str, reported: str) -> "Style":
        """With what the control of that name has reported."""
        control = self.control(name)
        if control.kind == "tick":
            return self.updated({name: bool(reported)})
        return self.updated({name: float(reported)}) if reported in dict(control.options) else self

    def updated(self, values: Memory) -> "Style":
        return self._replace(**values)
