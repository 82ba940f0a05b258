"""What a pupil who is only simulated does with a frame: something that is on offer."""

import re
from html import unescape
from random import Random

from tutor.flows.flow import Frame

_CLICKABLE = re.compile(r'data-click="((?:card|choose):[^"]*)"(?![^>]*aria-disabled)')


def some_actions(frame: Frame, chance: Random) -> list[tuple[str, str]]:
    """Keys and values: a number for each field, and then one thing to press, if there is any."""
    offered = [action for action in frame.actions if action.enabled]
    keys = [each.key for each in offered if each.kind in ("decision", "next")]
    overlay, table = (frame.regions.get(name) or "" for name in ("overlay", "table"))
    clicks = [unescape(key) for key in _CLICKABLE.findall(overlay or table)]
    if not (choices := clicks if overlay else keys + clicks):
        return []
    typed = [(each.key, str(chance.randrange(40))) for each in offered if each.kind == "field"]
    return [*typed, (chance.choice(choices), "")]
