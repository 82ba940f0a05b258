"""Frames as JSON, on their way to a pupil's page or the teacher's notebook."""

from typing import Any

from tutor.drawing.markup import drawn_elsewhere
from tutor.flows.flow import Action, Frame

Data = dict[str, Any]


def frame_data(frame: Frame) -> Data:
    actions = [action._asdict() for action in frame.placed_actions()]
    assert not frame.parts, "a device shows one frame at a time"
    stamp, regions, notice = frame.stamp, dict(frame.regions), frame.notice
    return {"stamp": stamp, "regions": regions, "actions": actions, "notice": notice}


def frame_from(data: Data) -> Frame:
    """Only for what the room's own server drew: its HTML is trusted."""
    actions = (
        Action(**action | {"options": tuple(map(tuple, action["options"]))})
        for action in data["actions"]
    )
    regions = {name: drawn_elsewhere(content) for name, content in data["regions"].items()}
    return Frame(data["stamp"], regions, tuple(actions), drawn_elsewhere(data["notice"]))
