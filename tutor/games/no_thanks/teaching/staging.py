"""Fills in what a lesson's short position leaves unsaid."""

from tutor.engine.setup import Setup


def stage(setup: Setup, facts: list[str]) -> list[str]:
    """The record lines for a position. The first player decides, unless it says who does."""
    turn = [fact for fact in facts if fact.lower().endswith("to move")]
    others = [fact for fact in facts if fact not in turn]
    return ["position", *others, *(turn or [f"{setup.players[0]} to move"])]
