"""What a class sees outlasts a reload. The next class is not shown its answers, hands or names."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from tutor.course.learner.learner import Learner
from tutor.flows.door import Door
from tutor.flows.flow import Flow, Memory
from tutor.flows.memory import Remembered, Slot

BREAK = 10 * 60  # seconds without a change, after which another class may have come in


def for_one_class(
    make: Callable[[Door, Learner], Flow], kind: str, name: str, door: Door, learner: Learner
) -> Flow:
    """After a break it opens afresh, and offers what was left, until it is used again."""
    old = (each for each in learner.places(kind) if time.time() - each.time >= BREAK)
    left = next((each for each in old if each.name == name), None)
    slot = _Withholding(learner.place(kind, name), left.memory if left else None)
    flow = Remembered(partial(make, door, learner), slot)

    def bring_back(memory: Memory) -> None:
        door.say("")
        slot.put(memory)
        flow.refresh()

    if left and left.memory != flow.flow.memory:
        when = datetime.fromtimestamp(left.time)
        text = f"This starts afresh. It was last used on {when:%Y-%m-%d} at {when:%H:%M}."
        door.ask(text, "Go on from there", partial(bring_back, left.memory))
    return flow


@dataclass
class _Withholding:
    """A slot that seems empty while it holds the `withheld` memory."""

    slot: Slot
    withheld: Memory | None

    def get(self) -> Memory | None:
        memory = self.slot.get()
        return None if memory == self.withheld else memory

    def put(self, memory: Memory) -> None:
        self.withheld = None
        self.slot.put(memory)
