"""What a flow shows: regions of HTML, controls, and further frames as its parts."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from tutor.drawing.markup import NOTHING, Markup

ActionKind = Literal[
    "decision",  # a button for a move or an answer
    "next",  # the button that is plainly the thing to press
    "tool",  # a button that stands aside
    "switch",  # reports "on" or ""
    "tick",  # the same, as a box
    "choice",  # reports a key of `options`
    "choices",  # reports several, one on each line
    "field",  # reports a line of text; Enter presses the button that follows it
    "suggesting field",  # the same, with the keys of `options` as suggestions
    "text",  # reports several lines
    "slider",  # reports a number from 0 to `most`
    "upload",  # takes a file whose name ends as one in `value`, such as ".game,.txt"
    "uploads",  # takes several
    "full screen",  # the browser sees to it, and the flow hears nothing
]
BUTTONS = ("decision", "next", "tool")
TYPED = ("field", "suggesting field", "text")
REPLY = "reply"  # the region that says what came of a press, and the row that stands with it
_STAMPS = 2**48  # JavaScript holds these exactly


class Action(NamedTuple):
    """A control on offer. `key` is what it reports, and never depends on the label.

    Each word of `row` and `classes` gives a class: "fields" gives ct-fields, which is a form's row,
    with labels above. Rows other than "controls" lie under the regions.
    """

    key: str
    label: str
    kind: ActionKind = "tool"
    enabled: bool = True
    value: str = ""
    options: tuple[tuple[str, str], ...] = ()  # keys and their labels
    row: str = "controls"
    tip: str = ""
    once: bool = False  # a double click on the button counts once, as on any decision
    classes: str = ""  # such as primary, push, short, narrow, roomy or wide
    placeholder: str = ""
    most: int = 0

    @property
    def counts_once(self) -> bool:
        return self.once or self.kind == "decision"


class Frame(NamedTuple):
    """All that one seat may see and do. An element with `data-click="x"` reports the key "x".

    A frame with a "table" region is laid out as a board. Its `parts` follow it down the page.
    The region REPLY is always in sight, with the buttons that go on.
    """

    stamp: int = 0  # changes with the position or the question on show
    regions: Mapping[str, Markup] = {}
    actions: tuple[Action, ...] = ()
    notice: Markup = NOTHING  # a message to dismiss
    parts: Mapping[str, "Frame"] = {}
    classes: str = ""  # each word gives a class, as in an Action
    styles: tuple[str, ...] = ()  # the style sheets that it needs, by their paths in the package
    keys: tuple[str, ...] = ()  # on the keyboard; each reports "key:" and its name
    links: Markup = NOTHING  # a last region, whose links may lead to the course's notebooks
    paper: tuple[str, str] | None = None  # a file's name and a whole page, to print or download
    prefix: str = ""  # goes before the keys that its regions and the keyboard report

    def walk(self) -> Iterator["Frame"]:
        """This frame and all that are in it."""
        yield self
        for part in self.parts.values():
            yield from part.walk()

    def placed_actions(self) -> tuple[Action, ...]:
        """As a door shows them: the next thing to press joins a reply, and no row waits for one."""

        def placed(action: Action) -> Action:
            if not self.regions.get(REPLY):
                return action._replace(row="controls") if action.row == REPLY else action
            goes_on = action.kind == "next" and action.enabled
            return action._replace(row=REPLY) if goes_on else action

        return tuple(map(placed, self.actions))

    def within(self, stamp: int = 0, prefix: str = "") -> "Frame":
        """As another flow shows it: stale once that flow's stamp changes, and with longer keys."""
        actions = (each._replace(key=prefix + each.key) for each in self.actions)
        return self._replace(
            stamp=combined(stamp, self.stamp),
            actions=tuple(actions) if prefix else self.actions,
            parts={name: part.within(stamp, prefix) for name, part in self.parts.items()},
            prefix=prefix + self.prefix,
        )


def combined(outer: int, inner: int) -> int:
    return hash((outer, inner)) % _STAMPS
