"""How the coach's lines are told from other people's in a comment."""

TAG = "[coach] "
"""Starts each line that the coach writes, so that the next review can replace it."""


def plain(comment: str) -> str:
    """For reading where there is no markup."""
    people, coach = split(comment)
    return f"{people}\nCoach: {coach}".lstrip() if coach else comment


def split(comment: str) -> tuple[str, str]:
    """What people wrote, and what the coach did, without its tags."""
    lines = comment.split("\n")
    return (
        "\n".join(line for line in lines if not line.startswith(TAG)),
        "\n".join(line.removeprefix(TAG) for line in lines if line.startswith(TAG)),
    )
