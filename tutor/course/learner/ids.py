"""The id that a new learner gets."""

from collections.abc import Container
from hashlib import sha256

from tutor.engine.names import name_key


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def new_id(name: str, taken: Container[str] = ()) -> str:
    """It follows from their first name, so two notebooks that add one name add one learner.

    A name that was lost from the file finds its answers again in the same way.
    """
    id = digest(name_key(name))
    while id in taken:  # by somebody who has been renamed
        id = digest(id)
    return id
